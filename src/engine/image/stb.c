/* The decoders of stb_image. They are compiled here, since most systems ship only its header, and
 * kept private, so that a program that embeds the library may have a copy of its own.
 * Before version 2.28 it trusts a JPEG's Huffman tables, so it is no guard against a file that was
 * made to do harm. */
#include "image/stb.h"

#include <stdlib.h>
#include <string.h>

#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_ASSERT(condition) ((void)0) /* a damaged file can fail one, and must not abort */
#ifndef __clang_analyzer__               /* which is to judge our code, not theirs */
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

_Static_assert(sizeof(Pixel) == STBI_rgb_alpha, "a Pixel is laid out as stb_image's are");

static int take(void *file, char *bytes, int count)
{
    return (int)image_file_take(file, bytes, (size_t)count);
}

static void skip(void *context, int count)
{
    ImageFile *file = context;

    file->position += (size_t)count;
}

static int is_at_end(void *context)
{
    ImageFile *file = context;

    return !image_file_reaches(file, file->position + 1);
}

static const stbi_io_callbacks callbacks = {take, skip, is_at_end};

bool stb_measure(ImageFile *file, size_t *width, size_t *height)
{
    int columns = 0, rows = 0, channels = 0;

    file->position = 0;
    if (!stbi_info_from_callbacks(&callbacks, file, &columns, &rows, &channels))
        return false;
    *width = (size_t)llabs(columns);
    *height = (size_t)llabs(rows);
    return true;
}

/* Browsers leave clear what a GIF's first frame does not cover. So does stb_image, but only if the
 * background is entry 0 of the palette. */
static void clear_gif_background(ImageFile *file)
{
    enum { BACKGROUND_FIELD = 11 };

    if (image_file_has(file, 0, "GIF", 3) && image_file_reaches(file, BACKGROUND_FIELD + 1))
        file->head.bytes[BACKGROUND_FIELD] = 0;
}

/* The JPEG decoder gives no reason for some faults, which leaves that of the earlier try at PNG. */
static const char *fault(void)
{
    const char *reason = stbi_failure_reason();

    return reason && strcmp(reason, "bad png sig") != 0 ? reason : "unreadable";
}

const char *stb_decode(ImageFile *file, Bitmap *bitmap)
{
    int columns = 0, rows = 0, channels = 0;

    clear_gif_background(file);
    file->position = 0;
    file->overrun = false;

    void *pixels =
        stbi_load_from_callbacks(&callbacks, file, &columns, &rows, &channels, STBI_rgb_alpha);

    *bitmap = (Bitmap){(size_t)columns, (size_t)rows, pixels};
    if (!pixels)
        return fault();
    return columns > 0 && rows > 0 ? NULL : "no pixels";
}
