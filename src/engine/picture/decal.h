/* A picture or a text for a sheet to carry. A sheet's size is known only as it is drawn, when
 * nothing may be allocated, so a decal is made in several sizes. */
#pragma once

#include "base/maths.h"
#include "picture/mosaic.h"

enum { DECAL_SIZES = 16 };

/* It has either pixels or characters. */
typedef struct {
    Vec2 cells; /* the width and the height that it was made for */
    Bitmap bitmap;
    Mosaic text; /* from the top left corner */
} DecalSize;

/* Starts zeroed. */
typedef struct {
    size_t count;
    DecalSize sizes[DECAL_SIZES]; /* from the whole screen down */
} Decal;

/* What one sheet carries. Either may be NULL. */
typedef struct {
    const Decal *own, *users;
} SheetDecals;

/* A text wraps to narrower sizes, but art that is not made of blocks has only one. A banner is set
 * anew for each. False if memory runs out; the decal is to be freed either way. */
bool decal_make(Decal *decal, const Source *source, const MosaicFit *screen);
void decal_free(Decal *decal);

/* The largest that fits in so many cells, or else the nearest to fitting. NULL if it shows nothing.
 */
const DecalSize *decal_size_for(const Decal *decal, Vec2 room);
