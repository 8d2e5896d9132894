/* The light that bright, dense sparks cast on the cells behind and around them. */
#pragma once

#include "canvas/sparse_plane.h"

/* Less light than this is not shown, even in true colour. */
#define LEAST_GLOW 0.04F

/* The glow is recomputed from each finished frame, so it leaves no trail. */
typedef struct {
    Rgba *light; /* for each cell, unclamped; about 1 for a strong glow */
    Rgba *scratch;
} Glow;

/* Call glow_free even if this fails. */
bool glow_init(Glow *glow, size_t cols, size_t rows);
void glow_free(Glow *glow);

/* `strength` is the scene's `glow`, and `scene_rows` the screen height that it is scaled for. */
void glow_cast(Glow *glow, const SparsePlane *sparks, float strength, size_t scene_rows);
