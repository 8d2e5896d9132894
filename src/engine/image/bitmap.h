/* RGBA bitmaps: creation, resampling and contrast with the background. */
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Rgb color;
    uint8_t alpha; /* not premultiplied */
} Pixel;

typedef struct {
    size_t width, height;
    Pixel *pixels; /* row by row, from the top */
} Bitmap;

/* Creates a transparent bitmap of at least 1x1. Returns false if memory runs out. */
bool bitmap_create(Bitmap *bitmap, size_t width, size_t height);
void bitmap_free(Bitmap *bitmap);
bool bitmap_is_clear(const Bitmap *bitmap);

/* Creates a resized copy. Each new pixel is the mean of the area that it covers, weighted by alpha.
 * The colour of transparent pixels therefore never shows, and enlarging by an integer factor keeps
 * edges sharp. Returns false if memory runs out. */
bool bitmap_resample(const Bitmap *from, size_t width, size_t height, Bitmap *to);

/* Whether the bitmap would be hard to see on the backdrop: it has transparent parts, and nearly all
 * its opaque pixels are close to the backdrop's colour. */
bool bitmap_is_lost_on(const Bitmap *bitmap, Rgb backdrop);

/* If the bitmap is a black shape on a transparent background, recolours it grey. Many logos are
 * drawn like that for white paper, and would be invisible on a dark screen. The grey is visible on
 * both dark and light screens. */
void bitmap_reveal_silhouette(Bitmap *bitmap);

static inline Pixel *bitmap_at(const Bitmap *bitmap, size_t x, size_t y)
{
    return &bitmap->pixels[y * bitmap->width + x];
}
