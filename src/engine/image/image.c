/* Detects the format of a picture file, and runs the decoder for that format. */
#include "image/image.h"

#include "base/maths.h"
#include "image/decoder.h"
#include "image/exif.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t offset; /* of the signature, or ANYWHERE in the first block */
    const char *signature;
    size_t length;
    bool (*decode)(Decoder *decoder); /* NULL for a format that is only named in an error */
} Format;

#define ANYWHERE SIZE_MAX
#define BYTES(string) string, sizeof(string) - 1

static const Format formats[] = {
    {"PNG", 0, BYTES("\x89PNG"), png_decode}, {"JPEG", 0, BYTES("\xff\xd8"), jpeg_decode},
    {"WebP", 8, BYTES("WEBP"), webp_decode},  {"GIF", 0, BYTES("GIF8"), gif_decode},
    {"BMP", 0, BYTES("BM"), bmp_decode},      {"AVIF", 4, BYTES("ftypavi"), NULL},
    {"HEIC", 4, BYTES("ftyphe"), NULL},       {"HEIC", 4, BYTES("ftypmif1"), NULL},
    {"HEIC", 4, BYTES("ftypmsf1"), NULL},     {"TIFF", 0, BYTES("II*"), NULL},
    {"TIFF", 0, BYTES("MM\0*"), NULL},        {"JPEG XL", 0, BYTES("\xff\x0a"), NULL},
    {"JPEG XL", 4, BYTES("JXL "), NULL},      {"JPEG 2000", 4, BYTES("jP  "), NULL},
    {"Photoshop", 0, BYTES("8BPS"), NULL},    {"PDF", 0, BYTES("%PDF"), NULL},
    {"SVG", ANYWHERE, BYTES("<svg"), NULL},
};

static bool has_signature(ByteSpan head, const Format *format)
{
    const size_t first = format->offset == ANYWHERE ? 0 : format->offset;

    for (size_t at = first; at <= format->offset && at + format->length <= head.length; at++)
        if (memcmp(head.bytes + at, format->signature, format->length) == 0)
            return true;
    return false;
}

static bool decode(Decoder *decoder)
{
    const ByteSpan head = image_file_peek(&decoder->file);

    if (head.length == 0)
        return error_set(decoder->error, "the file is empty; give a " IMAGE_FORMATS " picture");
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (!has_signature(head, format))
            continue;
        if (!format->decode)
            return error_set(decoder->error, "%s is not supported; convert it to " IMAGE_FORMATS,
                             format->name);
        decoder->format = format->name;
        return format->decode(decoder);
    }
    return error_set(decoder->error,
                     "not a " IMAGE_FORMATS " picture; convert it to one of those formats");
}

static bool reduce(Decoder *decoder)
{
    Bitmap *bitmap = &decoder->bitmap;
    Bitmap reduced;

    if (larger(bitmap->width, bitmap->height) <= IMAGE_KEPT_SIDE)
        return true;
    if (!bitmap_resample(bitmap, decoder_kept_length(decoder, decoder->width),
                         decoder_kept_length(decoder, decoder->height), &reduced))
        return false;
    bitmap_free(bitmap);
    *bitmap = reduced;
    return true;
}

static bool read_picture(FILE *stream, Bitmap *bitmap, Error *error)
{
    Decoder decoder = {.file.stream = stream, .error = error};
    const bool read =
        decode(&decoder) &&
        ((reduce(&decoder) && exif_apply_orientation(&decoder.exif, &decoder.bitmap)) ||
         error_out_of_memory(error));

    if (!read)
        bitmap_free(&decoder.bitmap);
    if (!read && decoder.file.failure) /* an I/O error explains any decoding error */
        error_set(error, "%s", strerror(decoder.file.failure));
    buffer_free(&decoder.exif);
    *bitmap = decoder.bitmap;
    return read;
}

bool image_read(const char *path, Bitmap *bitmap, Error *error)
{
    FILE *stream = fopen(path, "rb");

    *bitmap = (Bitmap){0};
    if (!stream)
        return error_set(error, "%s", strerror(errno));

    const bool read = read_picture(stream, bitmap, error);

    fclose(stream);
    return read;
}

bool image_read_stream(FILE *stream, Bitmap *bitmap, Error *error)
{
    if (!read_picture(stream, bitmap, error))
        return false;
    image_file_skip(&(ImageFile){.stream = stream}, SIZE_MAX);
    return true;
}

double image_count_pixels(const char *path)
{
    Error ignored;
    Decoder decoder = {.file.stream = fopen(path, "rb"), .header_only = true, .error = &ignored};

    if (!decoder.file.stream)
        return 0;
    decode(&decoder);
    buffer_free(&decoder.exif);
    fclose(decoder.file.stream);
    return (double)decoder.width * (double)decoder.height;
}
