/* Writes small picture files of every format. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

/* `orientation` is EXIF's, or 0 for no EXIF at all. The caller frees what these return. */
Buffer picture_png(const Bitmap *bitmap, unsigned orientation);

/* The first frame of an animation gives its size. In WebP, `left` and `top` are even. */
typedef struct {
    Bitmap bitmap;
    size_t left, top;
} PictureFrame;

Buffer picture_apng(const PictureFrame *frames, size_t count, unsigned orientation);

Buffer picture_webp(const Bitmap *bitmap, bool lossy);

/* Lossless, and a still picture if there is one frame. */
Buffer picture_extended_webp(const PictureFrame *frames, size_t count, unsigned orientation);

/* Each pixel becomes a flat block of 8x8, as grey as the pixel is red. */
Buffer picture_jpeg(const Bitmap *bitmap, unsigned orientation);

/* A variant is YCbCr at 4:2:0, unless its name gives another colour space. */
typedef enum {
    JPEG_BASELINE,
    JPEG_PROGRESSIVE,
    JPEG_THREE_SCANS,
    JPEG_RESTARTS,
    JPEG_ARITHMETIC,
    JPEG_GREY,
    JPEG_RGB,
    JPEG_CMYK,
    JPEG_YCCK,
    JPEG_KIND_COUNT,
} JpegKind;

Buffer picture_jpeg_of_kind(const Bitmap *bitmap, JpegKind kind);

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
