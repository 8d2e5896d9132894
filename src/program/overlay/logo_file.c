/* Reads the file given to --logo, which may be a picture or a text. */
#include "overlay/logo_file.h"

#include "base/ascii.h"
#include "base/maths.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_TEXT_KB = 512,
    MOST_PICTURE_MB = 64,
    /* Every picture format has a NUL within this many bytes, except for some JPEG files. */
    HEADER_BYTES = 32,
    CHUNK_BYTES = 16 * 1024,
};

/* SVG and PDF count as pictures too, so that the error can name the unsupported format. */
static bool is_picture(const Buffer *file)
{
    static const char *const starts[] = {"\xff\xd8", "<?xml", "<svg", "%PDF"};

    if (!file->bytes)
        return false;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (starts_with(file->bytes, starts[i]))
            return true;
    return memchr(file->bytes, '\0', smaller(file->length, HEADER_BYTES)) != NULL;
}

static bool read_whole(FILE *stream, Buffer *file, Error *error)
{
    char chunk[CHUNK_BYTES];

    for (size_t length; (length = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        buffer_add(file, chunk, length);
        if (file->failed)
            return error_out_of_memory(error);
        if (file->length >
            (is_picture(file) ? (size_t)MOST_PICTURE_MB << 20 : (size_t)MOST_TEXT_KB << 10))
            return error_set(
                error,
                "the file is too large; the limit is %d MB for a picture and %d KB for a text",
                MOST_PICTURE_MB, MOST_TEXT_KB);
    }
    if (ferror(stream))
        return error_set(error, "%s", strerror(errno));
    if (file->length == 0 || strspn(file->bytes, " \t\r\n") == file->length)
        return error_set(error, "the file is empty; give a picture or a text file");
    if (starts_with(file->bytes, "\xff\xfe") || starts_with(file->bytes, "\xfe\xff"))
        return error_set(error, "the file is in UTF-16; convert it with iconv -f UTF-16");
    return true;
}

static Source *decode_picture(const Buffer *file, const char *name, Error *error)
{
    FILE *stream = fmemopen(file->bytes, file->length, "rb");

    if (!stream) {
        error_out_of_memory(error);
        return NULL;
    }

    Source *picture = source_read_image_stream(stream, name, error);

    fclose(stream);
    return picture;
}

Source *logo_file_read_stream(FILE *stream, const char *name, TextPlacement placement, Error *error)
{
    Buffer file = {0};
    Source *logo = NULL;

    if (!read_whole(stream, &file, error))
        error_place(error, "%s", name);
    else if (is_picture(&file))
        logo = decode_picture(&file, name, error);
    else
        logo = source_from_logo(file.bytes, file.length, placement, error);
    buffer_free(&file);
    return logo;
}

Source *logo_file_read(const char *path, TextPlacement placement, Error *error)
{
    FILE *stream = fopen(path, "rb");

    if (!stream) {
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }

    Source *logo = logo_file_read_stream(stream, path, placement, error);

    fclose(stream);
    return logo;
}
