/* Reads a picture file of any of the common formats. */
#pragma once

#include "base/error.h"
#include "image/bitmap.h"

#include <stdbool.h>
#include <stdio.h>

#define IMAGE_FORMATS "PNG, JPEG, WebP, GIF or BMP"

enum {
    IMAGE_MAX_MEGAPIXELS = 64, /* to the nearest one, as cameras count them */
    IMAGE_KEPT_SIDE = 1000,    /* pixels; no screen has more columns or half rows */
};

/* Gives the picture upright, and reduced to IMAGE_KEPT_SIDE if it is larger; of an animation, the
 * first frame that shows something. The file may be a pipe. The error gives the cause; the caller
 * knows the place. */
bool image_read(const char *path, Bitmap *bitmap, Error *error);

/* Likewise, and leaves the stream open. After a good picture it reads on to the end, so that
 * whatever writes into a pipe can finish. */
bool image_read_stream(FILE *stream, Bitmap *bitmap, Error *error);

/* Its pixels before reducing, from the header alone; 0 if that cannot be read. */
double image_count_pixels(const char *path);
