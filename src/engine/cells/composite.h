/* Composites layers, one cell at a time. Each layer has its own canvas, so it keeps its own trail
 * and palette. A cell that only one layer shows costs no more than it would without layers. */
#pragma once

#include "cells/glyphs.h"
#include "cells/tone_map.h"

/* A rectangle of cells. `right` and `bottom` are exclusive. */
typedef struct {
    int left, top, right, bottom;
} CellArea;

/* A finished canvas and its position on the screen. Layers form a list from back to front, and all
 * layers in a list have the same glyph set. */
typedef struct CanvasLayer {
    const Canvas *canvas;
    int col, row;  /* of its top left cell */
    CellArea area; /* the part of the screen that shows it */
    ToneMap tone;
    Rgba fill;                 /* a colour behind the canvas; none if the alpha is 0 */
    bool has_shadow, has_glow; /* these have been computed on the canvas */
    bool is_redrawn;           /* the canvas has changed since it was last typeset for this grid */
    bool is_urgent;            /* its cells are marked `urgent` */
    struct CanvasLayer *front; /* the next in the list, or NULL */
} CanvasLayer;

/* Composites what the layers show in one cell of the screen over `samples`. */
void composite_cell(const CanvasLayer *layers, int col, int row, Samples *samples);

/* The share of a layer's cell that is visible through the layers in front of it. */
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

/* The index in the canvas of a screen cell. The layer must contain that cell. */
static inline size_t canvas_layer_cell(const CanvasLayer *layer, int col, int row)
{
    return (size_t)(row - layer->row) * layer->canvas->cols + (size_t)(col - layer->col);
}

/* Whether the layer has a fill or samples in that cell. Letters do not count. */
static inline bool canvas_layer_shows(const CanvasLayer *layer, int col, int row)
{
    return canvas_layer_contains(layer, col, row) &&
           (layer->fill[ALPHA] > 0 ||
            canvas_has_samples(layer->canvas, canvas_layer_cell(layer, col, row)));
}

/* The first layer in the list that shows something in that cell, or NULL. */
static inline const CanvasLayer *canvas_layer_backmost(const CanvasLayer *layers, int col, int row)
{
    while (layers && !canvas_layer_shows(layers, col, row))
        layers = layers->front;
    return layers;
}

/* Returns NULL if the layer has no letter in that cell. */
static inline const Letter *canvas_layer_letter(const CanvasLayer *layer, int col, int row)
{
    return canvas_layer_contains(layer, col, row)
               ? canvas_letter(layer->canvas, canvas_layer_cell(layer, col, row))
               : NULL;
}
