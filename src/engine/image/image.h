/* Reads PNG, JPEG, WebP, GIF and BMP files into bitmaps. */
#pragma once

#include "base/error.h"
#include "image/bitmap.h"

#include <stdbool.h>
#include <stdio.h>

#define IMAGE_FORMATS "PNG, JPEG, WebP, GIF or BMP"

enum {
    IMAGE_MAX_MEGAPIXELS = 64, /* after rounding, as cameras count megapixels */
    IMAGE_KEPT_SIDE = 1000,    /* in pixels; no screen has more columns or half rows */
};

/* Reads a picture, applies its EXIF orientation, and reduces it if a side is longer than
 * IMAGE_KEPT_SIDE. For an animation, it reads the first frame that is not transparent. The file may
 * be a pipe. The error gives only the cause, so the caller should add the file's name. */
bool image_read(const char *path, Bitmap *bitmap, Error *error);

/* Like image_read, for a stream, which stays open. On success it reads to the end of the stream, so
 * that a program writing to the pipe can finish. */
bool image_read_stream(FILE *stream, Bitmap *bitmap, Error *error);

/* Returns the number of pixels in the file's picture, or 0 on error. It reads only the header. */
double image_count_pixels(const char *path);
