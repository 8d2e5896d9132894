/* A rectangle of pixels. */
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

/* Makes a clear bitmap of at least 1x1; false if memory runs out. */
bool bitmap_create(Bitmap *bitmap, size_t width, size_t height);
void bitmap_free(Bitmap *bitmap);
bool bitmap_is_clear(const Bitmap *bitmap);

/* Makes a copy of another size. Each pixel is the mean of the area that it covers, weighted by
 * alpha, so the colour of what is clear never shows, and a whole factor enlarges crisply. */
bool bitmap_resample(const Bitmap *from, size_t width, size_t height, Bitmap *to);

/* Whether it is a shape on a clear ground, and nearly all of it is close to the backdrop's colour.
 */
bool bitmap_is_lost_on(const Bitmap *bitmap, Rgb backdrop);

/* A black shape on a clear ground, as many logos are, was made for white paper and would be lost on
 * a dark screen. It becomes a grey that shows on either. Any other picture is left as it is. */
void bitmap_reveal_silhouette(Bitmap *bitmap);

static inline Pixel *bitmap_at(const Bitmap *bitmap, size_t x, size_t y)
{
    return &bitmap->pixels[y * bitmap->width + x];
}
