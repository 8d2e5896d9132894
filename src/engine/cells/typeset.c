/* Turns finished canvases into cells: those whose samples, letters or glow have changed. */
#include "cells/typeset.h"

static SetCell *const methods[] = {
    [METHOD_STROKES] = ascii_cell,
    [METHOD_BLOCKS] = blocks_cell,
    [METHOD_DOTS] = braille_cell,
    [METHOD_DOTS_ON_BLOCKS] = mixed_cell,
};

/* As composite_lay would, but quicker, since there is nothing behind. */
static inline void read_samples(const CanvasLayer *layer, size_t cell, Samples *samples)
{
    const Plane *soft = canvas_soft(layer->canvas);
    const SparsePlane *fine = canvas_fine(layer->canvas);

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
    tone_map_samples(&layer->tone, sparse_plane_at(fine, cell), fine->across * fine->down,
                     samples->fine);
    samples->motion = layer->canvas->motion ? &layer->canvas->motion[cell] : NULL;
}

static inline void set_samples(const Typesetter *typesetter, int col, int row, Cell *cell)
{
    const CanvasLayer *layer = canvas_layer_backmost(typesetter->layers, col, row);
    Samples samples;

    if (!layer) {
        *cell = cell_blank(typesetter->quantizer->background);
        return;
    }

    const bool is_filled = layer->fill[ALPHA] > 0;
    const CanvasLayer *rest = is_filled ? layer : layer->front;

    if (is_filled)
        samples = (Samples){0};
    samples.col = (size_t)(col - layer->col);
    samples.row = (size_t)(row - layer->row);
    if (!is_filled)
        read_samples(layer, canvas_layer_cell(layer, col, row), &samples);
    if (rest)
        composite_lay(rest, col, row, &samples);
    if (!samples.eighths || !eighths_cell(typesetter, &samples, cell))
        methods[typesetter->set->method](typesetter, &samples, cell);
    cell->urgent = samples.is_urgent;
}

static void set_cells(const Typesetter *typesetter, const RowCells *cells, Grid *grid)
{
    Cell *line = grid_at(grid, 0, cells->row);

    for (size_t i = 0; i < cells->count; i++)
        set_samples(typesetter, cells->cols[i], (int)cells->row, &line[cells->cols[i]]);
    for (const CanvasLayer *layer = typesetter->layers; layer; layer = layer->front)
        for (size_t i = 0; layer->canvas->has_letters && i < cells->count; i++)
            if (canvas_layer_letter(layer, cells->cols[i], (int)cells->row))
                typeset_letter(typesetter, layer, cells->cols[i], (int)cells->row, grid);
    for (const CanvasLayer *layer = typesetter->layers; layer; layer = layer->front)
        for (size_t i = 0; layer->has_glow && i < cells->count; i++)
            if (canvas_layer_contains(layer, cells->cols[i], (int)cells->row))
                typeset_glow(typesetter, layer, cells->cols[i], (int)cells->row, grid);
}

/* Many that are set again come out as they were. */
static void renew_cells(const Typesetter *typesetter, const RowCells *cells, Grid *grid)
{
    const Cell *line = grid_at(grid, 0, cells->row);
    Cell before[GRID_MAX_COLS];

    for (size_t i = 0; i < cells->count; i++)
        before[i] = line[cells->cols[i]];
    set_cells(typesetter, cells, grid);
    for (size_t i = 0; i < cells->count; i++)
        cell_set_add_if(&grid->changed, cells->cols[i], cells->row,
                        !cell_equal(&before[i], &line[cells->cols[i]]));
}

void typeset(const CanvasLayer *layers, const View *view, Quantizer *quantizer, Damage *damage,
             Grid *grid)
{
    const GlyphSet glyphs = layers ? layers->canvas->glyphs : GLYPHS_AUTO;
    const Typesetter typesetter = {layers, view, &glyph_sets[glyphs], quantizer};
    RowCells cells;

    grid->backdrop = view_backdrop(view);
    damage_begin(damage, layers);
    for (size_t row = 0; row < grid->rows; row++) {
        damage_list_row(damage, layers, row, grid->overwritten[row], &cells);
        renew_cells(&typesetter, &cells, grid);
        grid->overwritten[row] = false;
    }
}
