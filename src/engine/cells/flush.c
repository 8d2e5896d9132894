/* The red flush of an alarm. The border tells it where red cannot: in a red scene, with no colours,
 * and to a viewer who is colour-blind. The wash ebbs toward the edges and does not fade, so that a
 * cell changes only a few times, and 256 colours can do the same. */
#include "cells/flush.h"

#include "cells/block_glyph.h"

enum {
    ROWS_FOR_EACH_OF_BORDER = 30,
    LEAST_ROWS_FOR_WIDE_BORDER = 14,
    LEAST_ROWS_FOR_BORDER = 5, /* all round */
    STRIP_END_WIDTHS = 4,      /* otherwise its ends are so many times as wide */
    STRIPE_COLS = 4,
    WASH_STEPS = 4, /* at its soft edge, in true colour */
};

/* As shares of the way from the middle to the edges. */
static const float soft_edge = 0.4F;

/* A character is thin, so it takes no darker a part of the ramp than this. */
static const float dimmest_stroke = 0.6F;

/* From dark to light. Every stop is about as red as WCAG 2 measures that, R - G - B in linear
 * light. With a more vivid middle, a scene that merely moves would flash red. The 16 colours have
 * no such ramp, and so get a wider border in place of the wash. */
static const struct {
    Rgb exact;
    uint8_t of_256;
} ramp[] = {
    {{140, 0, 10}, 88},     {{148, 6, 14}, 88},     {{154, 22, 22}, 88},
    {{162, 44, 36}, 131},   {{174, 70, 54}, 131},   {{192, 100, 78}, 131},
    {{216, 132, 104}, 174}, {{242, 164, 132}, 217}, {{255, 182, 152}, 217},
};

typedef struct {
    const View *view;
    Rgb backdrop, own_ink;
    bool on_paper, is_ascii;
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
        .backdrop = backdrop,
        .own_ink = is_light ? (Rgb){0, 0, 0} : (Rgb){229, 229, 229},
        .on_paper = is_light,
        .is_ascii = glyphs == GLYPHS_ASCII || view->repertoire == REPERTOIRE_ASCII,
        .stripe = ink_for(view, (Rgb){255, 36, 36}, 196, 9),
        .gap = ink_for(view, (Rgb){20, 0, 4}, 16, 0),
        .lettering = ink_for(view, (Rgb){255, 255, 255}, 231, 15),
    };
}

/* Between brightness and lightness, so that blue does not vanish. A light backdrop turns as deep a
 * red as a dark one, and what is drawn on it light. */
static float level_of(const Flush *flush, Rgb rgb)
{
    const Rgba color = rgba_opaque(rgb);
    const float level = 0.35F * rgba_brightness(color) + 0.65F * sqrtf(rgba_luminance(color));

    return flush->on_paper ? 1 - level : level;
}

/* `share` counts only in true colour. */
static Ink reddened(const Flush *flush, Rgb color, float level, float share)
{
    const size_t last = COUNT_OF(ramp) - 1;
    const float place = clamp(level, 0, 1) * (float)last;
    const size_t below = smaller((size_t)place, last - 1);

    if (flush->view->depth != DEPTH_TRUE)
        return ink_indexed(ramp[lroundf(place)].of_256);

    const Rgba red = rgba_mix(rgba_opaque(ramp[below].exact), rgba_opaque(ramp[below + 1].exact),
                              place - (float)below);

    return ink_exact(rgba_to_rgb(rgba_mix(rgba_opaque(color), red, share)));
}

static void wash_cell(const Flush *flush, Cell *cell, float share)
{
    const Rgb front = ink_rgb(cell->foreground, flush->own_ink);
    const Rgb back = ink_rgb(cell->background, flush->backdrop);
    const float back_level = level_of(flush, back);
    float level = level_of(flush, front);

    if (!glyph_is_block(cell->glyph) && level > back_level)
        level = lerp(dimmest_stroke, 1, level);
    if (cell->glyph != ' ')
        cell->foreground = reddened(flush, front, level, share);
    cell->background = reddened(flush, back, back_level, share);
    cell->source = 0;
    if (cell->solid != INK_DEFAULT) {
        const Rgb solid = ink_rgb(cell->solid, flush->backdrop);

        cell->solid = reddened(flush, solid, level_of(flush, solid), share);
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

        if (letter->glyph && letter->text &&
            (letter->text->is_readout || !glyph_is_block(letter->glyph)))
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

    if (!flush->is_ascii)
        return (Cell){halves[upper][lower], flush->stripe, flush->gap, .bold = false};
    if (flush->view->depth == DEPTH_MONO)
        return (Cell){.glyph = '#'};
    return cell_blank(upper ? flush->stripe : flush->gap);
}

/* In cells from the nearest edge, with two columns to a row. A strip has only its ends. */
static size_t inset_of(const Grid *grid, size_t col, size_t row)
{
    const size_t across = smaller(col, grid->cols - 1 - col) / 2;

    return grid->rows < LEAST_ROWS_FOR_BORDER ? across / STRIP_END_WIDTHS
                                              : smaller(across, smaller(row, grid->rows - 1 - row));
}

/* With no wash, the border has a lining: a red one, or an empty one that parts it from the scene.
 * Plain ASCII has little ink, and so takes a wider border too. */
static void draw_border(const Flush *flush, const CanvasLayer *layers, Grid *grid)
{
    const ColorDepth depth = flush->view->depth;
    const bool has_room = grid->rows >= LEAST_ROWS_FOR_WIDE_BORDER;
    const size_t usual = 1 + grid->rows / ROWS_FOR_EACH_OF_BORDER;
    const size_t width = usual + (has_room && depth == DEPTH_MONO && flush->is_ascii);
    const size_t lining = has_room && depth < DEPTH_256 ? usual : 0;

    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            const size_t inset = inset_of(grid, col, row);
            const Glyph glyph = grid_at(grid, col, row)->glyph;
            const bool is_message = grid_at(grid, col, row)->urgent && glyph != ' ';

            if (inset >= width + lining || glyph == GLYPH_NONE || is_message)
                continue;

            Cell cell = inset < width ? border_cell(flush, col, row) : cell_blank(flush->stripe);

            if (shows_text(layers, (int)col, (int)row))
                cell = (Cell){glyph, flush->lettering, flush->gap, .bold = false};
            cell.urgent = true;
            grid_put(grid, col, row, cell);
        }
    }
}

static void draw_label(const Flush *flush, Grid *grid)
{
    static const char label[] = "  ALARM  ";
    const size_t length = sizeof label - 1;

    if (grid->cols < 2 * length || grid->rows < LEAST_ROWS_FOR_BORDER)
        return;

    const size_t left = (grid->cols - length) / 2;

    for (size_t i = 0; i < length; i++)
        grid_put(grid, left + i, 0,
                 (Cell){(Glyph)label[i], flush->lettering, flush->gap, .urgent = true});
}

void flush_cells(const CanvasLayer *layers, const View *view, float reach, Grid *grid)
{
    const Flush flush = flush_for(layers, view);

    for (size_t row = 0; row < grid->rows; row++)
        grid_overwrite_row(grid, row);
    if (view->depth >= DEPTH_256)
        wash(&flush, reach, grid);
    draw_border(&flush, layers, grid);
    draw_label(&flush, grid);
}
