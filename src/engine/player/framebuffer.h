/* The memory that frames are made in: the canvases, the tables of colours, and the cells. */
#pragma once

#include "cells/composite.h"
#include "cells/damage.h"
#include "cells/grid.h"
#include "cells/quantizer.h"
#include "cells/view.h"
#include "draw/render.h"

/* The sections that stand between two layers share a canvas. */
typedef struct {
    size_t from, to; /* in the scene's `drawn` */
    size_t layers_behind;
    Canvas canvas;
    CanvasLayer placed;
} DrawGroup;

/* Starts zeroed. */
typedef struct {
    GlyphSet glyphs;
    size_t group_count;
    DrawGroup *groups; /* back to front */
    Fingerprint drawn; /* of the world as they show it, or 0 */
    uint64_t drawn_at; /* the world's steps then */
    bool was_kept;     /* in the last frame, which therefore drew nothing */

    /* A layer has none of these, since its canvases become cells with those of the whole scene. */
    Quantizer *quantizer;
    Damage damage;
    Grid grid;
} Framebuffer;

/* Replaces only the parts that do not suit the scene and the view, and keeps the trails unless the
 * size changes. If memory runs out, nothing changes. */
bool framebuffer_fit(Framebuffer *framebuffer, const SceneDef *def, const View *view,
                     bool is_layer);
void framebuffer_free(Framebuffer *framebuffer);

/* Has the next frame drawn in full. For whatever world_fingerprint leaves out. */
void framebuffer_invalidate(Framebuffer *framebuffer);

/* Empties the last frame, and with `trails` those too. */
void framebuffer_clear(Framebuffer *framebuffer, bool trails);
