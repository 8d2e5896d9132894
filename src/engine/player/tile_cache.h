/* The pictures and texts that a scene shows, cut into tiles for the screen in advance. Switching to
 * the next picture then allocates nothing. */
#pragma once

#include "cells/view.h"
#include "draw/brush.h"
#include "picture/decal.h"
#include "scene/defs.h"

typedef struct {
    const Source *const *items;
    size_t count;
    SourceSize room; /* the size to fit them to; zero for the whole view */
} Sources;

/* Starts zeroed. */
typedef struct {
    Sources offered; /* by the user */
    Sources users;   /* the offered sources that the scene accepts */
    size_t count;    /* pictures to cycle through: the user's, or else the scene's */
    Mosaic *mosaics; /* those pictures, then one for each of the scene's sprites */
    size_t mosaic_count;
    Decal *decals; /* for sheets: the scene's pictures, then the user's */
    size_t decal_count;
} TileCache;

/* On failure the tile cache is empty. */
bool tile_cache_init(TileCache *tile_cache, const SceneDef *def, const View *view, Sources users);
void tile_cache_free(TileCache *tile_cache);

/* Whether both caches have that picture, cut into the same tiles. */
bool tile_cache_same_picture(const TileCache *a, const TileCache *b, size_t picture);

/* `shown` is the index of the user's current picture, if the user has given any. */
Sprite tile_cache_sprite(const TileCache *tile_cache, const SceneDef *def, size_t emitter,
                         size_t shown);

/* `shown` is as above. The result is empty unless the link is a sheet with a picture. */
SheetDecals tile_cache_decals(const TileCache *tile_cache, const LinkDef *link, size_t shown);
