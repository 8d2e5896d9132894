/* What a screenful of cells looks like from afar. */
#include "support/perceived_color.h"

#include "cells/block_glyph.h"

enum { NO_DOTS = 0x2800, ALL_DOTS = 0x28ff };

bool perceived_is_lit(const Cell *cell)
{
    return cell->glyph != ' ' || cell->background != INK_DEFAULT;
}

size_t perceived_lit_cells(const Grid *grid)
{
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += perceived_is_lit(&grid->cells[i]);
    return count;
}

float perceived_coverage(Glyph glyph)
{
    const BlockShape block = block_shape(glyph);

    if (glyph >= NO_DOTS && glyph <= ALL_DOTS)
        return 0.05F * (float)__builtin_popcount((unsigned)(glyph - NO_DOTS));
    if (glyph >= U'░' && glyph <= U'▓')
        return (float)(glyph - U'░' + 1) / 4;
    if (glyph >= U'▁' && glyph <= U'▇')
        return (float)(glyph - U'▁' + 1) / 8;
    if (block.rows > 0)
        return (float)__builtin_popcount(block.parts) / (float)(2 * block.rows);
    return 0.2F;
}

Rgba perceived_light(Rgb color)
{
    static float levels[256];

    if (levels[255] == 0)
        for (int i = 0; i < 256; i++)
            levels[i] =
                i <= 10 ? (float)i / 255 / 12.92F : powf(((float)i / 255 + 0.055F) / 1.055F, 2.4F);
    return (Rgba){levels[color.r], levels[color.g], levels[color.b], 1};
}

Rgba perceived_color(const Cell *cell)
{
    return rgba_mix(perceived_light(ink_rgb(cell->background, (Rgb){0, 0, 0})),
                    perceived_light(ink_rgb(cell->foreground, (Rgb){255, 255, 255})),
                    perceived_coverage(cell->glyph));
}

float perceived_luminance(Rgba light)
{
    return 0.2126F * light[RED] + 0.7152F * light[GREEN] + 0.0722F * light[BLUE];
}

uint64_t perceived_fingerprint(const Grid *grid)
{
    const uint64_t prime = 0x100000001b3U;
    uint64_t sum = 0;

    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++)
        sum = (((sum * prime + cell->glyph) * prime + cell->foreground) * prime) + cell->background;
    return sum;
}

size_t perceived_changes(Grid *before, const Grid *grid)
{
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++) {
        count += !cell_equal(&before->cells[i], &grid->cells[i]);
        before->cells[i] = grid->cells[i];
    }
    return count;
}
