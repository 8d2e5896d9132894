/* Blocks, shades, braille and lines, drawn as shapes that meet those of the next cell. */
#include "raster/stencil.h"

#include "cells/block_glyph.h"
#include "cells/quantizer.h"

#include <stddef.h>

enum {
    HALF_WIDTH = CELL_WIDTH / 2,
    EIGHTH_HEIGHT = CELL_HEIGHT / 8,
    EIGHTH_WIDTH = CELL_WIDTH / 8
};
enum { DOT_COUNT = 8, DOT_PITCH = 4, DOT_MARGIN = 1, DOT_SIZE = 2 };

static void draw_dots(unsigned dots, Stencil *stencil)
{
    /* Dots 7 and 8 were added to braille later, so the bottom row comes last. */
    static const int cols[DOT_COUNT] = {0, 0, 0, 1, 1, 1, 0, 1};
    static const int rows[DOT_COUNT] = {0, 1, 2, 0, 1, 2, 3, 3};

    for (size_t dot = 0; dot < DOT_COUNT; dot++) {
        const int x = cols[dot] * DOT_PITCH + DOT_MARGIN;
        const int y = rows[dot] * DOT_PITCH + DOT_MARGIN;

        if (dots >> dot & 1)
            stencil_fill(stencil, (PixelBox){x, y, x + DOT_SIZE, y + DOT_SIZE}, COVER_FULL);
    }
}

static int row_top(int row, int rows)
{
    return (row * CELL_HEIGHT + rows / 2) / rows;
}

static void draw_parts(BlockShape shape, Stencil *stencil)
{
    const int rows = (int)shape.rows;

    for (int part = 0; part < 2 * rows; part++) {
        const int left = part % 2 * HALF_WIDTH;
        const PixelBox box = {left, row_top(part / 2, rows), left + HALF_WIDTH,
                              row_top(part / 2 + 1, rows)};

        if (shape.parts >> part & 1)
            stencil_fill(stencil, box, COVER_FULL);
    }
}

/* A shade is an even tint: a pattern would shimmer when the picture is scaled. */
static void draw_bar_or_shade(int point, Stencil *stencil)
{
    PixelBox box = {0, 0, CELL_WIDTH, CELL_HEIGHT};
    float share = 1;

    if (point <= (int)U'▇')
        box.top = ((int)U'█' - point) * EIGHTH_HEIGHT;
    else if (point <= (int)U'▏')
        box.right -= (point - (int)U'█') * EIGHTH_WIDTH;
    else if (point <= (int)U'▓')
        share = shade_coverage[SHADE_LIGHT + point - (int)U'░'];
    else if (point == (int)U'▔')
        box.bottom = EIGHTH_HEIGHT;
    else
        box.left = CELL_WIDTH - EIGHTH_WIDTH;
    stencil_fill(stencil, box, (uint8_t)(share * COVER_FULL + 0.5F));
}

static bool block_stencil(uint32_t point, Stencil *stencil)
{
    if (point >= U'⠀' && point <= U'⣿') {
        draw_dots(point - U'⠀', stencil);
        return true;
    }

    const BlockShape shape = block_shape(point);

    if (shape.rows > 0)
        draw_parts(shape, stencil);
    else if (glyph_is_block(point))
        draw_bar_or_shade((int)point, stencil);
    else
        return false;
    return true;
}

typedef enum { ARM_LEFT, ARM_UP, ARM_RIGHT, ARM_DOWN, ARM_COUNT } Arm;
typedef enum { LINE_LIGHT, LINE_HEAVY, LINE_DOUBLE, LINE_NONE } LineStyle;

enum { MIDDLE_X = CELL_WIDTH / 2, MIDDLE_Y = CELL_HEIGHT / 2 };

/* The characters that have each arm in each style. Dashed lines count as whole, and arcs as
 * corners. */
static const uint32_t *const owners[ARM_COUNT][LINE_NONE] = {
    [ARM_LEFT] = {U"─┄┈┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊╌╖╜╢╥╨╫╮╯╴╼", U"━┅┉┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋╍╸╾",
                  U"═╕╗╛╝╡╣╤╦╧╩╪╬"},
    [ARM_UP] = {U"│┆┊└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╎╘╛╞╡╧╪╯╰╵╽", U"┃┇┋┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╏╹╿",
                U"║╙╚╜╝╟╠╢╣╨╩╫╬"},
    [ARM_RIGHT] = {U"─┄┈┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉╌╓╙╟╥╨╫╭╰╶╾", U"━┅┉┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋╍╺╼",
                   U"═╒╔╘╚╞╠╤╦╧╩╪╬"},
    [ARM_DOWN] = {U"│┆┊┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╎╒╕╞╡╤╪╭╮╷╿", U"┃┇┋┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╏╻╽",
                  U"║╓╔╖╗╟╠╢╣╥╦╫╬"},
};

static LineStyle style_of(uint32_t point, Arm arm)
{
    for (LineStyle style = 0; style < LINE_NONE; style++)
        for (const uint32_t *owner = owners[arm][style]; *owner; owner++)
            if (*owner == point)
                return style;
    return LINE_NONE;
}

/* The box from the cell's edge to its middle, widened and lengthened by `spread` pixels. */
static PixelBox arm_box(Arm arm, int spread)
{
    return (PixelBox){arm == ARM_LEFT ? 0 : MIDDLE_X - spread,
                      arm == ARM_UP ? 0 : MIDDLE_Y - spread,
                      arm == ARM_RIGHT ? CELL_WIDTH : MIDDLE_X + 1 + spread,
                      arm == ARM_DOWN ? CELL_HEIGHT : MIDDLE_Y + 1 + spread};
}

/* A double line is a heavy one with its middle taken out. */
static bool line_stencil(uint32_t point, Stencil *stencil)
{
    if (point < U'─' || point > U'╿')
        return false;

    LineStyle styles[ARM_COUNT];
    bool has_arms = false;

    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        styles[arm] = style_of(point, arm);
        has_arms |= styles[arm] != LINE_NONE;
        if (styles[arm] != LINE_NONE)
            stencil_fill(stencil, arm_box(arm, styles[arm] != LINE_LIGHT), COVER_FULL);
    }
    for (Arm arm = 0; arm < ARM_COUNT; arm++)
        if (styles[arm] == LINE_DOUBLE)
            stencil_fill(stencil, arm_box(arm, 0), 0);
    return has_arms;
}

bool shape_stencil(uint32_t point, Stencil *stencil)
{
    return block_stencil(point, stencil) || line_stencil(point, stencil);
}
