/* The colours that a GIF's patch is given. */
#include "record/color_table.h"

#include "base/maths.h"
#include "support/suite.h"

#include <stdlib.h>

static ColorTable table;

/* Over a row with that many shades of red and green: the most that a channel is missed by. */
static int worst_miss(size_t colors)
{
    Bitmap bitmap;
    int worst = 0;

    ck_assert(bitmap_create(&bitmap, colors, 1));
    for (size_t i = 0; i < colors; i++)
        bitmap.pixels[i] = (Pixel){{(uint8_t)i, (uint8_t)(i >> 8), 0}, 255};
    color_table_choose(&table, &bitmap);
    for (size_t i = 0; i < colors; i++) {
        const Rgb wanted = bitmap.pixels[i].color;
        uint8_t entry = 0;

        color_table_look_up(&table, &bitmap.pixels[i], 1, &entry);
        worst = max_int(worst, abs(table.entries[entry].r - wanted.r));
        worst = max_int(worst, abs(table.entries[entry].g - wanted.g));
    }
    bitmap_free(&bitmap);
    return worst;
}

START_TEST(colours_that_fit_are_exact)
{
    ck_assert_int_eq(worst_miss(COLOR_TABLE_MOST), 0);
}
END_TEST

/* An even grid of 255 over the square would miss by 8. */
START_TEST(more_colours_than_can_be_counted_are_all_served)
{
    ck_assert_int_le(worst_miss(1 << 16), 16);
    ck_assert_uint_eq(table.count, COLOR_TABLE_MOST);
}
END_TEST

START_TEST(a_clear_pixel_is_not_black)
{
    Pixel pixels[] = {{{0}, 255}, {{0}, 0}, {{0}, 255}};
    uint8_t entries[COUNT_OF(pixels)];

    color_table_choose(&table, &(Bitmap){COUNT_OF(pixels), 1, pixels});
    color_table_look_up(&table, pixels, COUNT_OF(pixels), entries);
    ck_assert_uint_eq(table.count, 1);
    ck_assert_mem_eq(entries, "\0\1\0", sizeof entries);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, colours_that_fit_are_exact);
    tcase_add_test(tests, more_colours_than_can_be_counted_are_all_served);
    tcase_add_test(tests, a_clear_pixel_is_not_black);
}
