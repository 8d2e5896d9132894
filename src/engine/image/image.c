/* Reads a PNG, JPEG, GIF or BMP file, or says what is wrong with it. */
#include "image/image.h"

#include "base/maths.h"
#include "image/bmp.h"
#include "image/exif.h"
#include "image/image_file.h"
#include "image/stb.h"

#include <string.h>

typedef struct {
    const char *name;
    size_t offset;
    const char *signature;
    size_t length;
    bool readable;
} Format;

#define BYTES(string) string, sizeof(string) - 1

static const Format formats[] = {
    {"PNG", 0, BYTES("\x89PNG"), true},     {"JPEG", 0, BYTES("\xff\xd8"), true},
    {"GIF", 0, BYTES("GIF8"), true},        {"BMP", 0, BYTES("BM"), true},
    {"WebP", 8, BYTES("WEBP"), false},      {"AVIF", 4, BYTES("ftypavi"), false},
    {"HEIC", 4, BYTES("ftyphe"), false},    {"HEIC", 4, BYTES("ftypmif1"), false},
    {"HEIC", 4, BYTES("ftypmsf1"), false},  {"TIFF", 0, BYTES("II*"), false},
    {"TIFF", 0, BYTES("MM\0*"), false},     {"JPEG XL", 0, BYTES("\xff\x0a"), false},
    {"JPEG XL", 4, BYTES("JXL "), false},   {"JPEG 2000", 4, BYTES("jP  "), false},
    {"Photoshop", 0, BYTES("8BPS"), false}, {"PDF", 0, BYTES("%PDF"), false},
};

static const Format svg = {.name = "SVG"};

static const Format *format_of(ImageFile *file)
{
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
        if (image_file_has(file, format->offset, format->signature, format->length))
            return format;
    return strstr(file->head.bytes, "<svg") ? &svg : NULL;
}

static bool refuse_size(Error *error)
{
    return error_set(error, "the picture has more than %d megapixels; scale it down",
                     IMAGE_MAX_MEGAPIXELS);
}

/* `fault` is in the words of stb_image, or NULL. */
static bool check_decoded(const ImageFile *file, const Format *format, const char *fault,
                          Error *error)
{
    if (fault && strcmp(fault, "too large") == 0)
        return refuse_size(error);
    if (fault && strcmp(fault, "outofmem") == 0)
        return error_out_of_memory(error);
    if (file->overrun || (fault && strcmp(fault, "outofdata") == 0))
        return error_set(error, "this %s file is cut short; copy or save it again", format->name);
    if (fault)
        return error_set(error, "this %s file is damaged or of a rare kind (%s); save it again",
                         format->name, fault);
    return true;
}

static double count_pixels(ImageFile *file)
{
    size_t width = 0, height = 0;

    if (bmp_measure(file, &width, &height) || stb_measure(file, &width, &height))
        return (double)width * (double)height;
    return 0;
}

static bool decode(ImageFile *file, const Format *format, Bitmap *bitmap, Error *error)
{
    if (round(count_pixels(file) / 1e6) > IMAGE_MAX_MEGAPIXELS)
        return refuse_size(error);
    if (bmp_is_indexed(file)) {
        if (!bmp_decode_indexed(file, bitmap))
            return error_out_of_memory(error);
        return check_decoded(file, format, NULL, error);
    }
    bmp_pad_header(file);
    return check_decoded(file, format, stb_decode(file, bitmap), error);
}

static bool reduce(Bitmap *bitmap)
{
    const size_t side = larger(bitmap->width, bitmap->height);
    Bitmap reduced;

    if (side <= IMAGE_KEPT_SIDE)
        return true;
    if (!bitmap_resample(bitmap, (bitmap->width * IMAGE_KEPT_SIDE + side / 2) / side,
                         (bitmap->height * IMAGE_KEPT_SIDE + side / 2) / side, &reduced))
        return false;
    bitmap_free(bitmap);
    *bitmap = reduced;
    return true;
}

static bool read_picture(ImageFile *file, Bitmap *bitmap, Error *error)
{
    if (!image_file_reaches(file, 1))
        return error_set(error, "the file is empty");

    const Format *format = format_of(file);

    if (!format)
        return error_set(error, "not a PNG, JPEG, GIF or BMP picture");
    if (!format->readable)
        return error_set(error, "%s is not supported; convert it to PNG or JPEG", format->name);
    if (!decode(file, format, bitmap, error))
        return false;
    return (reduce(bitmap) && exif_turn_upright(file, bitmap)) || error_out_of_memory(error);
}

bool image_read(const char *path, Bitmap *bitmap, Error *error)
{
    ImageFile file = image_file_open(path);

    *bitmap = (Bitmap){0};

    const bool read = read_picture(&file, bitmap, error);

    if (!read)
        bitmap_free(bitmap);
    if (!read && file.failure) /* the true cause of whatever else seemed wrong */
        error_set(error, "%s", strerror(file.failure));
    image_file_close(&file);
    return read;
}

double image_count_pixels(const char *path)
{
    ImageFile file = image_file_open(path);
    const double pixels = count_pixels(&file);

    image_file_close(&file);
    return pixels;
}
