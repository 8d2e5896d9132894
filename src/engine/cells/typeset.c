/* Typesetting turns finished canvases into cells. Only damaged cells are typeset, in three passes:
 * samples, then letters, then glow. */
#include "cells/typeset.h"

#include <float.h>

static const float palette_level = 0.5F; /* the position in a palette of the glow's colour */
static const float brightest_glow = 0.55F;

/* A grey background makes the dots on it look pale, so it gets only this share of the light. */
static const float grey_share = 0.8F;

/* Over a deep colour, a grey looks like a hole unless it reaches this share of the colour's
 * strongest channel. */
static const float least_over_color = 0.85F;

static SetCell *const methods[] = {
    [METHOD_STROKES] = ascii_cell,
    [METHOD_BLOCKS] = blocks_cell,
    [METHOD_DOTS] = braille_cell,
    [METHOD_DOTS_ON_BLOCKS] = mixed_cell,
};

/* A faster composite_cell, for a layer that has nothing behind it. */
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
        composite_cell(rest, col, row, &samples);
    if (!samples.eighths || !eighths_cell(typesetter, &samples, cell))
        methods[typesetter->set->method](typesetter, &samples, cell);
    cell->urgent = samples.is_urgent;
}

bool typeset_can_glow(GlyphSet glyphs, const Quantizer *quantizer)
{
    return quantizer->depth >= DEPTH_256 && !quantizer->on_paper && !quantizer->avoids_stains &&
           glyph_sets[glyphs].method != METHOD_STROKES;
}

static Rgba color_of(const Quantizer *quantizer, Ink ink)
{
    return ink_is_indexed(ink) ? quantizer->colors[ink_index(ink)]
                               : rgba_opaque(ink_rgb(ink, quantizer->backdrop));
}

static Cell grey_glow(const Quantizer *quantizer, Cell cell, Rgba added)
{
    const Rgba back = color_of(quantizer, cell.background);
    const float level = sqrtf(rgba_luminance(back + added * grey_share));
    const ColorIndex grey = quantizer_grey(quantizer, level);

    if (grey == INDEX_BACKGROUND || level < least_over_color * rgba_brightness(back))
        return cell;
    cell.background = ink_indexed(grey);
    cell.source = 0;
    return rgba_brightness(color_of(quantizer, cell.foreground)) > level
               ? cell
               : cell_blank(cell.background);
}

static Ink lit_ink(const Quantizer *quantizer, Ink ink, Rgba light)
{
    return ink_exact(rgba_to_rgb(rgba_clamp(color_of(quantizer, ink) + light)));
}

static Cell exact_glow(const Quantizer *quantizer, Cell cell, Rgba added)
{
    cell.background = lit_ink(quantizer, cell.background, added);
    if (cell.glyph != ' ')
        cell.foreground = lit_ink(quantizer, cell.foreground, added);
    return cell;
}

static Rgba at_full_brightness(Rgba color)
{
    return color / at_least(rgba_brightness(color), FLT_MIN);
}

/* The glow's colour after the palette, at full brightness. */
static Rgba hue_shown(const ToneMap *tone, Rgba light)
{
    const Rgba hue = at_full_brightness(light);

    return tone->stop_count > 0
               ? at_full_brightness(tone_map_recolor(tone, rgba_clamp(hue * palette_level)))
               : hue;
}

static bool has_users_text(const CanvasLayer *layers, int col, int row)
{
    for (const CanvasLayer *layer = layers; layer; layer = layer->front) {
        const Letter *letter = canvas_layer_letter(layer, col, row);

        if (letter && letter->text)
            return true;
    }
    return false;
}

/* Adds the glow of sparks to the background of a finished cell.
 *
 * A cell with dots can have only a solid background. Among the 256 colours, the only dim ones are
 * greys and a few pure hues, which would turn gold light red. So the glow uses the greys, whose
 * steps are fine, and the dots supply the hue. Tinting the cells between the dots with shades would
 * look patchy. */
static void add_glow(const Typesetter *typesetter, const CanvasLayer *layer, int col, int row,
                     Grid *grid)
{
    const Quantizer *quantizer = typesetter->quantizer;
    const Rgba cast = layer->canvas->glow.light[canvas_layer_cell(layer, col, row)];
    Cell *cell = grid_at(grid, (size_t)col, (size_t)row);
    float light = rgba_brightness(cast) * layer->tone.brightness;

    if (light > LEAST_GLOW && layer->front)
        light *= composite_visibility(layer, col, row);
    if (light <= LEAST_GLOW || cell->glyph == GLYPH_NONE ||
        has_users_text(typesetter->layers, col, row))
        return;

    const Rgba color = hue_shown(&layer->tone, cast);
    const float excess = light - LEAST_GLOW;
    const Rgba added = color * color * (brightest_glow * excess / (excess + 1));

    *cell = quantizer->depth == DEPTH_TRUE ? exact_glow(quantizer, *cell, added)
                                           : grey_glow(quantizer, *cell, added);
    if ((size_t)col + 1 < grid->cols && cell[1].glyph == GLYPH_NONE) /* update both halves */
        grid_put(grid, (size_t)col, (size_t)row, *cell);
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
                add_glow(typesetter, layer, cells->cols[i], (int)cells->row, grid);
}

/* Many damaged cells come out the same as before. Only the others are added to `changed`. */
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
