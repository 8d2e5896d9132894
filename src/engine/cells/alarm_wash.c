/* Draws an alarm over a finished frame: a red wash and a striped border.
 *
 * The border shows the alarm where red alone cannot: in a red scene, on a monochrome screen, and to
 * a colour-blind viewer. The wash ends by retreating toward the edges, not by fading. That way each
 * cell changes only a few times, and the effect also works with 256 colours. */
#include "cells/alarm_wash.h"

#include "cells/block_glyph.h"

enum {
    ROWS_FOR_EACH_OF_BORDER = 30,
    LEAST_ROWS_FOR_WIDE_BORDER = 14,
    LEAST_ROWS_FOR_BORDER = 5, /* with fewer rows, only the two ends have a border */
    STRIP_END_WIDTHS = 4,      /* those ends are this many times as wide as a border */
    STRIPE_COLS = 4,
    WASH_STEPS = 4, /* the steps of the wash's soft edge, in true colour */
};

/* The width of the wash's edge, as a share of the distance from the middle to the screen's edge. */
static const float soft_edge = 0.4F;

/* A character's strokes are thin, so characters use only the part of the ramp above this level. */
static const float dimmest_stroke = 0.6F;

/* The wash's colours, from dark to light. They are all about equally red by the measure of WCAG 2,
 * which is R - G - B in linear light. If the middle were more vivid, any motion in the scene would
 * make red flashes. The 16 colours have no such ramp, so they get a wider border instead of a
 * wash. */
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
} AlarmStyle;

static Ink ink_for(const View *view, Rgb exact, uint8_t of_256, uint8_t of_16)
{
    if (view->depth == DEPTH_TRUE)
        return ink_exact(exact);
    return view_ink(view->depth, ink_indexed(view->depth == DEPTH_256 ? of_256 : of_16));
}

static AlarmStyle style_for(const CanvasLayer *layers, const View *view)
{
    const Rgb backdrop = view_backdrop(view);
    const bool is_light = color_is_light(backdrop);
    const GlyphSet glyphs = layers ? layers->canvas->glyphs : view->glyphs;

    return (AlarmStyle){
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

/* A colour's position in the ramp. It mixes brightness with lightness, so that blue does not
 * vanish. The level is inverted on a light backdrop, so that the backdrop always becomes deep
 * red. */
static float level_of(const AlarmStyle *style, Rgb rgb)
{
    const Rgba color = rgba_opaque(rgb);
    const float level = 0.35F * rgba_brightness(color) + 0.65F * sqrtf(rgba_luminance(color));

    return style->on_paper ? 1 - level : level;
}

/* `share` is how much red is mixed in. It applies only in true colour. */
static Ink reddened(const AlarmStyle *style, Rgb color, float level, float share)
{
    const size_t last = COUNT_OF(ramp) - 1;
    const float place = clamp(level, 0, 1) * (float)last;
    const size_t below = smaller((size_t)place, last - 1);

    if (style->view->depth != DEPTH_TRUE)
        return ink_indexed(ramp[lroundf(place)].of_256);

    const Rgba red = rgba_mix(rgba_opaque(ramp[below].exact), rgba_opaque(ramp[below + 1].exact),
                              place - (float)below);

    return ink_exact(rgba_to_rgb(rgba_mix(rgba_opaque(color), red, share)));
}

static void wash_cell(const AlarmStyle *style, Cell *cell, float share)
{
    const Rgb front = ink_rgb(cell->foreground, style->own_ink);
    const Rgb back = ink_rgb(cell->background, style->backdrop);
    const float back_level = level_of(style, back);
    float level = level_of(style, front);

    if (!glyph_is_block(cell->glyph) && level > back_level)
        level = lerp(dimmest_stroke, 1, level);
    if (cell->glyph != ' ')
        cell->foreground = reddened(style, front, level, share);
    cell->background = reddened(style, back, back_level, share);
    cell->source = 0;
    if (cell->solid != INK_DEFAULT) {
        const Rgb solid = ink_rgb(cell->solid, style->backdrop);

        cell->solid = reddened(style, solid, level_of(style, solid), share);
    }
}

/* 0 in the middle of the screen, and 1 in the middle of each edge. Contours are rounded
 * rectangles. */
static float distance_from_middle(const Grid *grid, size_t col, size_t row)
{
    const float x = (float)(2 * col + 1) / (float)grid->cols - 1;
    const float y = (float)(2 * row + 1) / (float)grid->rows - 1;

    return sqrtf(sqrtf(x * x * x * x + y * y * y * y));
}

static void wash(const AlarmStyle *style, float reach, Grid *grid)
{
    const float clear = lerp(1, -soft_edge, reach);

    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            Cell *cell = grid_at(grid, col, row);
            const float depth =
                clamp((distance_from_middle(grid, col, row) - clear) / soft_edge, 0, 1);
            const float share = roundf(depth * WASH_STEPS) / WASH_STEPS;

            if (cell->glyph == GLYPH_NONE && col > 0) {
                *cell = cell[-1];
                cell->glyph = GLYPH_NONE;
            } else if (share > (style->view->depth == DEPTH_TRUE ? 0 : 0.5F)) {
                wash_cell(style, cell, share);
            }
        }
    }
}

static bool shows_text(const CanvasLayer *layers, int col, int row)
{
    for (const CanvasLayer *layer = layers; layer; layer = layer->front) {
        const Letter *letter = canvas_layer_letter(layer, col, row);

        if (letter && letter->text && (letter->text->is_readout || !glyph_is_block(letter->glyph)))
            return true;
    }
    return false;
}

/* Half a row is about as high as a column is wide, so the stripes run at 45 degrees. */
static Cell border_cell(const AlarmStyle *style, size_t col, size_t row)
{
    static const Glyph halves[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    const bool upper = (col + 2 * row) / STRIPE_COLS % 2 == 0;
    const bool lower = (col + 2 * row + 1) / STRIPE_COLS % 2 == 0;

    if (!style->is_ascii)
        return (Cell){halves[upper][lower], style->stripe, style->gap, .bold = false};
    if (style->view->depth == DEPTH_MONO)
        return (Cell){.glyph = '#'};
    return cell_blank(upper ? style->stripe : style->gap);
}

/* The distance from the nearest edge in rows, where two columns count as one row. On a very short
 * screen, only the left and right edges count. */
static size_t inset_of(const Grid *grid, size_t col, size_t row)
{
    const size_t across = smaller(col, grid->cols - 1 - col) / 2;

    return grid->rows < LEAST_ROWS_FOR_BORDER ? across / STRIP_END_WIDTHS
                                              : smaller(across, smaller(row, grid->rows - 1 - row));
}

/* A screen without a wash gets a lining inside the border. The lining is red, or blank in
 * monochrome. Monochrome ASCII is faint, so its border is wider too. */
static void draw_border(const AlarmStyle *style, const CanvasLayer *layers, Grid *grid)
{
    const ColorDepth depth = style->view->depth;
    const bool has_room = grid->rows >= LEAST_ROWS_FOR_WIDE_BORDER;
    const size_t usual = 1 + grid->rows / ROWS_FOR_EACH_OF_BORDER;
    const size_t width = usual + (has_room && depth == DEPTH_MONO && style->is_ascii);
    const size_t lining = has_room && depth < DEPTH_256 ? usual : 0;

    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            const size_t inset = inset_of(grid, col, row);
            const Glyph glyph = grid_at(grid, col, row)->glyph;
            const bool is_message = grid_at(grid, col, row)->urgent && glyph != ' ';

            if (inset >= width + lining || glyph == GLYPH_NONE || is_message)
                continue;

            Cell cell = inset < width ? border_cell(style, col, row) : cell_blank(style->stripe);

            if (shows_text(layers, (int)col, (int)row))
                cell = (Cell){glyph, style->lettering, style->gap, .bold = false};
            cell.urgent = true;
            grid_put(grid, col, row, cell);
        }
    }
}

static void draw_label(const AlarmStyle *style, Grid *grid)
{
    static const char label[] = "  ALARM  ";
    const size_t length = sizeof label - 1;

    if (grid->cols < 2 * length || grid->rows < LEAST_ROWS_FOR_BORDER)
        return;

    const size_t left = (grid->cols - length) / 2;

    for (size_t i = 0; i < length; i++)
        grid_put(grid, left + i, 0,
                 (Cell){(Glyph)label[i], style->lettering, style->gap, .urgent = true});
}

void alarm_wash_draw(const CanvasLayer *layers, const View *view, float reach, Grid *grid)
{
    const AlarmStyle style = style_for(layers, view);

    for (size_t row = 0; row < grid->rows; row++)
        grid_overwrite_row(grid, row);
    if (view->depth >= DEPTH_256)
        wash(&style, reach, grid);
    draw_border(&style, layers, grid);
    draw_label(&style, grid);
}
