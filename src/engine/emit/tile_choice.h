/* Chooses the tiles of a picture that a burst spawns from: all tiles, the tiles of one part, or one
 * tile from each part. */
#pragma once

#include "base/random.h"
#include "picture/mosaic.h"
#include "scene/defs.h"

typedef struct {
    const Mosaic *picture;
    size_t count; /* the number of chosen tiles */
    size_t first; /* no tile before this index is chosen */

    /* The parts are a grid over the bounding box of the tiles. Each part is roughly square. */
    Vec2 corner, parts_per_cell;
    size_t across, down;
    size_t part;               /* the chosen part, or MAX_PARTS for one tile from each part */
    uint32_t picks[MAX_PARTS]; /* with MAX_PARTS: the tile from each part */
} TileChoice;

TileChoice tile_choice_run(const Mosaic *picture, TileRun run);

/* Cuts the picture into at most `parts` parts, and chooses the part that holds `tile`. */
TileChoice tile_choice_part(const Mosaic *picture, size_t parts, size_t tile);

/* Chooses one random tile from each part that has tiles. */
TileChoice tile_choice_sample(const Mosaic *picture, size_t parts, Random *random);

/* The first chosen tile from `start` on. There must be one. */
size_t tile_choice_next(const TileChoice *choice, size_t start);
