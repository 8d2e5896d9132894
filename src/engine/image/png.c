/* Decodes PNG with stb_image. That knows no animation and insists on an end chunk, so each frame is
 * handed to it as a still PNG of just the chunks that it needs. */
#include "image/decoder.h"

#include <stdlib.h>
#include <string.h>

/* It is compiled here, since most systems ship only its header, and kept private, so that a program
 * that embeds the library may have a copy of its own. */
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_ASSERT(condition) ((void)0) /* a damaged file can fail one, and must not abort */
#ifndef __clang_analyzer__               /* which is to judge our code, not theirs */
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_image.h>

/* A chunk is a length, a name, the data and a checksum; all but the data are one field long. */
enum { SIGNATURE_BYTES = 8, FIELD = 4 };

/* Places in the data of IHDR and of fcTL, which starts a frame. */
enum { HEADER_WIDTH = 0, HEADER_HEIGHT = 4, HEADER_COLOR_TYPE = 9, HEADER_BYTES = 13 };
enum { FRAME_WIDTH = 4, FRAME_HEIGHT = 8, FRAME_LEFT = 12, FRAME_TOP = 16, FRAME_BYTES = 26 };

enum { COLOR_TYPE_ALPHA = 4 };

typedef struct {
    uint32_t length;
    char name[FIELD + 1];
} Chunk;

typedef struct {
    Decoder *decoder;
    uint8_t header[HEADER_BYTES];
    FrameArea frame;
    Buffer still;        /* the PNG that stb_image is given */
    size_t size_field;   /* where IHDR's data is in it; 0 until that is read */
    size_t pixels_start; /* where the first IDAT is in it; likewise */
} Png;

static void put_field(char *field, size_t number)
{
    for (size_t i = 0; i < FIELD; i++)
        field[i] = (char)(number >> (8 * (FIELD - 1 - i)));
}

static void start_chunk(Buffer *still, const char *name, size_t length)
{
    char field[FIELD];

    put_field(field, length);
    buffer_add(still, field, FIELD);
    buffer_add(still, name, FIELD);
}

/* stb_image does not look at the checksum. */
static void end_chunk(Buffer *still)
{
    buffer_add(still, (const char[FIELD]){0}, FIELD);
}

static bool copy_chunk(Png *png, const char *name, size_t length)
{
    start_chunk(&png->still, name, length);
    if (!image_file_append(&png->decoder->file, &png->still, length))
        return decoder_refuse_cut(png->decoder);
    end_chunk(&png->still);
    return true;
}

static bool copy_pixels(Png *png, size_t length)
{
    if (!png->size_field)
        return decoder_refuse(png->decoder, "no header");
    if (!png->pixels_start)
        png->pixels_start = png->still.length;
    return length == 0 || copy_chunk(png, "IDAT", length); /* stb_image would copy to NULL */
}

static bool read_header(Png *png, Chunk chunk)
{
    Decoder *decoder = png->decoder;

    if (png->size_field || chunk.length != HEADER_BYTES ||
        !image_file_copy(&decoder->file, png->header, HEADER_BYTES))
        return decoder_refuse(decoder, "bad header");
    png->frame.width = big_endian(png->header + HEADER_WIDTH, FIELD);
    png->frame.height = big_endian(png->header + HEADER_HEIGHT, FIELD);
    start_chunk(&png->still, "IHDR", HEADER_BYTES);
    png->size_field = png->still.length;
    buffer_add(&png->still, (const char *)png->header, HEADER_BYTES);
    end_chunk(&png->still);
    return decoder_accept_size(decoder, png->frame.width, png->frame.height);
}

static bool decode_still(Png *png, Bitmap *bitmap)
{
    Buffer *still = &png->still;
    int width = 0, height = 0, channels = 0;

    start_chunk(still, "IEND", 0);
    end_chunk(still);
    if (still->failed)
        return error_out_of_memory(png->decoder->error);
    put_field(still->bytes + png->size_field + HEADER_WIDTH, png->frame.width);
    put_field(still->bytes + png->size_field + HEADER_HEIGHT, png->frame.height);

    void *pixels = stbi_load_from_memory((const stbi_uc *)still->bytes, (int)still->length, &width,
                                         &height, &channels, STBI_rgb_alpha);
    const char *fault = stbi_failure_reason();

    still->length = png->pixels_start;
    *bitmap = (Bitmap){(size_t)width, (size_t)height, pixels};
    if (pixels)
        return true;
    if (fault && strcmp(fault, "outofmem") == 0)
        return error_out_of_memory(png->decoder->error);
    return decoder_refuse(png->decoder, fault ? fault : "bad pixel data");
}

/* The first frame is the whole picture. */
static bool draw_frame(Png *png)
{
    Decoder *decoder = png->decoder;
    Bitmap frame = {0};

    if (!png->pixels_start)
        return decoder_refuse(decoder, "no pixels");
    if (!decoder_accept_frame(decoder, png->frame) || !decode_still(png, &frame))
        return false;
    if (decoder->frames++ == 0) {
        decoder->bitmap = frame;
        return true;
    }
    for (size_t y = 0; y < frame.height; y++)
        memcpy(bitmap_at(&decoder->bitmap, png->frame.left, png->frame.top + y),
               bitmap_at(&frame, 0, y), frame.width * sizeof(Pixel));
    bitmap_free(&frame);
    return true;
}

/* Draws the frame that has just ended. False if the next is not wanted. */
static bool start_next_frame(Png *png, Chunk chunk)
{
    uint8_t control[FRAME_BYTES];

    if (!draw_frame(png) || !decoder_wants_frame(png->decoder) || chunk.length != FRAME_BYTES ||
        !image_file_copy(&png->decoder->file, control, FRAME_BYTES))
        return false;
    png->frame = (FrameArea){
        big_endian(control + FRAME_LEFT, FIELD), big_endian(control + FRAME_TOP, FIELD),
        big_endian(control + FRAME_WIDTH, FIELD), big_endian(control + FRAME_HEIGHT, FIELD)};
    return true;
}

static bool is(Chunk chunk, const char *name)
{
    return strcmp(chunk.name, name) == 0;
}

/* Viewers ignore a table that comes too late, and a tRNS beside an alpha channel. CgBI marks the
 * PNG of iOS programs. */
static bool describes_pixels(const Png *png, Chunk chunk)
{
    const bool has_alpha = png->header[HEADER_COLOR_TYPE] & COLOR_TYPE_ALPHA;

    return !png->pixels_start &&
           (is(chunk, "PLTE") || is(chunk, "CgBI") || (is(chunk, "tRNS") && !has_alpha));
}

/* False to read no further. The end of the file is not judged here, unless it cuts the pixels. */
static bool read_chunk(Png *png, Chunk chunk)
{
    Decoder *decoder = png->decoder;

    if (is(chunk, "IHDR"))
        return read_header(png, chunk);
    if (describes_pixels(png, chunk))
        return copy_chunk(png, chunk.name, chunk.length);
    if (is(chunk, "IDAT"))
        return copy_pixels(png, chunk.length);
    if (is(chunk, "fcTL") && png->pixels_start)
        return start_next_frame(png, chunk);
    if (is(chunk, "fdAT") && decoder->frames > 0) /* as IDAT, after a serial number */
        return chunk.length >= FIELD && image_file_skip(&decoder->file, FIELD) &&
               copy_pixels(png, chunk.length - FIELD);
    if (is(chunk, "eXIf") && decoder->exif.length == 0)
        image_file_append(&decoder->file, &decoder->exif, chunk.length);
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

static void read_frames(Png *png)
{
    ImageFile *file = &png->decoder->file;
    Chunk chunk = {0};

    image_file_append(file, &png->still, SIGNATURE_BYTES);
    while (find_chunk(file, &chunk)) {
        if (!read_chunk(png, chunk))
            return;
        image_file_skip(file, FIELD);
    }
    draw_frame(png);
}

bool png_decode(Decoder *decoder)
{
    Png png = {.decoder = decoder};

    read_frames(&png);
    buffer_free(&png.still);
    return decoder->frames > 0;
}
