/* Turns finished canvases into cells. */
#include "cells/typeset.h"

static SetCell *const methods[] = {
    [METHOD_STROKES] = ascii_cell,
    [METHOD_BLOCKS] = blocks_cell,
    [METHOD_DOTS] = braille_cell,
    [METHOD_DOTS_ON_BLOCKS] = mixed_cell,
};

static bool is_shown_behind(const CanvasLayer *layers, const CanvasLayer *layer, int col, int row)
{
    for (const CanvasLayer *back = layers; back != layer; back = back->front)
        if (canvas_layer_shows(back, col, row))
            return true;
    return false;
}

/* As composite_lay would, but quicker, since there is nothing behind. */
static inline void read_samples(const CanvasLayer *layer, const Plane *soft,
                                const SparsePlane *fine, size_t cell, Samples *samples)
{
    samples->has_soft = soft->used[cell];
    samples->has_fine = fine->slots[cell] != 0;
    samples->plane = samples->has_soft ? soft : NULL;
    samples->plane_col = samples->col;
    samples->plane_row = samples->row;
    samples->is_urgent = layer->is_urgent;
    samples->eighths = canvas_eighths(layer->canvas, cell);
    if (samples->has_soft)
        tone_map_cell(&layer->tone, soft, samples->col, samples->row, samples->soft);
    if (!samples->has_fine)
        return;
    for (size_t i = 0; i < fine->across * fine->down; i++)
        samples->fine[i] = tone_map_sample(&layer->tone, sparse_plane_at(fine, cell)[i]);
    samples->motion = layer->canvas->motion ? &layer->canvas->motion[cell] : NULL;
}

/* Sets the cells in which it is the backmost to show anything. */
static void set_cells(const Typesetter *typesetter, const CanvasLayer *layer, Grid *grid)
{
    SetCell *const set_cell = methods[typesetter->set->method];
    const SparsePlane *fine = canvas_fine(layer->canvas);
    const Plane *soft = canvas_soft(layer->canvas);
    const uint32_t *slots = fine->slots;
    const bool *used = soft->used;
    const bool is_filled = layer->fill[ALPHA] > 0;
    const bool is_backmost = layer == typesetter->layers;
    const CanvasLayer *rest = is_filled ? layer : layer->front;
    const CellArea area = layer->area;
    Samples samples;

    for (int row = area.top; row < area.bottom; row++) {
        Cell *cells = grid_at(grid, 0, (size_t)row);
        size_t i = canvas_layer_cell(layer, area.left, row);

        for (int col = area.left; col < area.right; col++, i++) {
            if (!(slots[i] | used[i] | is_filled) ||
                (!is_backmost && is_shown_behind(typesetter->layers, layer, col, row)))
                continue;
            if (is_filled)
                samples = (Samples){0};
            samples.col = (size_t)(col - layer->col);
            samples.row = (size_t)(row - layer->row);
            if (!is_filled)
                read_samples(layer, soft, fine, i, &samples);
            if (rest)
                composite_lay(rest, col, row, &samples);
            if (!samples.eighths || !eighths_cell(typesetter, &samples, &cells[col]))
                cells[col] = set_cell(typesetter, &samples);
            cells[col].urgent = samples.is_urgent;
        }
    }
}

void typeset(const CanvasLayer *layers, const View *view, Quantizer *quantizer, Grid *grid)
{
    grid->backdrop = view_backdrop(view);
    grid_fill(grid, cell_blank(quantizer->background));
    if (!layers)
        return;

    const Typesetter typesetter = {layers, view, &glyph_sets[layers->canvas->glyphs], quantizer};

    for (const CanvasLayer *layer = layers; layer; layer = layer->front)
        set_cells(&typesetter, layer, grid);
    for (const CanvasLayer *layer = layers; layer; layer = layer->front)
        if (layer->canvas->has_letters)
            typeset_letters(&typesetter, layer, grid);
    for (const CanvasLayer *layer = layers; layer; layer = layer->front)
        if (layer->has_glow)
            typeset_glow(&typesetter, layer, grid);
}
