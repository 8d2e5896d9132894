/* The BMP files that editors save and stb_image refuses or misreads. */
#pragma once

#include "image/bitmap.h"
#include "image/image_file.h"

#include <stdbool.h>
#include <stddef.h>

/* False if it is no BMP. */
bool bmp_measure(ImageFile *file, size_t *width, size_t *height);

/* Whether it is a BMP with a palette, plain or run-length encoded. */
bool bmp_is_indexed(ImageFile *file);

/* For such a file. False if memory runs out; a cut file sets `overrun`. */
bool bmp_decode_indexed(ImageFile *file, Bitmap *bitmap);

/* Pads the 56-byte header of Photoshop and GIMP to 108, where stb_image finds the same masks. */
void bmp_pad_header(ImageFile *file);
