/* Decodes PNG and animated PNG with libpng.
 *
 * libpng does not support animation, so each frame is fed to it as a still PNG. It gets only the
 * chunks that the frame needs, and only until the last pixel is decoded. Surplus pixel data, text
 * chunks and colour profiles are therefore never decompressed. */
#include "image/decoder.h"

#include "base/maths.h"

#include <png.h>
#include <string.h>

/* A chunk consists of a length, a name, the data and a checksum. Each part except the data is FIELD
 * bytes long. */
enum { SIGNATURE_BYTES = 8, FIELD = 4 };

/* Offsets in the data of IHDR, and of fcTL, the chunk that starts an animation frame. */
enum { HEADER_WIDTH = 0, HEADER_HEIGHT = 4, HEADER_COLOR_TYPE = 9, HEADER_BYTES = 13 };
enum { FRAME_WIDTH = 4, FRAME_HEIGHT = 8, FRAME_LEFT = 12, FRAME_TOP = 16, FRAME_BYTES = 26 };

/* The limit on width and height, in pixels. libpng holds two rows in memory, at up to 8 bytes per
 * pixel. */
enum { LONGEST_SIDE = 1 << 24 };

typedef struct {
    uint32_t length;
    char name[FIELD + 1];
} Chunk;

/* The data of PLTE or tRNS. */
typedef struct {
    uint8_t bytes[3 * PNG_MAX_PALETTE_LENGTH];
    size_t length;
} Table;

typedef struct {
    Decoder *decoder;
    uint8_t signature[SIGNATURE_BYTES], header[HEADER_BYTES];
    Table palette, transparency;
    bool has_header;
    bool is_cgbi; /* Apple's variant for iOS: BGR order, and no zlib header */

    FrameArea frame;
    png_structp reader; /* NULL until the frame's pixels start */
    png_infop info;
    size_t pixels_left;
    jmp_buf on_failure; /* callbacks jump here after setting the error */
} Png;

static void on_error(png_structp reader, png_const_charp cause)
{
    Png *png = png_get_error_ptr(reader);

    decoder_fail(png->decoder, cause);
    longjmp(png->on_failure, 1);
}

/* Warnings are ignored, as in image viewers. */
static void on_warning(png_structp reader, png_const_charp cause)
{
    (void)reader;
    (void)cause;
}

static void ask_for_rgba(png_structp reader, png_infop info)
{
    const Png *png = png_get_progressive_ptr(reader);

    png_set_expand(reader);
    png_set_strip_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, UINT8_MAX, PNG_FILLER_AFTER);
    if (png->is_cgbi)
        png_set_bgr(reader);
    png_read_update_info(reader, info);
}

/* An interlaced picture comes in seven passes, each with some columns of some rows. */
static void draw_row(png_structp reader, png_bytep row, png_uint_32 index, int pass)
{
    Png *png = png_get_progressive_ptr(reader);
    const bool interlaced = png_get_interlace_type(reader, png->info) != PNG_INTERLACE_NONE;
    const size_t y = interlaced ? (size_t)PNG_ROW_FROM_PASS_ROW((int)index, pass) : index;
    const size_t first = interlaced ? (size_t)PNG_PASS_START_COL(pass) : 0;
    const size_t step = interlaced ? (size_t)PNG_PASS_COL_OFFSET(pass) : 1;
    Pixel *pixels = bitmap_at(&png->decoder->bitmap, png->frame.left, png->frame.top + y);

    for (size_t x = first; x < png->frame.width; x += step, row += sizeof(Pixel)) {
        memcpy(&pixels[x], row, sizeof(Pixel));
        png->pixels_left--;
    }
}

/* Passes one chunk to libpng. The checksum is 0, because libpng is set to ignore checksums. */
static void feed_chunk(Png *png, const char *name, uint8_t *data, size_t length)
{
    uint8_t start[2 * FIELD];

    png_save_uint_32(start, (png_uint_32)length);
    memcpy(start + FIELD, name, FIELD);
    png_process_data(png->reader, png->info, start, sizeof start);
    png_process_data(png->reader, png->info, data, length);
    png_process_data(png->reader, png->info, (uint8_t[FIELD]){0}, FIELD);
}

static void feed_tables(Png *png)
{
    const uint8_t color_type = png->header[HEADER_COLOR_TYPE];

    if (png->palette.length > 0 && color_type == PNG_COLOR_TYPE_PALETTE)
        feed_chunk(png, "PLTE", png->palette.bytes, png->palette.length);
    if (png->transparency.length > 0)
        feed_chunk(png, "tRNS", png->transparency.bytes, png->transparency.length);
}

static bool start_frame(Png *png)
{
    Decoder *decoder = png->decoder;

    if (!png->has_header)
        return decoder_fail(decoder, "no header");
    if (!decoder_accept_frame(decoder, png->frame) ||
        (decoder->frames == 0 && !decoder_create_bitmap(decoder, decoder->width, decoder->height)))
        return false;
    png->reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, png, on_error, on_warning);
    png->info = png_create_info_struct(png->reader);
    if (!png->info)
        return error_out_of_memory(decoder->error);
    png->pixels_left = png->frame.width * png->frame.height;
    png_set_progressive_read_fn(png->reader, png, ask_for_rgba, draw_row, NULL);
    png_set_user_limits(png->reader, LONGEST_SIDE, LONGEST_SIDE);
    png_set_crc_action(png->reader, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    /* Some encoders declare a smaller zlib window than they use. */
    png_set_option(png->reader, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);

    png_save_uint_32(png->header + HEADER_WIDTH, (png_uint_32)png->frame.width);
    png_save_uint_32(png->header + HEADER_HEIGHT, (png_uint_32)png->frame.height);
    png_process_data(png->reader, png->info, png->signature, SIGNATURE_BYTES);
    feed_chunk(png, "IHDR", png->header, HEADER_BYTES);
    feed_tables(png);
    if (png->is_cgbi)
        feed_chunk(png, "IDAT", (uint8_t[]){0x78, 0x01}, 2);
    return true;
}

/* The last four bytes of a chunk may be zlib's checksum. They are fed one at a time, so that the
 * last row is drawn before libpng can reject a wrong checksum. */
static bool read_pixels(Png *png, size_t length)
{
    ImageFile *file = &png->decoder->file;
    uint8_t block[IMAGE_FILE_BLOCK_BYTES];

    if (!png->reader && !start_frame(png))
        return false;
    while (length > 0 && png->pixels_left > 0) {
        const size_t count = length > FIELD ? smaller(length - FIELD, sizeof block) : 1;

        if (!image_file_copy(file, block, count))
            return decoder_fail_truncated(png->decoder);
        feed_chunk(png, "IDAT", block, count);
        length -= count;
    }
    image_file_skip(file, length);
    return true;
}

static bool end_frame(Png *png)
{
    if (!png->reader)
        return decoder_fail(png->decoder, "no pixels");
    if (png->pixels_left > 0)
        return decoder_fail(png->decoder, "bad pixel data");
    png_destroy_read_struct(&png->reader, &png->info, NULL);
    png->decoder->frames++;
    return true;
}

/* Ends the current frame, and reads the position of the next. Returns false if no further frame
 * should be decoded. */
static bool read_frame_control(Png *png, Chunk chunk)
{
    uint8_t control[FRAME_BYTES];

    if (!end_frame(png) || !decoder_wants_frame(png->decoder) || chunk.length != FRAME_BYTES ||
        !image_file_copy(&png->decoder->file, control, FRAME_BYTES))
        return false;
    png->frame = (FrameArea){
        big_endian(control + FRAME_LEFT, FIELD), big_endian(control + FRAME_TOP, FIELD),
        big_endian(control + FRAME_WIDTH, FIELD), big_endian(control + FRAME_HEIGHT, FIELD)};
    return true;
}

/* The first frame is the whole picture. */
static bool read_header(Png *png, Chunk chunk)
{
    Decoder *decoder = png->decoder;

    if (png->has_header || chunk.length != HEADER_BYTES ||
        !image_file_copy(&decoder->file, png->header, HEADER_BYTES))
        return decoder_fail(decoder, "bad header");
    png->has_header = true;
    png->frame.width = big_endian(png->header + HEADER_WIDTH, FIELD);
    png->frame.height = big_endian(png->header + HEADER_HEIGHT, FIELD);
    return decoder_accept_size(decoder, png->frame.width, png->frame.height);
}

static bool read_table(Png *png, Table *table, Chunk chunk)
{
    ImageFile *file = &png->decoder->file;

    table->length = smaller(chunk.length, sizeof table->bytes);
    return (image_file_copy(file, table->bytes, table->length) &&
            image_file_skip(file, chunk.length - table->length)) ||
           decoder_fail_truncated(png->decoder);
}

static bool is(Chunk chunk, const char *name)
{
    return strcmp(chunk.name, name) == 0;
}

/* Returns false to stop reading. Reaching the end of the file is an error here only if the pixels
 * are incomplete. */
static bool read_chunk(Png *png, Chunk chunk)
{
    Decoder *decoder = png->decoder;
    const bool before_pixels = !png->reader && decoder->frames == 0;

    if (is(chunk, "IHDR"))
        return read_header(png, chunk);
    if (is(chunk, "PLTE") && before_pixels)
        return read_table(png, &png->palette, chunk);
    if (is(chunk, "tRNS") && before_pixels)
        return read_table(png, &png->transparency, chunk);
    if (is(chunk, "IDAT"))
        return read_pixels(png, chunk.length);
    if (is(chunk, "fcTL") && !before_pixels)
        return read_frame_control(png, chunk);
    if (is(chunk, "fdAT") && decoder->frames > 0) /* like IDAT, after a sequence number */
        return chunk.length >= FIELD && image_file_skip(&decoder->file, FIELD) &&
               read_pixels(png, chunk.length - FIELD);
    png->is_cgbi |= is(chunk, "CgBI") && before_pixels;
    if (is(chunk, "eXIf"))
        decoder_read_exif(decoder, chunk.length);
    else
        image_file_skip(&decoder->file, chunk.length);
    return true;
}

static bool find_chunk(ImageFile *file, Chunk *chunk)
{
    uint8_t length[FIELD];

    if (!image_file_copy(file, length, FIELD) || !image_file_copy(file, chunk->name, FIELD))
        return false;
    chunk->length = big_endian(length, FIELD);
    return !is(*chunk, "IEND");
}

/* The state lives in the caller, because longjmp leaves this function's local variables
 * undefined. */
static void read_frames(Png *png)
{
    if (setjmp(png->on_failure))
        return;

    ImageFile *file = &png->decoder->file;
    Chunk chunk = {0};

    image_file_copy(file, png->signature, SIGNATURE_BYTES);
    while (find_chunk(file, &chunk)) {
        if (!read_chunk(png, chunk))
            return;
        image_file_skip(file, FIELD);
    }
    end_frame(png);
}

bool png_decode(Decoder *decoder)
{
    Png png = {.decoder = decoder};

    read_frames(&png);
    png_destroy_read_struct(&png.reader, &png.info, NULL);
    return decoder->frames > 0;
}
