/* Writes small picture files byte by byte, as the standards of their formats lay them out. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

/* `orientation` is EXIF's, or 0 for no EXIF at all. The caller frees what these return. */
Buffer picture_png(const Bitmap *bitmap, unsigned orientation);

/* Each pixel becomes a flat block of 8x8, as grey as the pixel is red. */
Buffer picture_jpeg(const Bitmap *bitmap, unsigned orientation);

/* A 3x2 screen with a green background. Its first frame covers the left 2x2: red, transparent,
 * green, blue. A second frame is all blue. */
Buffer picture_gif(void);

typedef struct {
    uint32_t header_bytes; /* 12 for OS/2; what is past 40 comes from `table` */
    int32_t width, height;
    uint16_t bits, compression;
    const char *table; /* colour masks, or the palette */
    size_t table_bytes;
    const char *pixels;
    size_t pixel_bytes;
} BmpParts;

Buffer picture_bmp(const BmpParts *parts);
