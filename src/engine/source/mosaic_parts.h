/* The two ways of cutting a mosaic. Both take an empty one, and a fit with room for a tile. */
#pragma once

#include "source/mosaic.h"

bool mosaic_cut_picture(Mosaic *mosaic, const Bitmap *bitmap, bool pixel_art, const MosaicFit *fit);
bool mosaic_cut_text(Mosaic *mosaic, const Text *text, TextPlacement placement,
                     const MosaicFit *fit);
