/* Compresses a bitmap of cells as VP8L, the bitstream of a lossless WebP. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

enum { VP8L_LONGEST_SIDE = 1 << 14 };

/* False if memory runs out. */
bool vp8l_compress(const Bitmap *bitmap, Buffer *out);
