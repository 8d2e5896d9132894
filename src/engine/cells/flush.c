/* The red flush of an alarm. The border tells it where red cannot: in a red scene, with no colours,
 * and to a viewer who is colour-blind. The wash ebbs toward the edges and does not fade, so that a
 * cell changes only a few times, and a screen with few colours can do the same. */
#include "cells/flush.h"

#include "cells/block_glyph.h"

enum {
    ROWS_FOR_EACH_OF_BORDER = 30,
    LEAST_ROWS_FOR_WIDE_BORDER = 14,
    LEAST_ROWS_FOR_BORDER = 5, /* all round */
    STRIP_END_WIDTHS = 4,      /* otherwise its ends are so many times as wide */
    STRIPE_COLS = 4,
    WASH_STEPS = 4, /* at its soft edge, in true colour */
    RAMP_STOPS = 9,
};

/* As shares of the way from the middle to the edges. */
static const float soft_edge = 0.4F;

/* A character is thin, so it takes no darker a part of the ramp than this. */
static const float dimmest_stroke = 0.45F;

/* From dark to light. */
typedef struct {
    Rgb exact[RAMP_STOPS];
    uint8_t of_256[RAMP_STOPS], of_16[RAMP_STOPS];
} Ramp;

static const Ramp on_dark = {
    {{72, 0, 10},
     {120, 4, 14},
     {168, 12, 20},
     {208, 24, 26},
     {238, 48, 38},
     {252, 88, 66},
     {255, 132, 104},
     {255, 180, 156},
     {255, 230, 216}},
    {52, 88, 124, 160, 196, 203, 210, 217, 224},
    {1, 1, 1, 1, 1, 1, 9, 9, 15},
};

static const Ramp on_paper = {
    {{72, 0, 10},
     {100, 0, 12},
     {130, 4, 16},
     {160, 10, 20},
     {190, 20, 26},
     {216, 40, 38},
     {236, 80, 70},
     {248, 130, 118},
     {255, 184, 174}},
    {52, 52, 88, 124, 124, 160, 203, 210, 217},
    {1, 1, 1, 1, 1, 1, 9, 9, 9},
};

typedef struct {
    const View *view;
    const Ramp *ramp;
    Rgb backdrop, own_ink;
    bool is_ascii;
    Ink stripe, gap, lettering; /* of the border */
} Flush;

static Ink ink_for(const View *view, Rgb exact, uint8_t of_256, uint8_t of_16)
{
    if (view->depth == DEPTH_TRUE)
        return ink_exact(exact);
    return view_ink(view->depth, ink_indexed(view->depth == DEPTH_256 ? of_256 : of_16));
}

static Flush flush_for(const CanvasLayer *layers, const View *view)
{
    const Rgb backdrop = view_backdrop(view);
    const bool is_light = color_is_light(backdrop);
    const GlyphSet glyphs = layers ? layers->canvas->glyphs : view->glyphs;

    return (Flush){
        .view = view,
        .ramp = is_light ? &on_paper : &on_dark,
        .backdrop = backdrop,
        .own_ink = is_light ? (Rgb){0, 0, 0} : (Rgb){229, 229, 229},
        .is_ascii = glyphs == GLYPHS_ASCII || view->repertoire == REPERTOIRE_ASCII,
        .stripe = ink_for(view, (Rgb){255, 36, 36}, 196, 9),
        .gap = ink_for(view, (Rgb){20, 0, 4}, 16, 0),
        .lettering = ink_for(view, (Rgb){255, 255, 255}, 231, 15),
    };
}

/* Between brightness and lightness, so that blue does not vanish. */
static float level_of(Rgb rgb)
{
    const Rgba color = rgba_opaque(rgb);

    return 0.35F * rgba_brightness(color) + 0.65F * sqrtf(rgba_luminance(color));
}

/* `share` counts only in true colour. */
static Ink reddened(const Flush *flush, Rgb color, float level, float share)
{
    const Ramp *ramp = flush->ramp;
    const float place = clamp(level, 0, 1) * (RAMP_STOPS - 1);
    const size_t below = smaller((size_t)place, RAMP_STOPS - 2), nearest = (size_t)(place + 0.5F);
    const Rgba red = rgba_mix(rgba_opaque(ramp->exact[below]), rgba_opaque(ramp->exact[below + 1]),
                              place - (float)below);

    return ink_for(flush->view, rgba_to_rgb(rgba_mix(rgba_opaque(color), red, share)),
                   ramp->of_256[nearest], ramp->of_16[nearest]);
}

/* The 16 colours have no dark red, so what is empty stays so, but for a shade. */
static void wash_cell(const Flush *flush, Cell *cell, float share)
{
    const View *view = flush->view;
    const Rgb front = ink_rgb(cell->foreground, flush->own_ink);
    const Rgb back = ink_rgb(cell->background, flush->backdrop);
    const float back_level = level_of(back);
    const bool has_few = view->depth < DEPTH_256;
    float level = level_of(front);

    if (has_few && cell_is_blank(cell, view->background) && !flush->is_ascii && !cell->urgent) {
        *cell = (Cell){U'░', ink_indexed(INDEX_RED), view->background, .bold = false};
        return;
    }
    if (!glyph_is_block(cell->glyph) && level > back_level)
        level = lerp(dimmest_stroke, 1, level);
    if (cell->glyph != ' ')
        cell->foreground = reddened(flush, front, level, share);
    if (!has_few || cell->background != view->background)
        cell->background = reddened(flush, back, back_level, share);
    if (cell->solid != INK_DEFAULT) {
        const Rgb solid = ink_rgb(cell->solid, flush->backdrop);

        cell->solid = reddened(flush, solid, level_of(solid), share);
    }
}

/* 0 in the middle of the screen, and 1 at the middles of its edges: a rounded rectangle. */
static float outwardness(const Grid *grid, size_t col, size_t row)
{
    const float x = (float)(2 * col + 1) / (float)grid->cols - 1;
    const float y = (float)(2 * row + 1) / (float)grid->rows - 1;

    return sqrtf(sqrtf(x * x * x * x + y * y * y * y));
}

static void wash(const Flush *flush, float reach, Grid *grid)
{
    const float clear = lerp(1, -soft_edge, reach);

    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            Cell *cell = grid_at(grid, col, row);
            const float depth = clamp((outwardness(grid, col, row) - clear) / soft_edge, 0, 1);
            const float share = roundf(depth * WASH_STEPS) / WASH_STEPS;

            if (cell->glyph == GLYPH_NONE && col > 0) {
                *cell = cell[-1];
                cell->glyph = GLYPH_NONE;
            } else if (share > (flush->view->depth == DEPTH_TRUE ? 0 : 0.5F)) {
                wash_cell(flush, cell, share);
            }
        }
    }
}

static bool shows_text(const CanvasLayer *layers, int col, int row)
{
    for (const CanvasLayer *layer = layers; layer; layer = layer->front) {
        if (!layer->canvas->has_letters || !canvas_layer_contains(layer, col, row))
            continue;

        const Letter *letter = &layer->canvas->letters[canvas_layer_cell(layer, col, row)];

        if (letter->glyph && letter->text && !glyph_is_block(letter->glyph))
            return true;
    }
    return false;
}

/* Half a row is about as high as a column is wide, so the stripes run at 45 degrees. */
static Cell border_cell(const Flush *flush, size_t col, size_t row)
{
    static const Glyph halves[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    const bool upper = (col + 2 * row) / STRIPE_COLS % 2 == 0;
    const bool lower = (col + 2 * row + 1) / STRIPE_COLS % 2 == 0;
    Cell cell = {halves[upper][lower], flush->stripe, flush->gap, .urgent = true};

    if (flush->is_ascii && flush->view->depth == DEPTH_MONO)
        cell.glyph = '#';
    else if (flush->is_ascii)
        cell = (Cell){' ', INK_DEFAULT, upper ? flush->stripe : flush->gap, .urgent = true};
    return cell;
}

/* In cells from the nearest edge, with two columns to a row. A strip has only its ends. */
static size_t inset_of(const Grid *grid, size_t col, size_t row)
{
    const size_t across = smaller(col, grid->cols - 1 - col) / 2;

    return grid->rows < LEAST_ROWS_FOR_BORDER ? across / STRIP_END_WIDTHS
                                              : smaller(across, smaller(row, grid->rows - 1 - row));
}

/* With no colours, an empty margin parts it from a full screen. ASCII has little ink, and so takes
 * a wider one. */
static void draw_border(const Flush *flush, const CanvasLayer *layers, Grid *grid)
{
    const bool is_mono = flush->view->depth == DEPTH_MONO;
    const bool is_faint = is_mono && flush->is_ascii && grid->rows >= LEAST_ROWS_FOR_WIDE_BORDER;
    const size_t width = 1 + grid->rows / ROWS_FOR_EACH_OF_BORDER + is_faint;
    const size_t margin = is_mono && grid->rows >= LEAST_ROWS_FOR_WIDE_BORDER;

    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            const size_t inset = inset_of(grid, col, row);
            const Glyph glyph = grid_at(grid, col, row)->glyph;

            if (inset >= width + margin || glyph == GLYPH_NONE)
                continue;

            Cell cell = inset < width ? border_cell(flush, col, row) : cell_blank(INK_DEFAULT);

            if (shows_text(layers, (int)col, (int)row))
                cell = (Cell){glyph, flush->lettering, flush->gap, .urgent = true};
            grid_put(grid, col, row, cell);
        }
    }
}

static void draw_label(const Flush *flush, const CanvasLayer *layers, Grid *grid)
{
    static const char label[] = "  ALARM  ";
    const size_t length = sizeof label - 1;

    if (grid->cols < 2 * length || grid->rows < LEAST_ROWS_FOR_BORDER)
        return;

    const size_t left = (grid->cols - length) / 2;

    for (size_t i = 0; i < length; i++)
        if (shows_text(layers, (int)(left + i), 0))
            return;
    for (size_t i = 0; i < length; i++)
        grid_put(grid, left + i, 0,
                 (Cell){(Glyph)label[i], flush->lettering, flush->gap, .urgent = true});
}

void flush_cells(const CanvasLayer *layers, const View *view, float reach, Grid *grid)
{
    const Flush flush = flush_for(layers, view);

    if (view->depth != DEPTH_MONO)
        wash(&flush, reach, grid);
    draw_border(&flush, layers, grid);
    draw_label(&flush, layers, grid);
}
