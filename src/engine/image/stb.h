/* The decoders of stb_image. */
#pragma once

#include "image/bitmap.h"
#include "image/image_file.h"

#include <stdbool.h>
#include <stddef.h>

/* Reads the header alone. False if that is faulty, and then decoding fails too, and tells why. */
bool stb_measure(ImageFile *file, size_t *width, size_t *height);

/* Returns NULL, or stb_image's few words for the fault. It makes up what a cut GIF or BMP lacks
 * without a word, so look at the file's `overrun` too. */
const char *stb_decode(ImageFile *file, Bitmap *bitmap);
