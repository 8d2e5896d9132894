/* Sets the canvas's characters, a scene's own or the user's text, over the rest of a frame. */
#include "cells/typeset_letters.h"

/* A character dimmer than this is left out. */
static const float dimmest_letter = 0.12F;

/* On its way there it loses its boldness, and then takes the darkest ink that has its hue. With few
 * colours, a scene's own dwindles to a colon and then to a dot. */
static const float thin_letter = 0.36F;
static const float faint_letter = 0.22F;
static const float darkest_hue = 0.38F;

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
static Cell plain_letter(Quantizer *quantizer, Glyph glyph, Rgba color)
{
    const float level = rgba_brightness(color);
    Cell cell = glyphs_spark(quantizer, glyph, color, NULL);

    if (quantizer->depth < DEPTH_256 || quantizer->on_paper)
        return cell;
    cell.bold = level >= thin_letter;
    if (quantizer->depth == DEPTH_256 && level < faint_letter) {
        const Rgba dark = quantizer_over_backdrop(quantizer, color * (darkest_hue / level));
        const ColorIndex ink = quantizer_mix(quantizer, dark)->solid;

        if (ink != INDEX_BACKGROUND)
            cell.foreground = ink_indexed(ink);
    }
    return cell;
}

/* A scene's own character stands on the glow behind it, in the sets that have backgrounds. */
static Cell glowing_letter(const Typesetter *typesetter, const ToneMap *tone, size_t cell,
                           Rgba color)
{
    const Canvas *canvas = typesetter->canvas;
    const Letter *letter = &canvas->letters[cell];
    Rgba samples[MOST_SAMPLES] = {0};

    if (!glyph_sets[canvas->glyphs].fills_background || !canvas_soft(canvas)->used[cell])
        return plain_letter(typesetter->quantizer, letter->glyph, color);
    tone_map_cell(tone, canvas_soft(canvas), cell % canvas->cols, cell / canvas->cols, samples);

    const Rgba glow = glyphs_mean(samples, typesetter->soft_rows);

    return glyphs_spark(typesetter->quantizer, letter->glyph, rgba_max(color, glow), &glow);
}

static void set_letter(const Typesetter *typesetter, const View *view, const ToneMap *tone,
                       size_t index, Grid *grid)
{
    const Letter *letter = &typesetter->canvas->letters[index];
    const Rgba color = tone_map_sample(tone, rgba_opaque(letter->color));
    const float level = rgba_brightness(color);
    const bool untouched = letter->as_written && view->palette.count == 0 && tone->brightness == 1;

    if (!untouched && level < dimmest_letter)
        return;

    Cell cell = untouched ? as_written(view, typesetter->quantizer, letter)
                          : glowing_letter(typesetter, tone, index, color);
    /* The user's text keeps its characters in any style, if the screen has them at all. */
    const bool foreign =
        letter->text ? view->repertoire == REPERTOIRE_ASCII
                     : view->repertoire != REPERTOIRE_UNICODE || view->glyphs == GLYPHS_ASCII;

    if (letter->text && view->depth >= DEPTH_256)
        cell.bold = letter->text->bold;
    if (view->depth < DEPTH_256 && !letter->text && level < thin_letter && cell.glyph != ' ')
        cell.glyph = level < faint_letter ? '.' : ':';
    else if (foreign && letter->ascii)
        cell.glyph = (Glyph)letter->ascii;
    else if (foreign && cell.glyph > '~')
        cell.glyph = ascii_for(glyph_point(cell.glyph, 0), letter->text ? '?' : '*');
    grid_put(grid, index % grid->cols, index / grid->cols, cell);
}

void typeset_letters(const Typesetter *typesetter, const View *view, const ToneMap *tone,
                     Grid *grid)
{
    const Canvas *canvas = typesetter->canvas;

    for (size_t i = 0; canvas->has_letters && i < canvas->cols * canvas->rows; i++)
        if (canvas->letters[i].glyph)
            set_letter(typesetter, view, tone, i, grid);
}
