/* Rotates or mirrors a photograph according to the orientation in its EXIF data. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

#include <stdbool.h>

/* Whether the data starts with the six bytes that mark EXIF data in a JPEG file. */
bool exif_has_header(const Buffer *exif);

/* The data may be empty, and the header is optional. Returns false if memory runs out. */
bool exif_apply_orientation(const Buffer *exif, Bitmap *bitmap);
