/* Cells as pixels. */
#include "raster/raster.h"

#include "base/maths.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { RED = 196, BLUE = 21 };

/* Two cells, side by side. */
typedef struct {
    Pixel pixels[CELL_HEIGHT][2 * CELL_WIDTH];
} Drawing;

static Drawing draw_cell(Cell cell, Rgb backdrop)
{
    Drawing drawing;
    Bitmap bitmap = {2 * CELL_WIDTH, CELL_HEIGHT, &drawing.pixels[0][0]};
    Grid grid = {0};

    ck_assert(grid_resize(&grid, 2, 1));
    grid.backdrop = backdrop;
    grid_put(&grid, 0, 0, cell);
    raster_cell(&grid, 0, 0, &bitmap, 0, 0);
    raster_cell(&grid, 1, 0, &bitmap, CELL_WIDTH, 0);
    grid_free(&grid);
    return drawing;
}

static Drawing draw(Glyph glyph)
{
    return draw_cell((Cell){.glyph = glyph}, (Rgb){0});
}

static bool look_alike(Drawing a, Drawing b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void assert_color(Pixel pixel, int red, int green, int blue)
{
    ck_assert_int_eq(pixel.color.r, red);
    ck_assert_int_eq(pixel.color.g, green);
    ck_assert_int_eq(pixel.color.b, blue);
    ck_assert_int_eq(pixel.alpha, 255);
}

/* Two hex digits for each row, from the top; the left pixel is the highest bit. */
static const struct {
    Glyph glyph;
    const char *rows;
} shapes[] = {
    {U' ', "00000000000000000000000000000000"},    {U'█', "ffffffffffffffffffffffffffffffff"},
    {U'▚', "f0f0f0f0f0f0f0f00f0f0f0f0f0f0f0f"},    {U'▂', "000000000000000000000000ffffffff"},
    {U'▍', "e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0"},    {U'⢃', "00606000006060000000000000060600"},
    {0x1fb17, "f0f0f0f0f00f0f0f0f0f0ff0f0f0f0f0"}, /* sextants 1, 4 and 5 */
    {0x1cd00, "00000000f0f0f0f00000000000000000"}, /* octant 3 */
    {U'┌', "00000000000000000f08080808080808"},    {U'═', "00000000000000ff00ff000000000000"},
};

START_TEST(a_shape_covers_just_its_pixels)
{
    const Drawing drawing = draw(shapes[_i].glyph);
    char rows[2 * CELL_HEIGHT + 1];

    for (size_t y = 0; y < CELL_HEIGHT; y++) {
        uint8_t bits = 0;

        for (size_t x = 0; x < CELL_WIDTH; x++)
            bits = (uint8_t)(bits << 1 | (drawing.pixels[y][x].color.r > 0));
        snprintf(rows + 2 * y, 3, "%02x", bits);
    }
    ck_assert_str_eq(rows, shapes[_i].rows);
}
END_TEST

START_TEST(a_cell_has_its_colours_and_a_shade_mixes_them)
{
    Cell cell = {.glyph = U'▀', .foreground = ink_indexed(RED), .background = ink_indexed(BLUE)};

    assert_color(draw_cell(cell, (Rgb){0}).pixels[0][0], 255, 0, 0);
    assert_color(draw_cell(cell, (Rgb){0}).pixels[15][0], 0, 0, 255);
    cell.glyph = U'▒';

    const Pixel mixed = draw_cell(cell, (Rgb){0}).pixels[3][3];

    ck_assert(mixed.color.r > 112 && mixed.color.r < 144);
    assert_color(mixed, mixed.color.r, 0, 255 - mixed.color.r);
}
END_TEST

START_TEST(plain_text_stands_out_from_a_light_backdrop)
{
    const Drawing drawing = draw_cell((Cell){.glyph = U'▀'}, (Rgb){250, 240, 230});

    assert_color(drawing.pixels[0][0], 0, 0, 0);
    assert_color(drawing.pixels[15][0], 250, 240, 230);
}
END_TEST

START_TEST(no_two_ascii_characters_look_alike_even_in_bold)
{
    Drawing drawings['~' + 1];

    for (Glyph glyph = ' '; glyph <= '~'; glyph++) {
        drawings[glyph] = draw_cell((Cell){.glyph = glyph, .bold = _i}, (Rgb){0});
        for (Glyph other = ' '; other < glyph; other++)
            ck_assert_msg(!look_alike(drawings[glyph], drawings[other]), "%c is like %c",
                          (int)glyph, (int)other);
    }
}
END_TEST

START_TEST(other_characters_get_a_likeness)
{
    ck_assert(look_alike(draw(U'Α'), draw('A')));
    ck_assert(look_alike(draw(U'“'), draw('"')));
    ck_assert(look_alike(draw(U'²'), draw('2')));
    ck_assert(look_alike(draw(U'ש'), draw(U'□')));
    ck_assert(!look_alike(draw(U'□'), draw(' ')));
}
END_TEST

START_TEST(an_accent_is_added_above_its_letter)
{
    const Drawing plain = draw('e'), accented = draw(U'é');

    ck_assert(!look_alike(plain, accented));
    ck_assert_mem_eq(plain.pixels[6], accented.pixels[6], 10 * sizeof plain.pixels[0]);
}
END_TEST

START_TEST(a_wide_character_stands_in_the_middle_of_two_cells)
{
    const Drawing narrow = draw(U'ｱ'), wide = draw(U'ア');

    ck_assert(!look_alike(wide, draw(' ')));
    for (size_t y = 0; y < CELL_HEIGHT; y++)
        ck_assert_mem_eq(&wide.pixels[y][CELL_WIDTH / 2], narrow.pixels[y],
                         CELL_WIDTH * sizeof(Pixel));
}
END_TEST

START_TEST(every_letter_and_digit_shows)
{
    const Drawing empty = draw(' ');

    for (utf8proc_int32_t point = ' '; point < 0x20000; point++)
        if (strchr("LN", utf8proc_category_string(point)[0]) && glyph_width((Glyph)point) == 1 &&
            look_alike(draw((Glyph)point), empty))
            ck_abort_msg("U+%04X is blank", (unsigned)point);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_shape_covers_just_its_pixels, 0, COUNT_OF(shapes));
    tcase_add_test(tests, a_cell_has_its_colours_and_a_shade_mixes_them);
    tcase_add_test(tests, plain_text_stands_out_from_a_light_backdrop);
    tcase_add_loop_test(tests, no_two_ascii_characters_look_alike_even_in_bold, 0, 2);
    tcase_add_test(tests, other_characters_get_a_likeness);
    tcase_add_test(tests, every_letter_and_digit_shows);
    tcase_add_test(tests, an_accent_is_added_above_its_letter);
    tcase_add_test(tests, a_wide_character_stands_in_the_middle_of_two_cells);
}
