/* An image file that is read only as far as it is looked at. */
#include "image/image_file.h"

#include "base/maths.h"
#include "image/image.h"

#include <errno.h>
#include <string.h>

enum {
    BLOCK_BYTES = 1 << 16,
    /* The largest picture at 16 bits a channel and uncompressed takes 8 bytes a pixel. */
    MAX_FILE_BYTES = 9 * IMAGE_MAX_MEGAPIXELS * 1000000,
};

ImageFile image_file_open(const char *path)
{
    FILE *stream = fopen(path, "rb");

    return (ImageFile){.stream = stream, .failure = stream ? 0 : errno};
}

void image_file_close(ImageFile *file)
{
    if (file->stream)
        fclose(file->stream);
    buffer_free(&file->head);
}

static void read_block(ImageFile *file)
{
    Buffer *head = &file->head;

    if (head->length >= MAX_FILE_BYTES) {
        file->failure = EFBIG;
    } else if (!buffer_reserve(head, BLOCK_BYTES)) {
        file->failure = ENOMEM;
    } else {
        head->length += fread(head->bytes + head->length, 1, BLOCK_BYTES, file->stream);
        head->bytes[head->length] = '\0';
        file->failure = ferror(file->stream) ? errno : 0;
    }
}

bool image_file_reaches(ImageFile *file, size_t length)
{
    while (file->head.length < length && !file->failure && !feof(file->stream))
        read_block(file);
    return file->head.length >= length;
}

bool image_file_has(ImageFile *file, size_t offset, const char *bytes, size_t length)
{
    return image_file_reaches(file, offset + length) &&
           memcmp(file->head.bytes + offset, bytes, length) == 0;
}

size_t image_file_take(ImageFile *file, void *bytes, size_t count)
{
    if (!image_file_reaches(file, file->position + 1)) {
        file->overrun = true;
        return 0;
    }
    image_file_reaches(file, file->position + count);

    const size_t taken = smaller(count, file->head.length - file->position);

    memcpy(bytes, file->head.bytes + file->position, taken);
    file->position += taken;
    return taken;
}
