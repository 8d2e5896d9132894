/* Sets the canvas's characters, a scene's own or the user's text, over the rest of a frame. */
#include "cells/typeset.h"

#include "cells/text_gradient.h"

/* A character dimmer than this is left out. */
static const float dimmest_letter = 0.12F;

/* On its way there it loses its boldness, and then takes the darkest ink that has its hue. With no
 * colours, a scene's own dwindles to a colon and then to a dot. */
static const float thin_letter = 0.36F;
static const float faint_letter = 0.22F;
static const float darkest_hue = 0.38F;

/* Of 16 colours, the only one that is dim in a theme, which has it for comments. */
enum { BRIGHT_BLACK = 8 };

/* A text that shows at this share of its brightness keeps the colours that it was written in. */
static const float nearly_all = 0.99F;

/* The luminances that have a contrast with white of 4.5, which WCAG 2 asks of text, and of 1.5. */
static const float legible_on_paper = 0.18F;
static const float lost_on_paper = 0.65F;

static Glyph box_line_for(uint32_t point)
{
    if (point == U'─' || point == U'━' || point == U'═')
        return '-';
    return point == U'│' || point == U'┃' || point == U'║' ? '|' : '+';
}

/* The nearest in ASCII to a character without its marks. */
static Glyph ascii_for(uint32_t point, char otherwise)
{
    static const struct {
        uint32_t point;
        char ascii;
    } likenesses[] = {
        {U'·', '.'}, {U'•', 'o'}, {U'●', 'O'}, {U'■', '#'}, {U'▪', '='}, {U'◆', '%'}, {U'✦', '+'},
    };

    for (size_t i = 0; i < COUNT_OF(likenesses); i++)
        if (likenesses[i].point == point)
            return (Glyph)likenesses[i].ascii;
    if (point >= U'─' && point <= U'╿')
        return box_line_for(point);
    return point <= '~' ? point : (Glyph)otherwise;
}

/* A light theme's own ink is black, and so is much of its text, but its scenes get a black
 * backdrop. */
static bool is_lost_on_backdrop(const Quantizer *quantizer, const Tile *text)
{
    const bool dark_backdrop = quantizer->background != INK_DEFAULT && !quantizer->on_paper;

    return dark_backdrop && text->background == INK_DEFAULT &&
           (text->foreground == INK_DEFAULT ||
            rgba_brightness(rgba_opaque(text->pixel.color)) < dimmest_letter);
}

/* Of 16 colours, the nearest to a pale one is a grey. The ink for a spark keeps its hue. */
static bool would_lose_hue(const View *view, const Tile *text)
{
    return view->depth != DEPTH_MONO && view->depth < DEPTH_256 &&
           text->background == INK_DEFAULT &&
           view_ink(DEPTH_16, text->foreground) != text->foreground &&
           rgba_brightness(rgba_opaque(text->pixel.color)) >= thin_letter;
}

static Cell as_written(const View *view, const Quantizer *quantizer, const Letter *letter)
{
    const Tile *text = letter->text;
    const Ink background = view_ink(view->depth, text->background);
    const Ink light_grey = ink_exact((Rgb){229, 229, 229});

    return (Cell){
        .glyph = letter->glyph,
        .foreground = view_ink(
            view->depth, is_lost_on_backdrop(quantizer, text) ? light_grey : text->foreground),
        .background = background == INK_DEFAULT ? quantizer->background : background,
        .bold = text->bold && view->depth != DEPTH_MONO,
    };
}

/* A character is larger than a dot, so it can be seen with less light than a spark is given. */
static void set_plain_letter(Quantizer *quantizer, Glyph glyph, Rgba color, Cell *cell)
{
    const float level = rgba_brightness(color);

    if (quantizer->depth == DEPTH_16 && !quantizer->avoids_brights && level < faint_letter)
        quantizer_set_cell(quantizer, glyph, BRIGHT_BLACK, INDEX_BACKGROUND, cell);
    else
        glyphs_spark(quantizer, glyph, color, NULL, cell);
    if (quantizer->depth < DEPTH_256 || quantizer->on_paper)
        return;
    cell->bold = level >= thin_letter;
    if (quantizer->depth == DEPTH_256 && level < faint_letter) {
        const Rgba dark = quantizer_over_backdrop(quantizer, color * (darkest_hue / level));
        const ColorIndex ink = quantizer_solid(quantizer, dark);

        if (ink != INDEX_BACKGROUND)
            cell->foreground = ink_indexed(ink);
    }
}

/* Scenes choose a readout's colour for a dark screen, but it must be read on a light one too. */
static Ink legible_ink(const View *view, const Cell *cell, Rgba color)
{
    const Rgb backdrop = view_backdrop(view);
    const float luminance = rgba_luminance(color);

    if (view_may_be_light(view) && cell->background == INK_DEFAULT && luminance > lost_on_paper)
        return INK_DEFAULT;
    if (!color_is_light(backdrop) || !color_is_light(ink_rgb(cell->background, backdrop)))
        return cell->foreground;
    if (view->depth < DEPTH_256)
        return ink_indexed(0);
    color *= sqrtf(legible_on_paper / at_least(luminance, legible_on_paper));
    return view_ink(view->depth, ink_exact(rgba_to_rgb(color)));
}

/* What a letter is set on: the glow behind it, in the sets that have backgrounds. */
static bool find_glow(const Typesetter *typesetter, int col, int row, Rgba *glow)
{
    const CanvasLayer *layer = typesetter->set->fills_background
                                   ? canvas_layer_backmost(typesetter->layers, col, row)
                                   : NULL;

    if (!layer)
        return false;

    Samples samples = {0};

    composite_lay(layer, col, row, &samples);
    *glow = glyphs_behind(typesetter, &samples);
    return samples.has_soft;
}

/* The nearest that the screen has. */
static Glyph glyph_shown(const Typesetter *typesetter, const Letter *letter, Glyph glyph,
                         float level)
{
    const View *view = typesetter->view;

    /* The user's text keeps its characters in any style, if the screen has them at all. */
    const bool foreign = letter->text ? view->repertoire == REPERTOIRE_ASCII
                                      : view->repertoire != REPERTOIRE_UNICODE ||
                                            typesetter->set == &glyph_sets[GLYPHS_ASCII];

    if (view->depth == DEPTH_MONO && !letter->text && level < thin_letter && glyph != ' ')
        return level < faint_letter ? '.' : ':';
    if (foreign && letter->ascii)
        return (Glyph)letter->ascii;
    return foreign && glyph > '~' ? ascii_for(glyph_point(glyph, 0), letter->text ? '?' : '*')
                                  : glyph;
}

/* A double-width character is hidden by what covers either half. */
static float letter_visibility(const CanvasLayer *layer, Glyph glyph, int col, int row)
{
    const float seen = composite_visibility(layer, col, row);

    return glyph_width(glyph) == 2 ? at_most(seen, composite_visibility(layer, col + 1, row))
                                   : seen;
}

void typeset_letter(const Typesetter *typesetter, const CanvasLayer *layer, int col, int row,
                    Grid *grid)
{
    const View *view = typesetter->view;
    const Letter *letter = &layer->canvas->letters[canvas_layer_cell(layer, col, row)];
    const float seen = layer->front ? letter_visibility(layer, letter->glyph, col, row) : 1;
    const bool settled = letter->as_written && !letter->text->is_readout &&
                         layer->tone.brightness * seen > nearly_all;
    const bool is_bare = settled && (layer->tone.keeps_colors || letter->text->is_tinted);
    const bool untouched =
        is_bare && !letter->text->is_tinted && !would_lose_hue(view, letter->text);
    Rgba color = rgba_opaque(letter->color);
    Rgba glow = {0};

    color[ALPHA] = (float)letter->opacity / UINT8_MAX;
    color = tone_map_sample(&layer->tone, color) * seen;

    const bool glows = !is_bare && find_glow(typesetter, col, row, &glow);
    const float level = at_least(rgba_brightness(color), color[ALPHA] * rgba_brightness(glow));
    Cell cell;

    if (untouched)
        cell = as_written(view, typesetter->quantizer, letter);
    else if (level < dimmest_letter)
        return;
    else if (glows) /* it is no darker than the part of the glow that it does not hide */
        glyphs_spark(typesetter->quantizer, letter->glyph,
                     rgba_max(color, glow * (1 - color[ALPHA])), &glow, &cell);
    else if (is_bare && letter->text->is_tinted)
        cell = text_gradient_cell(typesetter->quantizer, letter->glyph, color);
    else
        set_plain_letter(typesetter->quantizer, letter->glyph, color, &cell);
    if (letter->text && letter->text->is_readout)
        cell.foreground = legible_ink(view, &cell, color);
    if (letter->text && view->depth >= DEPTH_16)
        cell.bold = letter->text->bold;
    cell.glyph = glyph_shown(typesetter, letter, cell.glyph, level);
    cell.urgent = layer->is_urgent;
    if (col + (int)glyph_width(cell.glyph) <= layer->area.right)
        grid_put(grid, (size_t)col, (size_t)row, cell);
}
