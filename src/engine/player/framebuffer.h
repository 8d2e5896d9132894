/* The memory that a frame is drawn into: the canvases, the colour tables and the cells. */
#pragma once

#include "cells/composite.h"
#include "cells/damage.h"
#include "cells/grid.h"
#include "cells/quantizer.h"
#include "cells/view.h"
#include "draw/render.h"

/* Consecutive sections with no layer between them, which share one canvas. */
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
    Fingerprint drawn; /* of the world that the canvases show, or 0 */
    uint64_t drawn_at; /* the world's step count when they were drawn */
    bool was_kept;     /* the last frame reused the canvases without drawing */

    /* A layer leaves these empty, because the outermost player converts all canvases to cells. */
    Quantizer *quantizer;
    Damage damage;
    Grid grid;
} Framebuffer;

/* Replaces only the parts that do not suit the scene and the view, and keeps the trails unless the
 * size changes. If memory runs out, nothing changes. */
bool framebuffer_fit(Framebuffer *framebuffer, const SceneDef *def, const View *view,
                     bool is_layer);
void framebuffer_free(Framebuffer *framebuffer);

/* Forces the next frame to be drawn in full. Call this after a change that world_fingerprint does
 * not cover. */
void framebuffer_invalidate(Framebuffer *framebuffer);

/* Erases the last frame, and also the trails if `trails` is true. */
void framebuffer_clear(Framebuffer *framebuffer, bool trails);
