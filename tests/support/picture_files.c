/* Writes small picture files, byte by byte as their standards specify. Only the compression is left
 * to the libraries' encoders. */
#include "support/picture_files.h"

#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <webp/encode.h>

#include <jpeglib.h> /* needs stdio.h first */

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

/* `chunk` holds the chunk's name and data. This function empties it. */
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

static void add_frame_control(Buffer *out, const PictureFrame *frame, size_t serial)
{
    const size_t fields[] = {serial, frame->bitmap.width, frame->bitmap.height, frame->left,
                             frame->top};
    Buffer chunk = {0};

    ADD(&chunk, "fcTL");
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        add_big(&chunk, fields[i], 4);
    ADD(&chunk, "\0\1\0\x0a\0\0"); /* for a tenth of a second */
    add_chunk(out, &chunk);
}

Buffer picture_apng(const PictureFrame *frames, size_t count, unsigned orientation)
{
    Buffer out = {0}, chunk = {0};

    ADD(&out, "\x89PNG\r\n\x1a\n");
    ADD(&chunk, "IHDR");
    add_big(&chunk, frames->bitmap.width, 4);
    add_big(&chunk, frames->bitmap.height, 4);
    ADD(&chunk, "\x08\x06\0\0\0");
    add_chunk(&out, &chunk);
    if (orientation) {
        ADD(&chunk, "eXIf");
        add_exif(&chunk, orientation);
        add_chunk(&out, &chunk);
    }
    if (count > 1) {
        ADD(&chunk, "acTL");
        add_big(&chunk, count, 4);
        add_big(&chunk, 0, 4);
        add_chunk(&out, &chunk);
    }
    for (size_t i = 0; i < count; i++) {
        if (count > 1)
            add_frame_control(&out, &frames[i], i ? 2 * i - 1 : 0);
        buffer_add_string(&chunk, i ? "fdAT" : "IDAT");
        add_big(&chunk, 2 * i, i ? 4 : 0);
        add_rows(&chunk, &frames[i].bitmap);
        add_chunk(&out, &chunk);
    }
    ADD(&chunk, "IEND");
    add_chunk(&out, &chunk);
    return out;
}

Buffer picture_png(const Bitmap *bitmap, unsigned orientation)
{
    return picture_apng(&(PictureFrame){.bitmap = *bitmap}, 1, orientation);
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

/* Adobe stores CMYK inverted. C, M and Y hold the colour at full brightness, and K dims it. */
static void write_jpeg_row(struct jpeg_compress_struct *info, const Bitmap *bitmap)
{
    Pixel *row = malloc(bitmap->width * sizeof *row);

    for (size_t x = 0; x < bitmap->width; x++) {
        const Rgb color = bitmap_at(bitmap, x, info->next_scanline)->color;
        const bool is_grey = color.r == color.g && color.g == color.b;

        row[x] = is_grey && info->in_color_space == JCS_CMYK ? (Pixel){{255, 255, 255}, color.r}
                                                             : (Pixel){color, 255};
    }
    jpeg_write_scanlines(info, &(JSAMPROW){(JSAMPROW)row}, 1);
    free(row);
}

static void choose_jpeg_kind(struct jpeg_compress_struct *info, JpegKind kind)
{
    static const jpeg_scan_info each_alone[] = {
        {1, {0}, 0, 63, 0, 0}, {1, {1}, 0, 63, 0, 0}, {1, {2}, 0, 63, 0, 0}};
    static const J_COLOR_SPACE spaces[JPEG_KIND_COUNT] = {[JPEG_GREY] = JCS_GRAYSCALE,
                                                          [JPEG_RGB] = JCS_RGB,
                                                          [JPEG_CMYK] = JCS_CMYK,
                                                          [JPEG_YCCK] = JCS_YCCK};

    info->in_color_space = kind == JPEG_CMYK || kind == JPEG_YCCK ? JCS_CMYK : JCS_EXT_RGBX;
    info->input_components = sizeof(Pixel);
    jpeg_set_defaults(info);
    jpeg_set_quality(info, 100, TRUE);
    jpeg_set_colorspace(info, spaces[kind] ? spaces[kind] : JCS_YCbCr);
    info->arith_code = kind == JPEG_ARITHMETIC;
    info->restart_interval = kind == JPEG_RESTARTS;
    if (kind == JPEG_PROGRESSIVE)
        jpeg_simple_progression(info);
    if (kind == JPEG_THREE_SCANS) {
        info->scan_info = each_alone;
        info->num_scans = COUNT_OF(each_alone);
    }
}

Buffer picture_jpeg_of_kind(const Bitmap *bitmap, JpegKind kind)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct info = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = NULL;
    unsigned long length = 0;
    Buffer out = {0};

    jpeg_create_compress(&info);
    jpeg_mem_dest(&info, &bytes, &length);
    info.image_width = bitmap->width;
    info.image_height = bitmap->height;
    choose_jpeg_kind(&info, kind);
    jpeg_start_compress(&info, TRUE);
    while (info.next_scanline < bitmap->height)
        write_jpeg_row(&info, bitmap);
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    buffer_add(&out, (const char *)bytes, length);
    free(bytes);
    return out;
}

Buffer picture_webp(const Bitmap *bitmap, bool lossy)
{
    const uint8_t *pixels = (const uint8_t *)bitmap->pixels;
    const int width = (int)bitmap->width, height = (int)bitmap->height;
    uint8_t *bytes = NULL;
    const size_t length = lossy ? WebPEncodeRGBA(pixels, width, height, 4 * width, 100, &bytes)
                                : WebPEncodeLosslessRGBA(pixels, width, height, 4 * width, &bytes);
    Buffer out = {0};

    buffer_add(&out, (const char *)bytes, length);
    WebPFree(bytes);
    return out;
}

/* Leaves `data` empty. */
static void add_riff_chunk(Buffer *out, const char *name, Buffer *data)
{
    buffer_add_string(out, name);
    add_little(out, data->length, 4);
    buffer_add(out, data->bytes, data->length + data->length % 2);
    buffer_free(data);
}

static void add_webp_size(Buffer *out, const Bitmap *bitmap)
{
    add_little(out, bitmap->width - 1, 3);
    add_little(out, bitmap->height - 1, 3);
}

static void add_webp_pixels(Buffer *out, const Bitmap *bitmap)
{
    enum { FILE_HEADER = 12 };
    Buffer still = picture_webp(bitmap, false);

    buffer_add(out, still.bytes + FILE_HEADER, still.length - FILE_HEADER);
    buffer_free(&still);
}

static void add_webp_animation(Buffer *out, const PictureFrame *frames, size_t count)
{
    Buffer data = {0};

    ADD(&data, "\xff\xff\xff\xff\0\0"); /* a white background, which browsers ignore */
    add_riff_chunk(out, "ANIM", &data);
    for (const PictureFrame *frame = frames; frame < frames + count; frame++) {
        add_little(&data, frame->left / 2, 3);
        add_little(&data, frame->top / 2, 3);
        add_webp_size(&data, &frame->bitmap);
        add_little(&data, 100, 4);
        add_webp_pixels(&data, &frame->bitmap);
        add_riff_chunk(out, "ANMF", &data);
    }
}

Buffer picture_extended_webp(const PictureFrame *frames, size_t count, unsigned orientation)
{
    enum { ANIMATION = 2, EXIF = 8, ALPHA = 16 };
    Buffer out = {0}, chunks = {0}, data = {0};

    ADD(&chunks, "WEBP");
    add_little(&data, ALPHA | (count > 1 ? ANIMATION : 0) | (orientation ? EXIF : 0), 4);
    add_webp_size(&data, &frames->bitmap);
    add_riff_chunk(&chunks, "VP8X", &data);
    if (count > 1)
        add_webp_animation(&chunks, frames, count);
    else
        add_webp_pixels(&chunks, &frames->bitmap);
    if (orientation) {
        buffer_add(&data, "Exif\0", orientation % 3 ? 0 : 6); /* some writers keep JPEG's header */
        add_exif(&data, orientation);
        add_riff_chunk(&chunks, "EXIF", &data);
    }
    add_riff_chunk(&out, "RIFF", &chunks);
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
