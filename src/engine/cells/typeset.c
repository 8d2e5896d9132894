/* Turns a finished canvas into cells. */
#include "cells/typeset.h"

#include "cells/glyphs.h"

/* A character dimmer than this is left out. */
static const float dimmest_letter = 0.12F;

/* What happens to every sample on its way out: the one clamp, the palette, and a fade. */
typedef struct {
    size_t stop_count; /* 0 keeps the scene's colours */
    Rgba stops[PALETTE_MAX_COLORS + 1];
    float brightness;
} ToneMap;

GlyphSet typeset_glyphs(const View *view, GlyphSet wish)
{
    const GlyphSet wanted = view->glyphs == GLYPHS_AUTO ? wish : view->glyphs;

    if (view->repertoire == REPERTOIRE_ASCII)
        return GLYPHS_ASCII;
    if (view->repertoire == REPERTOIRE_UNICODE || wanted == GLYPHS_ASCII)
        return wanted;
    /* The console has no braille, and strokes stand in for fine dots better than blocks do. */
    return wanted == GLYPHS_BRAILLE ? GLYPHS_ASCII : GLYPHS_BLOCKS;
}

static ToneMap tone_map_for(const View *view, float brightness)
{
    ToneMap tone = {.brightness = brightness};

    /* Every ramp starts from nothing, so that what fades still fades away. */
    if (view->depth == DEPTH_MONO) {
        tone.stop_count = 2;
        tone.stops[1] = rgba_grey(1);
    } else if (view->palette.count > 0) {
        tone.stop_count = view->palette.count + 1;
        for (size_t i = 0; i < view->palette.count; i++)
            tone.stops[i + 1] = rgba_opaque(view->palette.colors[i]);
    }
    return tone;
}

static Rgba recolor(const ToneMap *tone, Rgba color)
{
    /* Between brightness and lightness: red is dimmer than yellow, but blue does not vanish. */
    const float level = 0.45F * rgba_brightness(color) +
                        0.55F * (0.3F * color[RED] + 0.5F * color[GREEN] + 0.2F * color[BLUE]);
    const float place = level * (float)(tone->stop_count - 1);
    const size_t stop = smaller((size_t)(int)place, tone->stop_count - 2);
    Rgba recolored =
        rgba_clamp(rgba_mix(tone->stops[stop], tone->stops[stop + 1], place - (float)stop));

    recolored[ALPHA] = color[ALPHA];
    return recolored;
}

static inline Rgba tone_sample(const ToneMap *tone, Rgba sample)
{
    const Rgba color = rgba_clamp(sample);

    return (tone->stop_count > 0 ? recolor(tone, color) : color) * tone->brightness;
}

static inline void gather(const Layer *layer, const ToneMap *tone, size_t col, size_t row,
                          Rgba *out)
{
    const Rgba *line = layer_cell(layer, col, row);

    for (size_t y = 0; y < layer->down; y++, line += layer->width) {
        *out++ = tone_sample(tone, line[0]);
        *out++ = tone_sample(tone, line[1]);
    }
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
    return point <= '~' ? point : (Glyph)otherwise;
}

/* A light theme's own ink is black, and so is much of its text, but its scenes get a black
 * backdrop. */
static bool is_lost_on_backdrop(const Quantizer *quantizer, const Tile *text)
{
    const bool dark_backdrop = quantizer->background != INK_DEFAULT &&
                               rgba_brightness(quantizer->colors[INDEX_BACKGROUND]) < 0.5F;

    return dark_backdrop && text->background == INK_DEFAULT &&
           (text->foreground == INK_DEFAULT ||
            rgba_brightness(rgba_opaque(text->pixel.color)) < dimmest_letter);
}

static Cell as_written(const View *view, const Quantizer *quantizer, const Tile *text)
{
    const Ink background = view_ink(view->depth, text->background);
    const Ink light_grey = ink_exact((Rgb){229, 229, 229});

    return (Cell){
        .glyph = text->glyph,
        .foreground = view_ink(
            view->depth, is_lost_on_backdrop(quantizer, text) ? light_grey : text->foreground),
        .background = background == INK_DEFAULT ? quantizer->background : background,
        .bold = text->bold && view->depth != DEPTH_MONO,
    };
}

/* A scene's own character stands on the glow behind it, in the sets that have backgrounds. */
static Cell glowing_letter(const Typesetter *typesetter, const ToneMap *tone, size_t cell,
                           Rgba color)
{
    const Canvas *canvas = typesetter->canvas;
    const Letter *letter = &canvas->letters[cell];
    const bool backed = canvas->glyphs == GLYPHS_MIXED || canvas->glyphs == GLYPHS_BLOCKS;
    Rgba samples[SOFT_SAMPLES] = {0};

    if (!backed || !canvas_soft(canvas)->used[cell])
        return glyphs_spark(typesetter->quantizer, letter->glyph, color, NULL);
    gather(canvas_soft(canvas), tone, cell % canvas->cols, cell / canvas->cols, samples);

    const Rgba glow = glyphs_mean(samples);

    return glyphs_spark(typesetter->quantizer, letter->glyph, rgba_max(color, glow), &glow);
}

static void set_letter(const Typesetter *typesetter, const View *view, const ToneMap *tone,
                       size_t index, Grid *grid)
{
    const Letter *letter = &typesetter->canvas->letters[index];
    const Rgba color = tone_sample(tone, rgba_opaque(letter->color));
    const bool untouched = letter->as_written && view->palette.count == 0 && tone->brightness == 1;

    if (!untouched && rgba_brightness(color) < dimmest_letter)
        return;

    Cell cell = untouched ? as_written(view, typesetter->quantizer, letter->text)
                          : glowing_letter(typesetter, tone, index, color);
    /* The user's text keeps its characters in any style, if the screen has them at all. */
    const bool foreign =
        letter->text ? view->repertoire == REPERTOIRE_ASCII
                     : view->repertoire != REPERTOIRE_UNICODE || view->glyphs == GLYPHS_ASCII;

    if (letter->text && view->depth >= DEPTH_256)
        cell.bold = letter->text->bold;
    if (foreign && cell.glyph > '~')
        cell.glyph = ascii_for(glyph_point(cell.glyph, 0), letter->text ? '?' : '*');
    grid_put(grid, index % grid->cols, index / grid->cols, cell);
}

void typeset(const Canvas *canvas, const View *view, Quantizer *quantizer, float brightness,
             Grid *grid)
{
    static SetCell *const sets[] = {
        [GLYPHS_ASCII] = ascii_cell,
        [GLYPHS_BLOCKS] = blocks_cell,
        [GLYPHS_BRAILLE] = braille_cell,
        [GLYPHS_MIXED] = mixed_cell,
    };
    const Typesetter typesetter = {canvas, quantizer, view->repertoire};
    const ToneMap tone = tone_map_for(view, brightness);
    const SparseLayer *fine = canvas_fine(canvas);
    const Layer *soft = canvas_soft(canvas);
    const Cell blank = cell_blank(quantizer->background);
    Samples samples;

    for (size_t row = 0, i = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++, i++) {
            if (!fine->slots[i] && !soft->used[i]) {
                grid->cells[i] = blank;
                continue;
            }
            samples.col = col;
            samples.row = row;
            samples.has_fine = fine->slots[i] != 0;
            samples.has_soft = soft->used[i];
            for (size_t n = 0; samples.has_fine && n < fine->across * fine->down; n++)
                samples.fine[n] = tone_sample(&tone, sparse_layer_at(fine, i)[n]);
            if (samples.has_soft)
                gather(soft, &tone, col, row, samples.soft);
            grid->cells[i] = sets[canvas->glyphs](&typesetter, &samples);
        }
    }
    for (size_t i = 0; canvas->has_letters && i < canvas->cols * canvas->rows; i++)
        if (canvas->letters[i].glyph)
            set_letter(&typesetter, view, &tone, i, grid);
}
