/* Blocks, shades and braille, drawn as shapes that meet those of the next cell. */
#include "raster/block_stencil.h"

#include "cells/block_glyph.h"
#include "cells/quantizer.h"

enum {
    HALF_WIDTH = CELL_WIDTH / 2,
    EIGHTH_HEIGHT = CELL_HEIGHT / 8,
    EIGHTH_WIDTH = CELL_WIDTH / 8
};
enum { DOT_COUNT = 8, DOT_PITCH = 4, DOT_MARGIN = 1, DOT_SIZE = 2 };

static void draw_dots(unsigned dots, Stencil *stencil)
{
    /* Braille had six dots before it had eight. */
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

bool block_stencil(uint32_t point, Stencil *stencil)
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
