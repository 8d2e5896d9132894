/* The light that bright, dense sparks cast on the cells behind and around them. */
#pragma once

#include "draw/sparse_plane.h"

/* Less light than this shows nothing, even in exact colours. */
#define LEAST_GLOW 0.04F

/* It is made anew from each finished frame, and so leaves no trail. */
typedef struct {
    Rgba *light; /* for each cell, unclamped; about 1 where it is to be strong */
    Rgba *scratch;
} Glow;

/* On failure, call glow_free all the same. */
bool glow_init(Glow *glow, size_t cols, size_t rows);
void glow_free(Glow *glow);

/* `strength` is the scene's `glow`, and `scene_rows` the screen height that it is scaled for. */
void glow_cast(Glow *glow, const SparsePlane *sparks, float strength, size_t scene_rows);
