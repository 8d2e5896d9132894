/* Turns a photograph upright, as its EXIF data asks. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

#include <stdbool.h>

/* Whether it starts with the six bytes that mark it as EXIF in a JPEG file. */
bool exif_has_header(const Buffer *exif);

/* The data may be empty, or lack that header. False if memory runs out. */
bool exif_apply_orientation(const Buffer *exif, Bitmap *bitmap);
