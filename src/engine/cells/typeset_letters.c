/* Typesets a canvas's letters over the rest of a frame. A letter is either a scene's glyph or a
 * character of the user's text. */
#include "cells/typeset.h"

#include "cells/text_gradient.h"

/* A character dimmer than this is left out. */
static const float dimmest_letter = 0.12F;

/* As a letter fades, it stops being bold below thin_letter. Below faint_letter it uses the darkest
 * ink of its hue. In monochrome, a scene's glyph becomes a colon and then a dot at those levels. */
static const float thin_letter = 0.36F;
static const float faint_letter = 0.22F;
static const float darkest_hue = 0.38F;

/* The only one of the 16 colours that themes make dim. They use it for comments. */
enum { BRIGHT_BLACK = 8 };

/* Text that is shown at this share of its brightness or more keeps its original colours. */
static const float nearly_all = 0.99F;

/* The luminances whose contrast with white is 4.5 (which WCAG 2 requires for text) and 1.5. */
static const float legible_on_paper = 0.18F;
static const float lost_on_paper = 0.65F;

static Glyph box_line_for(uint32_t point)
{
    if (point == U'─' || point == U'━' || point == U'═')
        return '-';
    return point == U'│' || point == U'┃' || point == U'║' ? '|' : '+';
}

/* The most similar ASCII character to a code point, or `otherwise` if there is none. */
static Glyph ascii_for(uint32_t point, char otherwise)
{
    static const struct {
        uint32_t point;
        char ascii;
    } lookalikes[] = {
        {U'·', '.'}, {U'•', 'o'}, {U'●', 'O'}, {U'■', '#'}, {U'▪', '='}, {U'◆', '%'}, {U'✦', '+'},
    };

    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (lookalikes[i].point == point)
            return (Glyph)lookalikes[i].ascii;
    if (point >= U'─' && point <= U'╿')
        return box_line_for(point);
    return point <= '~' ? point : (Glyph)otherwise;
}

/* In a light theme, the default foreground and much other text is black. Scenes there are given a
 * black backdrop, on which that text would be invisible. */
static bool is_lost_on_backdrop(const Quantizer *quantizer, const Tile *text)
{
    const bool dark_backdrop = quantizer->background != INK_DEFAULT && !quantizer->on_paper;

    return dark_backdrop && text->background == INK_DEFAULT &&
           (text->foreground == INK_DEFAULT ||
            rgba_brightness(rgba_opaque(text->pixel.color)) < dimmest_letter);
}

/* Among 16 colours, the nearest to a pale colour is a grey. Such text is coloured like a spark
 * instead, which keeps its hue. */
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

/* A character is larger than a dot, so it stays visible in dimmer colours than a spark needs. */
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

/* Scenes choose a readout's colour for a dark screen. This makes it legible on a light screen
 * too. */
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

/* Finds the soft colour behind a letter. Returns false if there is none, or if the glyph set uses
 * no backgrounds. */
static bool find_soft_color(const Typesetter *typesetter, int col, int row, Rgba *glow)
{
    const CanvasLayer *layer = typesetter->set->fills_background
                                   ? canvas_layer_backmost(typesetter->layers, col, row)
                                   : NULL;

    if (!layer)
        return false;

    Samples samples = {0};

    composite_cell(layer, col, row, &samples);
    *glow = glyphs_behind(typesetter, &samples);
    return samples.has_soft;
}

/* The glyph to show for a letter, given what the screen supports. */
static Glyph glyph_shown(const Typesetter *typesetter, const Letter *letter, Glyph glyph,
                         float level)
{
    const View *view = typesetter->view;

    /* The user's text keeps its characters in every glyph set, unless the screen has only ASCII. */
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

/* A wide character is hidden by whatever covers either half. */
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

    const bool glows = !is_bare && find_soft_color(typesetter, col, row, &glow);
    const float level = at_least(rgba_brightness(color), color[ALPHA] * rgba_brightness(glow));
    Cell cell;

    if (untouched)
        cell = as_written(view, typesetter->quantizer, letter);
    else if (level < dimmest_letter)
        return;
    else if (glows) /* the letter is no darker than the glow that shows through it */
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
