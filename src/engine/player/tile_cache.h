/* The pictures and texts that a scene shows, cut to the screen in advance, so that going on to
 * the next one allocates nothing. */
#pragma once

#include "cells/view.h"
#include "draw/brush.h"
#include "picture/decal.h"
#include "scene/defs.h"

typedef struct {
    const Source *const *items;
    size_t count;
    SourceSize room; /* that they are sized for; zero for the whole view */
} Sources;

/* Starts zeroed. */
typedef struct {
    Sources offered; /* by the user */
    Sources users;   /* those of them that the scene takes */
    size_t count;    /* what picture emitters go through: the user's, or else the scene's */
    Mosaic *mosaics; /* those, then one for each of the scene's sprites */
    size_t mosaic_count;
    Decal *decals; /* if a sheet carries any: one for each of the scene's, then of the user's */
    size_t decal_count;
} TileCache;

/* On failure the tile cache is empty. */
bool tile_cache_init(TileCache *tile_cache, const SceneDef *def, const View *view, Sources users);
void tile_cache_free(TileCache *tile_cache);

/* Whether both have that picture, and cut into the same tiles. */
bool tile_cache_same_picture(const TileCache *a, const TileCache *b, size_t picture);

/* `shown` is the user's picture that is being shown, if there are any. */
Sprite tile_cache_sprite(const TileCache *tile_cache, const SceneDef *def, size_t emitter,
                         size_t shown);

/* Likewise. There are none unless the link is a sheet with a picture. */
SheetDecals tile_cache_decals(const TileCache *tile_cache, const LinkDef *link, size_t shown);
