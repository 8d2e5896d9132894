/* Finds the cells that must be typeset again. See damage.h. */
#include "cells/damage.h"

#include <stdlib.h>

/* The part of one screen row that a layer covers. */
typedef struct {
    const CanvasLayer *layer;
    Fingerprint placement;
    size_t col, row; /* of its first cell, on the canvas */
    size_t first;    /* the index of that cell in the canvas */
    size_t count;
    Fingerprint *sums; /* for each of its cells */
} LayerRow;

/* Added to a fingerprint, so that equal data of different kinds hashes differently. */
typedef enum { HAS_FILL = 1, HAS_SHADOW, HAS_SOFT, HAS_FINE, HAS_LETTER, HAS_GLOW } Content;

bool damage_init(Damage *damage, size_t cols, size_t rows)
{
    *damage = (Damage){.cols = cols, .cells = calloc(cols * rows, sizeof(Fingerprint))};
    return damage->cells != NULL;
}

void damage_free(Damage *damage)
{
    free(damage->cells);
    *damage = (Damage){0};
}

/* A hash of everything in a layer that affects its cells, except the contents of its canvas. */
static Fingerprint placement_of(const CanvasLayer *layer)
{
    const ToneMap *tone = &layer->tone;
    const int settings[] = {layer->col,        layer->row,      layer->is_urgent,
                            layer->has_shadow, layer->has_glow, tone->keeps_colors};
    Fingerprint sum = fingerprint_bytes(0, tone->stops, tone->stop_count * sizeof *tone->stops);

    sum = FINGERPRINT_OF(sum, settings);
    sum = FINGERPRINT_OF(sum, tone->brightness);
    sum = FINGERPRINT_OF(sum, layer->area);
    return FINGERPRINT_OF(sum, layer->fill);
}

void damage_begin(Damage *damage, const CanvasLayer *layers)
{
    const Fingerprint last = damage->layers;

    damage->layers = 0;
    damage->is_total = !damage->has_begun;
    damage->is_none = damage->has_begun;
    damage->has_begun = true;
    for (const CanvasLayer *layer = layers; layer; layer = layer->front) {
        damage->layers = fingerprint_add(damage->layers, (uintptr_t)layer->canvas);
        damage->layers = fingerprint_add(damage->layers, placement_of(layer));
        damage->is_none &= !layer->is_redrawn;
    }
    damage->is_none &= damage->layers == last;
}

static inline void add_content(const LayerRow *row, size_t i, Content content, Fingerprint print)
{
    row->sums[i] = fingerprint_add(row->sums[i] + row->placement + content, print);
}

/* A hash of the neighbouring cells that ascii.c reads to find an outline. */
static inline Fingerprint outline_fingerprint(const Plane *soft, int col, int row)
{
    const float glows[] = {glyphs_glow_at(soft, col - 2, row), glyphs_glow_at(soft, col - 1, row),
                           glyphs_glow_at(soft, col + 1, row), glyphs_glow_at(soft, col + 2, row),
                           glyphs_glow_at(soft, col, row - 1), glyphs_glow_at(soft, col, row + 1)};

    return FINGERPRINT_OF(0, glows);
}

static void add_soft(const LayerRow *row)
{
    const Canvas *canvas = row->layer->canvas;
    const Plane *soft = canvas_soft(canvas);
    const bool *used = soft->used + row->first;
    const Rgba *samples = plane_cell(soft, row->col, row->row);

    for (size_t i = 0; i < row->count; i++, samples += PLANE_ACROSS) {
        if (!used[i])
            continue;

        Fingerprinter printer = {canvas_eighths(canvas, row->first + i), 0};

        if (canvas->glyphs == GLYPHS_ASCII)
            printer.second = outline_fingerprint(soft, (int)(row->col + i), (int)row->row);
        for (size_t y = 0; y < soft->down; y++)
            fingerprinter_take(&printer, samples + y * soft->width, PLANE_ACROSS * sizeof(Rgba));
        add_content(row, i, HAS_SOFT, fingerprinter_result(printer));
    }
}

static void add_fine(const LayerRow *row)
{
    const Motion *motion = row->layer->canvas->motion;
    const SparsePlane *fine = canvas_fine(row->layer->canvas);
    const size_t bytes = fine->across * fine->down * sizeof(Rgba);

    for (size_t i = 0, cell = row->first; fine->count > 0 && i < row->count; i++, cell++)
        if (fine->slots[cell])
            add_content(row, i, HAS_FINE,
                        fingerprint_bytes(motion ? FINGERPRINT_OF(0, motion[cell]) : 0,
                                          sparse_plane_at(fine, cell), bytes));
}

static Fingerprint letter_fingerprint(const Letter *letter)
{
    const Tile *text = letter->text;
    const uint8_t looks[] = {letter->color.r, letter->color.g,    letter->color.b,
                             letter->opacity, letter->as_written, (uint8_t)letter->ascii};
    const Fingerprint sum = FINGERPRINT_OF(letter->glyph, looks);

    if (!text)
        return sum;

    const Ink inks[] = {text->foreground, text->background, ink_exact(text->pixel.color),
                        text->bold,       text->is_tinted,  text->is_readout};

    return FINGERPRINT_OF(sum, inks);
}

/* Returns whether any of the letters is a wide character. */
static bool add_letters(const LayerRow *row)
{
    const Canvas *canvas = row->layer->canvas;
    const Letter *letters = canvas->letters + row->first;
    bool has_wide = false;

    for (size_t i = 0; canvas->has_letters && i < row->count; i++) {
        if (!letters[i].glyph)
            continue;
        add_content(row, i, HAS_LETTER, letter_fingerprint(&letters[i]));
        has_wide |= glyph_width(letters[i].glyph) == 2;
    }
    return has_wide;
}

static void add_glow(const LayerRow *row)
{
    const Rgba *light = row->layer->canvas->glow.light + row->first;

    for (size_t i = 0; i < row->count; i++)
        if (rgba_brightness(light[i]) > LEAST_GLOW)
            add_content(row, i, HAS_GLOW, FINGERPRINT_OF(0, light[i]));
}

static bool add_layer(const LayerRow *row)
{
    const CanvasLayer *layer = row->layer;
    const uint8_t *shadow = layer->canvas->shadow + row->first;

    for (size_t i = 0; layer->fill[ALPHA] > 0 && i < row->count; i++)
        add_content(row, i, HAS_FILL, 0);
    for (size_t i = 0; layer->has_shadow && i < row->count; i++)
        if (shadow[i])
            add_content(row, i, HAS_SHADOW, shadow[i]);
    add_soft(row);
    add_fine(row);
    if (layer->has_glow)
        add_glow(row);
    return add_letters(row);
}

/* A wide character extends into the next cell, where it may cut another wide character in half, and
 * so on along the row. So a row with a wide character is damaged either entirely or not at all. */
static void fingerprint_row(const CanvasLayer *layers, int row, size_t cols, Fingerprint *sums)
{
    bool has_wide = false;

    memset(sums, 0, cols * sizeof *sums);
    for (const CanvasLayer *layer = layers; layer; layer = layer->front) {
        const int left = layer->area.left;

        if (canvas_layer_contains(layer, left, row))
            has_wide |= add_layer(&(LayerRow){
                .layer = layer,
                .placement = placement_of(layer),
                .col = (size_t)(left - layer->col),
                .row = (size_t)(row - layer->row),
                .first = canvas_layer_cell(layer, left, row),
                .count = (size_t)(layer->area.right - left),
                .sums = sums + left,
            });
    }
    if (!has_wide)
        return;

    const Fingerprint whole = fingerprint_bytes(0, sums, cols * sizeof *sums);

    for (size_t col = 0; col < cols; col++)
        sums[col] = whole;
}

void damage_list_row(Damage *damage, const CanvasLayer *layers, size_t row, bool takes_all,
                     RowCells *cells)
{
    const bool all = takes_all || damage->is_total;
    const size_t cols = damage->is_none && !all ? 0 : damage->cols;
    Fingerprint *known = damage->cells + row * damage->cols;
    Fingerprint sums[GRID_MAX_COLS];
    size_t count = 0;

    if (cols > 0)
        fingerprint_row(layers, (int)row, cols, sums);
    for (size_t col = 0; col < cols; col++) {
        cells->cols[count] = (uint16_t)col;
        count += all | (sums[col] != known[col]);
        known[col] = sums[col];
    }
    cells->row = row;
    cells->count = count;
}
