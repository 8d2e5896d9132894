/* The BMP files that editors save and stb_image refuses or misreads. It has no run-length
 * decoding, which is how ImageMagick saves a palette, and it loses colours of an OS/2 palette. */
#include "image/bmp.h"

#include "base/maths.h"

#include <libexif/exif-utils.h>
#include <stdlib.h>
#include <string.h>

/* Places in the file, and the lengths by which the kinds of header are told apart. */
enum { PIXELS_FIELD = 10, HEADER_START = 14 };
enum { HEADER_OS2 = 12, HEADER_MASKS = 56, HEADER_V4 = 108 };

enum { UNCOMPRESSED, RUNS_OF_8_BITS, RUNS_OF_4_BITS };

/* What follows a run of length 0. Anything higher is a count of literal pixels. */
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct {
    ImageFile *file;
    size_t width, height;
    bool from_top;
    size_t bits, compression; /* bits are for each pixel */
    size_t pixels_start, palette_start, palette_stride;
    Rgb palette[UINT8_MAX + 1];
    Bitmap *bitmap;
    size_t x, y; /* of the next pixel, in the file's order of rows */
} Reader;

/* The lowest byte comes first. 0 past the end. */
static uint32_t take_number(ImageFile *file, size_t bytes)
{
    uint32_t number = 0;

    for (size_t i = 0; i < bytes; i++) {
        uint8_t byte = 0;

        image_file_take(file, &byte, 1);
        number |= (uint32_t)byte << (8 * i);
    }
    return number;
}

/* All zero if the file is no BMP. */
static Reader read_header(ImageFile *file)
{
    Reader reader = {.file = file};

    if (!image_file_has(file, 0, "BM", 2))
        return reader;
    file->position = PIXELS_FIELD;
    reader.pixels_start = take_number(file, 4);
    reader.palette_start = HEADER_START + (size_t)take_number(file, 4);

    const bool os2 = reader.palette_start == HEADER_START + HEADER_OS2;

    reader.width = take_number(file, os2 ? 2 : 4);

    const int32_t height = (int32_t)take_number(file, os2 ? 2 : 4);

    reader.height = (size_t)llabs(height);
    reader.from_top = height < 0;
    take_number(file, 2); /* planes */
    reader.bits = take_number(file, 2);
    reader.compression = os2 ? UNCOMPRESSED : take_number(file, 4);
    reader.palette_stride = os2 ? 3 : 4;
    return reader;
}

static void read_palette(Reader *reader)
{
    ImageFile *file = reader->file;

    file->position = reader->palette_start;
    for (size_t i = 0; i < COUNT_OF(reader->palette) && file->position < reader->pixels_start;
         i++) {
        const uint32_t rgb = take_number(file, reader->palette_stride);

        reader->palette[i] = (Rgb){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
}

/* Puts the nth pixel of a stream in which this is the current byte, highest bits first. */
static void put_pixel(Reader *reader, uint32_t byte, size_t n)
{
    const size_t index = (byte << (n * reader->bits % 8) & UINT8_MAX) >> (8 - reader->bits);
    const size_t row = reader->from_top ? reader->y : reader->height - 1 - reader->y;

    if (reader->x < reader->width)
        *bitmap_at(reader->bitmap, reader->x++, row) = (Pixel){reader->palette[index], UINT8_MAX};
}

/* They are padded to a multiple of `alignment` bytes. */
static void read_literals(Reader *reader, size_t count, size_t alignment)
{
    const size_t bytes = (count * reader->bits + 7) / 8;
    uint32_t byte = 0;

    for (size_t n = 0; n < count; n++) {
        if (n * reader->bits % 8 == 0)
            byte = take_number(reader->file, 1);
        put_pixel(reader, byte, n);
    }
    reader->file->position += (alignment - bytes % alignment) % alignment;
}

static void start_row(Reader *reader)
{
    reader->x = 0;
    reader->y++;
}

/* What the runs jump over stays clear. */
static void read_run(Reader *reader)
{
    const uint32_t count = take_number(reader->file, 1);
    const uint32_t value = take_number(reader->file, 1);

    if (count > 0) {
        for (size_t n = 0; n < count; n++)
            put_pixel(reader, value, n);
    } else if (value == END_OF_ROW) {
        start_row(reader);
    } else if (value == END_OF_PICTURE) {
        reader->y = reader->height;
    } else if (value == JUMP) {
        reader->x += take_number(reader->file, 1);
        reader->y += take_number(reader->file, 1);
    } else {
        read_literals(reader, value, 2);
    }
}

bool bmp_measure(ImageFile *file, size_t *width, size_t *height)
{
    const Reader reader = read_header(file);

    *width = reader.width;
    *height = reader.height;
    return reader.bits > 0;
}

bool bmp_is_indexed(ImageFile *file)
{
    const Reader reader = read_header(file);

    return (reader.bits == 1 || reader.bits == 2 || reader.bits == 4 || reader.bits == 8) &&
           reader.compression <= RUNS_OF_4_BITS && reader.width > 0 && reader.height > 0;
}

bool bmp_decode_indexed(ImageFile *file, Bitmap *bitmap)
{
    Reader reader = read_header(file);

    reader.bitmap = bitmap;
    if (!bitmap_create(bitmap, reader.width, reader.height))
        return false;
    read_palette(&reader);
    file->position = reader.pixels_start;
    while (reader.y < reader.height && !file->overrun) {
        if (reader.compression == UNCOMPRESSED) {
            read_literals(&reader, reader.width, 4);
            start_row(&reader);
        } else {
            read_run(&reader);
        }
    }
    return true;
}

void bmp_pad_header(ImageFile *file)
{
    enum { END = HEADER_START + HEADER_MASKS, PADDING = HEADER_V4 - HEADER_MASKS };
    Buffer *head = &file->head;
    const Reader reader = read_header(file);

    if (reader.palette_start != END || head->length < END || !buffer_reserve(head, PADDING))
        return;

    unsigned char *bytes = (unsigned char *)head->bytes;

    memmove(bytes + END + PADDING, bytes + END, head->length + 1 - END);
    memset(bytes + END, 0, PADDING);
    head->length += PADDING;
    exif_set_long(bytes + HEADER_START, EXIF_BYTE_ORDER_INTEL, HEADER_V4);
    exif_set_long(bytes + PIXELS_FIELD, EXIF_BYTE_ORDER_INTEL,
                  (ExifLong)(reader.pixels_start + PADDING));
}
