/* A decal is a picture or a text that is drawn on a sheet of cloth. The sheet's size on screen is
 * known only during a frame, when nothing may be allocated, so a decal is prepared in several
 * sizes. */
#pragma once

#include "base/maths.h"
#include "picture/mosaic.h"

enum { DECAL_SIZES = 16 };

/* One size of a decal. It uses either `bitmap` or `text`. */
typedef struct {
    Vec2 cells; /* width and height, in cells */
    Bitmap bitmap;
    Mosaic text; /* characters, positioned from the top left corner */
} DecalSize;

/* Initialise with zeros. */
typedef struct {
    size_t count;
    DecalSize sizes[DECAL_SIZES]; /* largest first; the first fits the screen */
} Decal;

/* The decals of one sheet: the scene's own, and the user's. Either may be NULL. */
typedef struct {
    const Decal *own, *users;
} SheetDecals;

/* Prepares the sizes. A text is wrapped to each width, and a banner is laid out again for each
 * size. Text art has only one size, unless it is made of block characters. Returns false if memory
 * runs out. Call decal_free in either case. */
bool decal_make(Decal *decal, const Source *source, const MosaicFit *screen);
void decal_free(Decal *decal);

/* Returns the largest size that fits in `room`, which is in cells. If no size fits, returns the
 * size that comes closest. Returns NULL if the decal is empty. */
const DecalSize *decal_size_for(const Decal *decal, Vec2 room);
