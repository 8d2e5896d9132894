/* What a screen shows when there are too few bytes for all of it. */
#include "support/random_frames.h"
#include "support/suite.h"

#include "term/budget.h"

#include <string.h>

enum { COLS = 60, ROWS = 20, PLENTY = 1 << 20, TIGHT = 600, WHITE = 231, DARK_GREY = 232 };

static Grid frame;
static Buffer out;
static Screen *screen;
static Budget *budget;
static Random dice;

static void start(void)
{
    ck_assert(grid_resize(&frame, COLS, ROWS));
    screen = screen_open(COLS, ROWS);
    budget = budget_open(COLS, ROWS);
}

static Update spend(size_t allowance)
{
    buffer_clear(&out);

    const Update update = budget_spend(budget, ansi_painter(), &frame, allowance, &out);

    ck_assert_uint_le(out.length, allowance);
    screen_feed(screen, out.bytes ? out.bytes : "", out.length);
    return update;
}

static const Cell *shown_at(size_t col, size_t row)
{
    return grid_at(screen_grid(screen), col, row);
}

/* New bright noise in all but the last row: far more than a tight allowance covers. */
static void rage(void)
{
    for (size_t i = 0; i < COLS * (ROWS - 1); i++) {
        frame.cells[i].glyph = 0x2580;
        frame.cells[i].foreground = ink_indexed((uint8_t)(16 + random_index(&dice, 216)));
        frame.cells[i].background = ink_indexed((uint8_t)(16 + random_index(&dice, 216)));
    }
}

START_TEST(a_frame_that_stands_still_ends_up_exact_and_then_costs_nothing)
{
    for (int round = 0; round < 10; round++) {
        size_t frames = 0;

        for (int moving = 0; moving < 5; moving++) {
            random_frames_fill(&frame, &dice, (ColorDepth)_i, 200);
            spend(round % 2 ? TIGHT : PLENTY);
        }
        while (!spend(TIGHT).complete)
            ck_assert_uint_lt(++frames, 100);
        ck_assert_uint_eq(screen_differences(screen, &frame), 0);
        ck_assert_uint_eq(spend(PLENTY).count, 0);
    }
}
END_TEST

START_TEST(a_busy_picture_uses_its_allowance)
{
    size_t bytes = 0;

    for (int i = 0; i < 30; i++) {
        rage();
        spend(TIGHT);
        bytes += out.length;
    }
    ck_assert_uint_gt(bytes, 30 * TIGHT * 9 / 10);
}
END_TEST

START_TEST(text_comes_at_once_and_exactly_and_goes_at_once)
{
    const Cell letter = {'a', ink_indexed(DARK_GREY), ink_indexed(DARK_GREY + 1), false, true};

    rage();
    *grid_at(&frame, COLS - 1, ROWS - 1) = letter;
    spend(TIGHT);
    ck_assert(cell_equal(shown_at(COLS - 1, ROWS - 1), &letter));
    rage();
    *grid_at(&frame, COLS - 1, ROWS - 1) = cell_blank(INK_DEFAULT);
    spend(TIGHT);
    ck_assert_str_eq(screen_row(screen, ROWS - 1), "");
}
END_TEST

START_TEST(a_faint_ghost_goes_even_beside_a_busy_picture)
{
    *grid_at(&frame, 5, ROWS - 1) = (Cell){.glyph = 0x2801, .foreground = ink_indexed(DARK_GREY)};
    spend(PLENTY);
    ck_assert(spend(PLENTY).complete);
    *grid_at(&frame, 5, ROWS - 1) = cell_blank(INK_DEFAULT);
    for (int i = 0; shown_at(5, ROWS - 1)->glyph != ' '; i++) {
        ck_assert_int_lt(i, 10);
        rage();
        spend(TIGHT);
    }
}
END_TEST

START_TEST(no_part_of_the_screen_starves)
{
    size_t changes[ROWS] = {0};
    size_t total = 0;

    for (int i = 0; i < 200; i++) {
        rage();

        const Update update = spend(TIGHT);

        for (size_t n = 0; n < update.count; n++, total++)
            changes[update.changes[n].row]++;
    }
    for (size_t row = 0; row < ROWS - 1; row++)
        ck_assert_uint_gt(changes[row], total / ROWS / 2);
}
END_TEST

START_TEST(a_lone_spark_goes_before_a_dim_wash)
{
    grid_fill(&frame, cell_blank(ink_indexed(DARK_GREY)));
    *grid_at(&frame, 50, 15) = (Cell){0x2801, ink_indexed(WHITE), ink_indexed(DARK_GREY), 0, 0};
    spend(100);
    ck_assert_uint_eq(shown_at(50, 15)->glyph, 0x2801);
}
END_TEST

START_TEST(a_change_is_measured_from_the_backdrop)
{
    frame.backdrop = (Rgb){0x2e, 0x34, 0x40};
    *grid_at(&frame, 5, 5) = cell_blank(ink_exact((Rgb){0x31, 0x37, 0x43}));
    *grid_at(&frame, 9, 9) = cell_blank(ink_exact((Rgb){3, 3, 3}));
    spend(PLENTY);
    ck_assert_uint_eq(shown_at(5, 5)->background, INK_DEFAULT);
    ck_assert_uint_ne(shown_at(9, 9)->background, INK_DEFAULT);
}
END_TEST

START_TEST(a_change_too_small_to_see_is_skipped_with_no_limit)
{
    *grid_at(&frame, 9, 9) = cell_blank(ink_exact((Rgb){200, 100, 50}));
    ck_assert_uint_eq(spend(PLENTY).count, 1);
    *grid_at(&frame, 9, 9) = cell_blank(ink_exact((Rgb){201, 101, 50}));

    const Update update = spend(PLENTY);

    ck_assert(update.count == 0 && !update.complete);
}
END_TEST

START_TEST(a_colour_in_force_serves_for_its_near_neighbours)
{
    for (size_t col = 0; col < COLS; col++)
        *grid_at(&frame, col, 0) =
            (Cell){.glyph = '#', .foreground = ink_exact((Rgb){255, (uint8_t)(99 + col % 2), 0})};
    ck_assert_uint_eq(spend(PLENTY).count, COLS);
    ck_assert_uint_lt(out.length, COLS + 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_loop_test(tests, a_frame_that_stands_still_ends_up_exact_and_then_costs_nothing, 0,
                        DEPTH_TRUE + 1);
    tcase_add_test(tests, a_busy_picture_uses_its_allowance);
    tcase_add_test(tests, text_comes_at_once_and_exactly_and_goes_at_once);
    tcase_add_test(tests, a_faint_ghost_goes_even_beside_a_busy_picture);
    tcase_add_test(tests, no_part_of_the_screen_starves);
    tcase_add_test(tests, a_lone_spark_goes_before_a_dim_wash);
    tcase_add_test(tests, a_change_is_measured_from_the_backdrop);
    tcase_add_test(tests, a_change_too_small_to_see_is_skipped_with_no_limit);
    tcase_add_test(tests, a_colour_in_force_serves_for_its_near_neighbours);
}
