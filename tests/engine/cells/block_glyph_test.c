/* Quadrants, sextants and octants, against their names in Unicode 16. */
#include "base/maths.h"
#include "cells/block_glyph.h"
#include "support/suite.h"

#include <string.h>

/* The first and last of each series, and some beside a gap. The digits are the parts. */
static const struct {
    Glyph point;
    const char *name;
} numbered[] = {
    {0x1fb00, "BLOCK SEXTANT-1"},      {0x1fb13, "BLOCK SEXTANT-35"},
    {0x1fb14, "BLOCK SEXTANT-235"},    {0x1fb27, "BLOCK SEXTANT-146"},
    {0x1fb28, "BLOCK SEXTANT-1246"},   {0x1fb3b, "BLOCK SEXTANT-23456"},
    {0x1cd00, "BLOCK OCTANT-3"},       {0x1cd09, "BLOCK OCTANT-5"},
    {0x1cd35, "BLOCK OCTANT-23456"},   {0x1cd36, "BLOCK OCTANT-17"},
    {0x1cd71, "BLOCK OCTANT-18"},      {0x1cdab, "BLOCK OCTANT-1234568"},
    {0x1cde3, "BLOCK OCTANT-1245678"}, {0x1cde5, "BLOCK OCTANT-2345678"},
};

/* Those whose names say in words what they fill, with the octants that come to. */
static const struct {
    Glyph point;
    const char *octants;
} worded[] = {
    {0x1cea8, "1"},       /* LEFT HALF UPPER ONE QUARTER BLOCK */
    {0x1ceab, "2"},       /* RIGHT HALF UPPER ONE QUARTER BLOCK */
    {0x1cea3, "7"},       /* LEFT HALF LOWER ONE QUARTER BLOCK */
    {0x1cea0, "8"},       /* RIGHT HALF LOWER ONE QUARTER BLOCK */
    {0x1fbe6, "35"},      /* MIDDLE LEFT ONE QUARTER BLOCK */
    {0x1fbe7, "46"},      /* MIDDLE RIGHT ONE QUARTER BLOCK */
    {0x1fb82, "12"},      /* UPPER ONE QUARTER BLOCK */
    {0x1fb85, "123456"},  /* UPPER THREE QUARTERS BLOCK */
    {0x2582, "78"},       /* LOWER ONE QUARTER BLOCK */
    {0x2586, "345678"},   /* LOWER THREE QUARTERS BLOCK */
    {0x2580, "1234"},     /* UPPER HALF BLOCK */
    {0x258c, "1357"},     /* LEFT HALF BLOCK */
    {0x2598, "13"},       /* QUADRANT UPPER LEFT */
    {0x2597, "68"},       /* QUADRANT LOWER RIGHT */
    {0x259a, "1368"},     /* QUADRANT UPPER LEFT AND LOWER RIGHT */
    {0x2588, "12345678"}, /* FULL BLOCK */
};

static unsigned parts_of(const char *digits)
{
    unsigned parts = 0;

    for (; *digits; digits++)
        parts |= 1U << (*digits - '1');
    return parts;
}

START_TEST(a_numbered_block_fills_the_parts_in_its_name)
{
    const char *name = numbered[_i].name;
    const BlockShape shape = {strstr(name, "SEXTANT") ? 3 : 4, parts_of(strchr(name, '-') + 1)};

    ck_assert_uint_eq(block_glyph(shape), numbered[_i].point);
}

START_TEST(a_shape_with_a_character_elsewhere_gets_that)
{
    ck_assert_uint_eq(block_glyph((BlockShape){4, parts_of(worded[_i].octants)}), worded[_i].point);
}

static const struct {
    size_t rows;
    Glyph first, last;
} series[] = {{3, 0x1fb00, 0x1fb3b}, {4, 0x1cd00, 0x1cde5}};

START_TEST(a_series_is_used_whole_and_in_order)
{
    Glyph next = series[_i].first;

    for (unsigned parts = 0; parts < 1U << 2 * series[_i].rows; parts++)
        next += block_glyph((BlockShape){series[_i].rows, parts}) == next;
    ck_assert_uint_eq(next, series[_i].last + 1);
    ck_assert_uint_eq(block_shape(next).rows, 0);
}

static bool fills(BlockShape shape, size_t col, size_t twelfth)
{
    return shape.parts >> (twelfth * shape.rows / 12 * 2 + col) & 1;
}

START_TEST(every_block_is_one_column_and_reads_back_as_the_same_area)
{
    for (BlockShape shape = {(size_t)_i, 0}; shape.parts < 1U << 2 * _i; shape.parts++) {
        const Glyph glyph = block_glyph(shape);

        ck_assert_uint_eq(glyph_width(glyph), 1);
        ck_assert(glyph_is_block(glyph) == (shape.parts != 0));
        for (size_t i = 0; i < 24; i++)
            ck_assert(fills(block_shape(glyph), i % 2, i / 2) == fills(shape, i % 2, i / 2));
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_numbered_block_fills_the_parts_in_its_name, 0, COUNT_OF(numbered));
    tcase_add_loop_test(tests, a_shape_with_a_character_elsewhere_gets_that, 0, COUNT_OF(worded));
    tcase_add_loop_test(tests, a_series_is_used_whole_and_in_order, 0, COUNT_OF(series));
    tcase_add_loop_test(tests, every_block_is_one_column_and_reads_back_as_the_same_area, 2, 5);
}
