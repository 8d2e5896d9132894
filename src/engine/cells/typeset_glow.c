/* Lays the light that sparks cast behind the cells of a finished frame.
 *
 * Dots can stand only on a solid ink, and of 256 colours the only dim ones are greys and a few pure
 * hues, which would turn gold light red. So a glow is made of greys, whose steps are fine, and the
 * dots give it their hue. Tinting the cells between them with shades makes a patchwork. */
#include "cells/typeset.h"

#include <float.h>

static const float palette_level = 0.5F; /* where in a palette a glow takes its colour */
static const float brightest = 0.55F;

/* A grey pales the dots on it, so it is given only this share of the light. */
static const float grey_share = 0.8F;

/* On a deep colour a grey looks like a hole, unless it has this share of the strongest channel. */
static const float least_over_color = 0.85F;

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

/* At full brightness. */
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

void typeset_glow(const Typesetter *typesetter, const CanvasLayer *layer, int col, int row,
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
    const Rgba added = color * color * (brightest * excess / (excess + 1));

    *cell = quantizer->depth == DEPTH_TRUE ? exact_glow(quantizer, *cell, added)
                                           : grey_glow(quantizer, *cell, added);
    if ((size_t)col + 1 < grid->cols && cell[1].glyph == GLYPH_NONE) /* its other half must match */
        grid_put(grid, (size_t)col, (size_t)row, *cell);
}
