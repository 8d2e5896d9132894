/* Converts between block characters and the parts of a cell that they fill.
 *
 * Unicode orders sextants and octants by their parts, read as a binary number. But it skips each
 * shape that already has a character elsewhere. Those shapes are the gaps that are listed here. */
#include "cells/block_glyph.h"

#include "base/maths.h"

typedef struct {
    uint32_t parts, point;
} Gap;

typedef struct {
    uint32_t first_point;
    const Gap *gaps; /* in order */
    size_t gap_count;
} Series;

static const uint16_t quadrants[] = {
    ' ', U'▘', U'▝', U'▀', U'▖', U'▌', U'▞', U'▛', U'▗', U'▚', U'▐', U'▜', U'▄', U'▙', U'▟', U'█',
};

enum { FIRST_BLOCK = 0x2580 };

/* The inverse of `quadrants`, starting at FIRST_BLOCK. It has 0 for the other block elements. */
static const uint8_t parts_of_quadrants[] = {
    3,  0, 0, 0, 12, 0, 0, 0, 15, 0,  0, 0, 5,  0, 0, 0,
    10, 0, 0, 0, 0,  0, 4, 8, 1,  13, 9, 7, 11, 2, 6, 14,
};

static const Gap sextant_gaps[] = {{0x00, ' '}, {0x15, U'▌'}, {0x2a, U'▐'}, {0x3f, U'█'}};

static const Gap octant_gaps[] = {
    {0x00, ' '},  {0x01, 0x1cea8}, {0x02, 0x1ceab}, {0x03, 0x1fb82}, {0x05, U'▘'},    {0x0a, U'▝'},
    {0x0f, U'▀'}, {0x14, 0x1fbe6}, {0x28, 0x1fbe7}, {0x3f, 0x1fb85}, {0x40, 0x1cea3}, {0x50, U'▖'},
    {0x55, U'▌'}, {0x5a, U'▞'},    {0x5f, U'▛'},    {0x80, 0x1cea0}, {0xa0, U'▗'},    {0xa5, U'▚'},
    {0xaa, U'▐'}, {0xaf, U'▜'},    {0xc0, U'▂'},    {0xf0, U'▄'},    {0xf5, U'▙'},    {0xfa, U'▟'},
    {0xfc, U'▆'}, {0xff, U'█'},
};

static const Series all_series[] = {
    [SEXTANT_ROWS] = {0x1fb00, sextant_gaps, COUNT_OF(sextant_gaps)},
    [OCTANT_ROWS] = {0x1cd00, octant_gaps, COUNT_OF(octant_gaps)},
};

Glyph block_glyph(BlockShape shape)
{
    if (shape.rows == QUADRANT_ROWS)
        return quadrants[shape.parts];

    const Series *series = &all_series[shape.rows];
    size_t passed = 0;

    while (series->gaps[passed].parts < shape.parts) /* the full block is always the last gap */
        passed++;
    if (series->gaps[passed].parts == shape.parts)
        return series->gaps[passed].point;
    return series->first_point + shape.parts - passed;
}

BlockShape block_shape(Glyph glyph)
{
    if (glyph - FIRST_BLOCK < COUNT_OF(parts_of_quadrants) &&
        parts_of_quadrants[glyph - FIRST_BLOCK])
        return (BlockShape){QUADRANT_ROWS, parts_of_quadrants[glyph - FIRST_BLOCK]};
    if (glyph == ' ')
        return (BlockShape){QUADRANT_ROWS, 0};
    for (size_t rows = SEXTANT_ROWS; rows <= OCTANT_ROWS; rows++) {
        const Series *series = &all_series[rows];
        Glyph parts = glyph - series->first_point;

        if (parts >= (1U << 2 * rows) - series->gap_count)
            continue;
        for (size_t i = 0; i < series->gap_count; i++)
            parts += series->gaps[i].parts <= parts;
        return (BlockShape){rows, (unsigned)parts};
    }
    for (size_t i = 0; i < COUNT_OF(octant_gaps); i++)
        if (octant_gaps[i].point == glyph)
            return (BlockShape){OCTANT_ROWS, octant_gaps[i].parts};
    return (BlockShape){0};
}
