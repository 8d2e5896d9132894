/* Decodes Windows and OS/2 BMP files, including palettes, run-length encoding and bit fields. */
#include "image/decoder.h"

#include "base/maths.h"

#include <stdlib.h>

enum { PIXELS_FIELD = 10, HEADER_START = 14 };

/* The version of a header is identified by its length. A field that the version lacks stays 0. */
enum { HEADER_OS2 = 12, HEADER_WINDOWS = 40, HEADER_WITH_ALPHA = 56 };

typedef enum {
    UNCOMPRESSED,
    RUNS_OF_8_BITS,
    RUNS_OF_4_BITS,
    BIT_FIELDS,
    HOLDS_JPEG,
    HOLDS_PNG,
    BIT_FIELDS_WITH_ALPHA,
} Compression;

/* The escape codes that follow a run length of 0. A higher code is a count of literal pixels. */
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

typedef struct {
    ImageFile *file;
    size_t header_bytes, pixels_start;
    size_t width, height;
    bool from_top;
    size_t bits; /* per pixel; with 8 or fewer, a pixel is a palette index */
    Compression compression;
    uint32_t masks[CHANNELS];
    float scales[CHANNELS]; /* convert a masked value to 0..255 */
    Rgb palette[UINT8_MAX + 1];
    Bitmap *bitmap;
    size_t x, y;     /* of the next pixel; `y` counts rows in file order */
    Buffer literals; /* the row or run being read */
} Bmp;

/* Reads a little-endian number of `count` bytes. Returns 0 past the end of the file. */
static uint32_t read_number(ImageFile *file, size_t count)
{
    uint8_t bytes[sizeof(uint32_t)];

    return image_file_copy(file, bytes, count) ? little_endian(bytes, count) : 0;
}

static void skip_to(ImageFile *file, size_t position)
{
    image_file_skip(file, position - smaller(position, file->position));
}

static bool has_bit_fields(const Bmp *bmp)
{
    return bmp->compression == BIT_FIELDS || bmp->compression == BIT_FIELDS_WITH_ALPHA;
}

/* The masks are at the same offset whether they are part of the header or follow it. */
static void read_masks(Bmp *bmp)
{
    static const uint32_t five_bits[CHANNELS] = {0x7c00, 0x3e0, 0x1f, 0};
    static const uint32_t eight_bits[CHANNELS] = {0xff0000, 0xff00, 0xff, 0xff000000};
    const bool has_alpha =
        bmp->header_bytes >= HEADER_WITH_ALPHA || bmp->compression == BIT_FIELDS_WITH_ALPHA;

    for (size_t i = 0; i < CHANNELS; i++) {
        if (!has_bit_fields(bmp)) {
            bmp->masks[i] = bmp->bits == 16 ? five_bits[i] : eight_bits[i];
        } else if (i != ALPHA || has_alpha) {
            skip_to(bmp->file, HEADER_START + HEADER_WINDOWS);
            bmp->masks[i] = read_number(bmp->file, 4);
        }
        bmp->scales[i] = bmp->masks[i] ? UINT8_MAX / (float)bmp->masks[i] : 0;
    }
}

static void read_header(Bmp *bmp)
{
    ImageFile *file = bmp->file;

    skip_to(file, PIXELS_FIELD);
    bmp->pixels_start = read_number(file, 4);
    bmp->header_bytes = read_number(file, 4);

    const size_t side_bytes = bmp->header_bytes == HEADER_OS2 ? 2 : 4;

    bmp->width = read_number(file, side_bytes);

    const int32_t height = (int32_t)read_number(file, side_bytes);

    bmp->height = (size_t)llabs(height);
    bmp->from_top = height < 0;
    read_number(file, 2); /* planes */
    bmp->bits = read_number(file, 2);
    if (file->position - HEADER_START < bmp->header_bytes)
        bmp->compression = (Compression)read_number(file, 4);
}

static bool is_known_kind(const Bmp *bmp)
{
    if (bmp->bits == 1 || bmp->bits == 2 || bmp->bits == 4 || bmp->bits == 8)
        return bmp->compression <= RUNS_OF_4_BITS;
    return (bmp->bits == 16 || bmp->bits == 24 || bmp->bits == 32) &&
           (bmp->compression == UNCOMPRESSED || has_bit_fields(bmp));
}

static void read_palette(Bmp *bmp)
{
    const size_t stride = bmp->header_bytes == HEADER_OS2 ? 3 : 4;
    ImageFile *file = bmp->file;

    skip_to(file, HEADER_START + bmp->header_bytes);
    for (size_t i = 0; i < COUNT_OF(bmp->palette) && file->position + stride <= bmp->pixels_start;
         i++) {
        const uint32_t rgb = read_number(file, stride);

        bmp->palette[i] = (Rgb){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
}

static uint8_t channel(const Bmp *bmp, uint32_t value, size_t which)
{
    return (uint8_t)((float)(value & bmp->masks[which]) * bmp->scales[which] + 0.5F);
}

/* Within a byte, the first pixel has the highest bits. */
static Pixel nth_pixel(const Bmp *bmp, const uint8_t *bytes, size_t n)
{
    const size_t bit = n * bmp->bits;

    if (bmp->bits <= 8)
        return (Pixel){bmp->palette[(uint8_t)(bytes[bit / 8] << bit % 8) >> (8 - bmp->bits)],
                       UINT8_MAX};

    const uint32_t value = little_endian(bytes + bit / 8, bmp->bits / 8);

    return (Pixel){
        {channel(bmp, value, RED), channel(bmp, value, GREEN), channel(bmp, value, BLUE)},
        channel(bmp, value, ALPHA),
    };
}

static void put_pixel(Bmp *bmp, Pixel pixel)
{
    const size_t row = bmp->from_top ? bmp->y : bmp->height - 1 - bmp->y;

    if (bmp->x < bmp->width)
        *bitmap_at(bmp->bitmap, bmp->x++, row) = pixel;
}

/* Reads `count` uncompressed pixels. They are padded to a multiple of `alignment` bytes, but the
 * padding may be missing at the end of the file. */
static bool read_literals(Bmp *bmp, size_t count, size_t alignment)
{
    const size_t bytes = (count * bmp->bits + 7) / 8;

    buffer_clear(&bmp->literals);
    if (!image_file_append(bmp->file, &bmp->literals, bytes))
        return false;
    for (size_t n = 0; n < count; n++)
        put_pixel(bmp, nth_pixel(bmp, (const uint8_t *)bmp->literals.bytes, n));
    image_file_skip(bmp->file, (alignment - bytes % alignment) % alignment);
    return true;
}

static void start_row(Bmp *bmp)
{
    bmp->x = 0;
    bmp->y++;
}

static bool read_row(Bmp *bmp)
{
    const bool read = read_literals(bmp, bmp->width, 4);

    start_row(bmp);
    return read;
}

/* Reads one run or escape code. Pixels that a code skips stay transparent. */
static bool read_run(Bmp *bmp)
{
    uint8_t pair[2];

    if (!image_file_copy(bmp->file, pair, sizeof pair))
        return false;

    const uint8_t count = pair[0], value = pair[1];

    if (count > 0) {
        for (size_t n = 0; n < count && bmp->x < bmp->width; n++)
            put_pixel(bmp, nth_pixel(bmp, &value, n % (8 / bmp->bits)));
    } else if (value == END_OF_ROW) {
        start_row(bmp);
    } else if (value == END_OF_PICTURE) {
        bmp->y = bmp->height;
    } else if (value == JUMP) {
        bmp->x = smaller(bmp->x + read_number(bmp->file, 1), bmp->width);
        bmp->y += read_number(bmp->file, 1);
    } else {
        return read_literals(bmp, value, 2);
    }
    return true;
}

/* The end-of-row and end-of-picture codes are not required after the last pixel. */
static bool is_finished(const Bmp *bmp)
{
    return bmp->y + (bmp->x == bmp->width) >= bmp->height;
}

static bool read_pixels(Bmp *bmp)
{
    const bool has_runs = bmp->compression == RUNS_OF_8_BITS || bmp->compression == RUNS_OF_4_BITS;
    bool read = true;

    while (read && !is_finished(bmp))
        read = has_runs ? read_run(bmp) : read_row(bmp);
    buffer_free(&bmp->literals);
    return read;
}

/* If every alpha is 0, the file does not use its alpha channel, so the picture is opaque. */
static void ignore_unused_alpha(Bitmap *bitmap)
{
    if (bitmap_is_clear(bitmap))
        for (size_t i = 0; i < bitmap->width * bitmap->height; i++)
            bitmap->pixels[i].alpha = UINT8_MAX;
}

bool bmp_decode(Decoder *decoder)
{
    Bmp bmp = {.file = &decoder->file, .bitmap = &decoder->bitmap};

    read_header(&bmp);
    if (bmp.bits == 0 && (bmp.compression == HOLDS_JPEG || bmp.compression == HOLDS_PNG)) {
        skip_to(bmp.file, bmp.pixels_start);
        return bmp.compression == HOLDS_JPEG ? jpeg_decode(decoder) : png_decode(decoder);
    }
    if (!is_known_kind(&bmp))
        return decoder_fail(decoder, "unknown depth or compression");
    if (!decoder_accept_size(decoder, bmp.width, bmp.height) ||
        !decoder_create_bitmap(decoder, bmp.width, bmp.height))
        return false;
    if (bmp.bits <= 8)
        read_palette(&bmp);
    else
        read_masks(&bmp);
    skip_to(bmp.file, bmp.pixels_start);
    if (!read_pixels(&bmp))
        return decoder_fail_truncated(decoder);
    if (bmp.bits > 8)
        ignore_unused_alpha(bmp.bitmap);
    return true;
}
