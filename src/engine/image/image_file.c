/* Buffered input for the picture decoders. It never seeks, so the file may be a pipe. */
#include "image/image_file.h"

#include "base/maths.h"
#include "image/image.h"

#include <errno.h>
#include <string.h>

/* An uncompressed picture with 16 bits per channel has 8 bytes per pixel; the ninth is for
 * overhead. */
enum { MAX_FILE_BYTES = 9 * IMAGE_MAX_MEGAPIXELS * 1000000 };

static void read_block(ImageFile *file)
{
    file->block_start = file->block_end;
    file->block_end += fread(file->block, 1, sizeof file->block, file->stream);
    if (ferror(file->stream))
        file->failure = errno;
    else if (file->block_end > MAX_FILE_BYTES)
        file->failure = EFBIG;
}

ByteSpan image_file_peek(ImageFile *file)
{
    if (file->position == file->block_end && !file->failure && !feof(file->stream))
        read_block(file);
    return (ByteSpan){file->block + (file->position - file->block_start),
                      file->block_end - file->position};
}

ByteSpan image_file_take(ImageFile *file, size_t most)
{
    ByteSpan span = image_file_peek(file);

    if (span.length == 0)
        file->overrun = true;
    span.length = smaller(span.length, most);
    file->position += span.length;
    return span;
}

bool image_file_copy(ImageFile *file, void *bytes, size_t count)
{
    for (size_t copied = 0; copied < count;) {
        const ByteSpan span = image_file_take(file, count - copied);

        if (span.length == 0)
            return false;
        if (bytes)
            memcpy((uint8_t *)bytes + copied, span.bytes, span.length);
        copied += span.length;
    }
    return true;
}

/* `count` comes from the file and may be wrong, so the buffer grows only as data is actually
 * read. */
bool image_file_append(ImageFile *file, Buffer *buffer, size_t count)
{
    while (count > 0 && !buffer->failed) {
        const ByteSpan span = image_file_take(file, count);

        if (span.length == 0)
            return false;
        buffer_add(buffer, (const char *)span.bytes, span.length);
        count -= span.length;
    }
    if (buffer->failed)
        file->failure = ENOMEM;
    return !buffer->failed;
}

bool image_file_skip(ImageFile *file, size_t count)
{
    return image_file_copy(file, NULL, count);
}
