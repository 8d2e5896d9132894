/* Typesets the cells of a bar: solid colours inside, and a block from ▁ to ▇ at the top. */
#include "cells/glyphs.h"

/* Samples that differ by less than this count as the same colour. */
static const float least_difference = 0.001F;

static const float dimmest_top = 0.2F;

/* The glyph for a bar's top, by the number of filled eighths. The Linux console has only halves. */
static const uint16_t tops[][EIGHTHS] = {
    [REPERTOIRE_ASCII] = {' ', '_', '_', '.', '.', '=', '=', '='},
    [REPERTOIRE_CONSOLE] = {' ', U'▄', U'▄', U'▄', U'▄', U'▄', U'█', U'█'},
    [REPERTOIRE_UNICODE] = {' ', U'▁', U'▂', U'▃', U'▄', U'▅', U'▆', U'▇'},
};

static bool are_alike(Rgba a, Rgba b)
{
    return rgba_squared(a - b) < least_difference;
}

/* Whether a full cell of a bar has nothing drawn over it. Fine samples that the bar hides still
 * exist, so their level is checked. */
static bool is_bare(const GlyphSetDef *set, const Samples *samples)
{
    for (size_t i = 0; samples->has_fine && i < set->fine_across * set->fine_down; i++)
        if (glyphs_level(samples->fine[i], 1) >= FAINTEST)
            return false;
    for (size_t i = 1; i < 2 * set->soft_down; i++)
        if (!are_alike(samples->soft[i], samples->soft[0]))
            return false;
    return true;
}

static ColorIndex solid_ink(Quantizer *quantizer, Rgba color)
{
    return quantizer_solid(quantizer, quantizer_over_backdrop(quantizer, color));
}

/* The inside of a dim bar can be a shade. Its top needs a solid ink, even if that is too bright. */
static ColorIndex top_ink(Quantizer *quantizer, Rgba color)
{
    const ColorIndex ink = solid_ink(quantizer, color);

    return ink == INDEX_BACKGROUND && rgba_brightness(color) >= dimmest_top
               ? quantizer_spark(quantizer, color)
               : ink;
}

static Ink exact_ink(const Quantizer *quantizer, Rgba color)
{
    return at_least(rgba_brightness(color), quantizer->on_paper ? color[ALPHA] : 0) < FAINTEST
               ? quantizer->background
               : quantizer_exact(quantizer, rgba_clamp(quantizer_over_backdrop(quantizer, color)));
}

/* A full cell is a blank with a background colour, because in some fonts a full block leaves gaps.
 * Returns false if the bar would be invisible. */
static bool set_blocks(Quantizer *quantizer, Glyph glyph, Rgba bar, Rgba behind, Cell *cell)
{
    if (quantizer->depth == DEPTH_TRUE) {
        const Ink front = exact_ink(quantizer, bar);

        *cell = glyph == U'█' ? cell_blank(front)
                              : (Cell){.glyph = glyph,
                                       .foreground = front,
                                       .background = exact_ink(quantizer, behind)};
        return front != quantizer->background;
    }

    const ColorIndex front = glyph == U'█' ? solid_ink(quantizer, bar) : top_ink(quantizer, bar);
    const ColorIndex back = glyph == U'█' ? INDEX_BACKGROUND : solid_ink(quantizer, behind);

    if (glyph == U'█' && quantizer_can_back(quantizer, front))
        quantizer_set_cell(quantizer, ' ', INDEX_FOREGROUND, front, cell);
    else
        quantizer_set_cell(quantizer, glyph, front, quantizer_for_back(quantizer, back), cell);
    return front != INDEX_BACKGROUND;
}

/* In ASCII, the inside of a bar uses the density ramp and has no outline. */
static bool set_ascii(const Typesetter *typesetter, const Samples *samples, Rgba bar, Cell *cell)
{
    Samples inside = *samples;

    inside.plane = NULL;
    if (samples->eighths == EIGHTHS)
        ascii_cell(typesetter, &inside, cell);
    else
        glyphs_spark(typesetter->quantizer, tops[REPERTOIRE_ASCII][samples->eighths], bar, NULL,
                     cell);
    return rgba_brightness(bar) >= 2 * FAINTEST;
}

bool eighths_cell(const Typesetter *typesetter, const Samples *samples, Cell *cell)
{
    const Rgba *upper = samples->soft;
    const Rgba *lower = samples->soft + 2 * (typesetter->set->soft_down - 1);
    const bool is_full = samples->eighths == EIGHTHS;

    if (typesetter->set->method == METHOD_DOTS || !are_alike(lower[0], lower[1]))
        return false;
    if (typesetter->set->method == METHOD_STROKES)
        return set_ascii(typesetter, samples, lower[0], cell);
    if (quantizer_would_stain(typesetter->quantizer, lower[0]) ||
        (is_full && !is_bare(typesetter->set, samples)))
        return false;

    const Glyph glyph = is_full ? U'█' : tops[typesetter->view->repertoire][samples->eighths];
    Rgba behind = (upper[0] + upper[1]) / 2;

    if (quantizer_would_stain(typesetter->quantizer, behind))
        behind = (Rgba){0};
    return set_blocks(typesetter->quantizer, glyph, lower[0], behind, cell);
}
