/* Turns a photograph upright, as its EXIF data asks. */
#pragma once

#include "image/bitmap.h"
#include "image/image_file.h"

#include <stdbool.h>

/* For a file that has been decoded into the bitmap. False if memory runs out. */
bool exif_turn_upright(ImageFile *file, Bitmap *bitmap);
