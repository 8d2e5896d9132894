/* Combines canvases that lie in front of each other, one cell at a time. Each keeps its own trail
 * and palette that way, and a cell that only one of them shows costs what it would cost alone. */
#pragma once

#include "cells/glyphs.h"
#include "cells/tone_map.h"

/* Cells from `left` and `top` up to, but without, `right` and `bottom`. */
typedef struct {
    int left, top, right, bottom;
} CellArea;

/* A finished canvas in its place on the screen. All in one list have the same glyph set. */
typedef struct CanvasLayer {
    const Canvas *canvas;
    int col, row;  /* of its top left cell */
    CellArea area; /* the part of the screen that shows it */
    ToneMap tone;
    Rgba fill;                 /* lies behind it, unless its alpha is 0 */
    bool has_shadow, has_glow; /* they have been cast on the canvas */
    bool is_redrawn;           /* since it was last typeset for this grid */
    bool is_urgent;            /* its cells are marked `urgent` */
    struct CanvasLayer *front; /* the next in the list, or NULL */
} CanvasLayer;

/* Lays what the list shows in that cell of the screen over the samples. */
void composite_lay(const CanvasLayer *layers, int col, int row, Samples *samples);

/* The share of a layer's cell that those in front of it leave to be seen. */
float composite_visibility(const CanvasLayer *layer, int col, int row);

static inline CellArea cell_area_overlap(CellArea a, CellArea b)
{
    return (CellArea){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                      min_int(a.bottom, b.bottom)};
}

static inline bool canvas_layer_contains(const CanvasLayer *layer, int col, int row)
{
    const CellArea *area = &layer->area;

    return col >= area->left && col < area->right && row >= area->top && row < area->bottom;
}

/* The canvas's cell for one of the screen's that it contains. */
static inline size_t canvas_layer_cell(const CanvasLayer *layer, int col, int row)
{
    return (size_t)(row - layer->row) * layer->canvas->cols + (size_t)(col - layer->col);
}

/* Whether it has a fill or samples in that cell. Letters do not count. */
static inline bool canvas_layer_shows(const CanvasLayer *layer, int col, int row)
{
    return canvas_layer_contains(layer, col, row) &&
           (layer->fill[ALPHA] > 0 ||
            canvas_has_samples(layer->canvas, canvas_layer_cell(layer, col, row)));
}

/* The first of the list that shows there, or NULL. */
static inline const CanvasLayer *canvas_layer_backmost(const CanvasLayer *layers, int col, int row)
{
    while (layers && !canvas_layer_shows(layers, col, row))
        layers = layers->front;
    return layers;
}

/* NULL where it has none. */
static inline const Letter *canvas_layer_letter(const CanvasLayer *layer, int col, int row)
{
    return canvas_layer_contains(layer, col, row)
               ? canvas_letter(layer->canvas, canvas_layer_cell(layer, col, row))
               : NULL;
}
