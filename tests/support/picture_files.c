/* Writes small picture files byte by byte, as the standards of their formats lay them out. */
#include "support/picture_files.h"

#include <stdlib.h>

#define ADD(out, literal) buffer_add(out, literal, sizeof(literal) - 1)

static void add_little(Buffer *out, size_t number, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        buffer_add(out, &(char){(char)(number >> (8 * i))}, 1);
}

static void add_big(Buffer *out, size_t number, size_t bytes)
{
    while (bytes-- > 0)
        add_little(out, number >> (8 * bytes), 1);
}

enum { EXIF_BYTES = 26 };

/* A TIFF directory with one entry; odd orientations in one byte order, even ones in the other. */
static void add_exif(Buffer *out, unsigned orientation)
{
    void (*add)(Buffer *, size_t, size_t) = orientation % 2 ? add_big : add_little;
    const size_t fields[][2] = {{42, 2}, {8, 4},           {1, 2}, {0x112, 2}, {3, 2},
                                {1, 4},  {orientation, 2}, {0, 2}, {0, 4}};

    buffer_add_string(out, orientation % 2 ? "MM" : "II");
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        add(out, fields[i][0], fields[i][1]);
}

/* `chunk` is its name and its data, and is left empty. */
static void add_chunk(Buffer *out, Buffer *chunk)
{
    uint32_t crc = UINT32_MAX;

    for (size_t i = 0; i < chunk->length; i++) {
        crc ^= (uint8_t)chunk->bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    add_big(out, chunk->length - 4, 4);
    buffer_add(out, chunk->bytes, chunk->length);
    add_big(out, ~crc, 4);
    buffer_free(chunk);
}

/* A zlib stream in which each row is a stored block, unfiltered. */
static void add_rows(Buffer *out, const Bitmap *bitmap)
{
    const size_t length = 1 + bitmap->width * sizeof(Pixel);
    uint32_t low = 1, high = 0;

    ADD(out, "\x78\x01");
    for (size_t y = 0; y < bitmap->height; y++) {
        add_little(out, y + 1 == bitmap->height, 1);
        add_little(out, length, 2);
        add_little(out, ~length, 2);
        add_little(out, 0, 1);
        buffer_add(out, (const char *)bitmap_at(bitmap, 0, y), length - 1);
        for (size_t i = out->length - length; i < out->length; i++) {
            low = (low + (uint8_t)out->bytes[i]) % 65521;
            high = (high + low) % 65521;
        }
    }
    add_big(out, high << 16 | low, 4);
}

Buffer picture_png(const Bitmap *bitmap, unsigned orientation)
{
    Buffer out = {0}, chunk = {0};

    ADD(&out, "\x89PNG\r\n\x1a\n");
    ADD(&chunk, "IHDR");
    add_big(&chunk, bitmap->width, 4);
    add_big(&chunk, bitmap->height, 4);
    ADD(&chunk, "\x08\x06\0\0\0");
    add_chunk(&out, &chunk);
    if (orientation) {
        ADD(&chunk, "eXIf");
        add_exif(&chunk, orientation);
        add_chunk(&out, &chunk);
    }
    ADD(&chunk, "IDAT");
    add_rows(&chunk, bitmap);
    add_chunk(&out, &chunk);
    ADD(&chunk, "IEND");
    add_chunk(&out, &chunk);
    return out;
}

typedef struct {
    Buffer *out;
    unsigned byte, count;
} Bits;

static void add_bits(Bits *bits, unsigned value, unsigned count)
{
    while (count-- > 0) {
        bits->byte = bits->byte << 1 | (value >> count & 1);
        if (++bits->count < 8)
            continue;
        add_little(bits->out, bits->byte, bits->byte == 0xff ? 2 : 1); /* a zero follows 0xff */
        bits->byte = bits->count = 0;
    }
}

/* A block is the length of its difference in 4 bits, that difference, and a 0 that ends it. */
static void add_blocks(Buffer *out, const Bitmap *bitmap)
{
    Bits bits = {.out = out};
    int previous = 128;

    for (size_t i = 0; i < bitmap->width * bitmap->height; i++) {
        const int difference = bitmap->pixels[i].color.r - previous;
        unsigned length = 0;

        while (abs(difference) >> length)
            length++;
        add_bits(&bits, length, 4);
        add_bits(&bits, (unsigned)(difference < 0 ? difference - 1 : difference), length);
        add_bits(&bits, 0, 1);
        previous += difference;
    }
    add_bits(&bits, 0x7f, 7);
}

Buffer picture_jpeg(const Bitmap *bitmap, unsigned orientation)
{
    Buffer out = {0};

    ADD(&out, "\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0");
    if (orientation) {
        ADD(&out, "\xff\xe1");
        add_big(&out, 8 + EXIF_BYTES, 2);
        ADD(&out, "Exif\0\0");
        add_exif(&out, orientation);
    }
    ADD(&out, "\xff\xdb\0\x43\0");
    for (int i = 0; i < 64; i++)
        add_little(&out, 8, 1); /* so that a coefficient of 1 is one level of grey */
    ADD(&out, "\xff\xc0\0\x0b\x08");
    add_big(&out, 8 * bitmap->height, 2);
    add_big(&out, 8 * bitmap->width, 2);
    ADD(&out, "\1\1\x11\0");
    ADD(&out, "\xff\xc4\0\x1c\x00\0\0\0\x09\0\0\0\0\0\0\0\0\0\0\0\0\0\1\2\3\4\5\6\7\x08");
    ADD(&out, "\xff\xc4\0\x14\x10\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0");
    ADD(&out, "\xff\xda\0\x08\1\1\0\0\x3f\0");
    add_blocks(&out, bitmap);
    ADD(&out, "\xff\xd9");
    return out;
}

/* With a code size of 7 each code is a byte: 0x80 clears, 0x81 ends, and the rest are pixels. */
Buffer picture_gif(void)
{
    Buffer out = {0};

    ADD(&out, "GIF89a\3\0\2\0\x81\1\0");
    ADD(&out, "\xff\0\0\0\xff\0\0\0\xff\xff\xff\xff");
    ADD(&out, "\x21\xf9\4\1\0\0\3\0"); /* entry 3 is transparent */
    ADD(&out, "\x2c\0\0\0\0\2\0\2\0\0\7\6\x80\0\3\1\2\x81\0");
    ADD(&out, "\x2c\0\0\0\0\2\0\2\0\0\7\6\x80\2\2\2\2\x81\0;");
    return out;
}

Buffer picture_bmp(const BmpParts *parts)
{
    const bool os2 = parts->header_bytes == 12;
    const size_t pixels_start = 14 + (os2 ? 12 : 40) + parts->table_bytes;
    Buffer out = {0};

    ADD(&out, "BM");
    add_little(&out, pixels_start + parts->pixel_bytes, 4);
    add_little(&out, 0, 4);
    add_little(&out, pixels_start, 4);
    add_little(&out, parts->header_bytes, 4);
    add_little(&out, (size_t)parts->width, os2 ? 2 : 4);
    add_little(&out, (size_t)parts->height, os2 ? 2 : 4);
    add_little(&out, 1, 2);
    add_little(&out, parts->bits, 2);
    for (size_t field = 0; field < 6 && !os2; field++)
        add_little(&out, field == 0 ? parts->compression : 0, 4);
    buffer_add(&out, parts->table, parts->table_bytes);
    buffer_add(&out, parts->pixels, parts->pixel_bytes);
    return out;
}
