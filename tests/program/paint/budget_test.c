/* What a screen shows when there are too few bytes for all of it. */
#include "support/random_frames.h"
#include "support/suite.h"

#include "canvas/rgba.h"
#include "paint/budget.h"

#include <string.h>

enum { COLS = 60, ROWS = 20, PLENTY = 1 << 20, TIGHT = 600, WHITE = 231, DARK_GREY = 232 };

static Grid frame;
static Buffer out;
static Screen *screen;
static Budget *budget;
static Painter *painter;
static Random dice;

static void start(void)
{
    ck_assert(grid_resize(&frame, COLS, ROWS));
    screen = screen_open(COLS, ROWS);
    budget = budget_open(COLS, ROWS);
    painter = ansi_painter_open();
    ck_assert(painter->reset(painter, COLS, ROWS));
}

static Update spend(size_t allowance)
{
    buffer_clear(&out);

    const Update update = budget_spend(budget, painter, &frame, allowance);

    ck_assert(painter->paint(painter, &update, &out));
    budget_note_bytes(budget, out.length);
    ck_assert_uint_le(out.length, allowance * 3 / 2); /* one frame keeps to it only by estimate */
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
    ck_assert_uint_lt(bytes, 30 * TIGHT * 21 / 20);
}
END_TEST

START_TEST(text_comes_at_once_and_exactly_and_goes_at_once)
{
    const Cell letter = {'a', ink_indexed(DARK_GREY), ink_indexed(DARK_GREY + 1), .urgent = true};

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
    *grid_at(&frame, 50, 15) =
        (Cell){0x2801, ink_indexed(WHITE), ink_indexed(DARK_GREY), .bold = false};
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

START_TEST(each_colour_is_set_once_a_frame)
{
    size_t settings = 0;

    for (size_t i = 0; i < COLS * ROWS; i += 3)
        frame.cells[i] = (Cell){.glyph = '#', .foreground = ink_indexed(i % 2 ? 196 : 46)};
    ck_assert(spend(PLENTY).complete);
    for (const char *at = out.bytes; (at = strstr(at, "38;5;")); at++)
        settings++;
    ck_assert_uint_eq(settings, 2);
    ck_assert_uint_eq(screen_differences(screen, &frame), 0);
}
END_TEST

/* Its cells are all alike, so at any one price either all of them are worth their bytes or none. */
START_TEST(an_even_wash_uses_a_small_allowance_in_every_frame)
{
    for (int i = 0; i < 4; i++) {
        grid_fill(&frame, cell_blank(ink_indexed((uint8_t)(252 + i))));
        spend(TIGHT / 2);
        ck_assert_uint_gt(out.length, TIGHT / 4);
    }
}
END_TEST

START_TEST(scarce_bytes_paint_a_grainy_wash_flat)
{
    for (size_t i = 0; i < COLS * ROWS; i++)
        frame.cells[i] = (Cell){U'▒', ink_indexed(WHITE), ink_indexed((uint8_t)(253 + i % 3)),
                                .solid = ink_indexed(255)};
    spend(COLS * ROWS * 3 / 2);

    /* In shades, the bytes would cover under half of it. */
    ck_assert_uint_gt(screen_lit_cells(screen), COLS * ROWS * 3 / 4);
}
END_TEST

START_TEST(a_dot_that_moves_is_sent_before_one_that_dims)
{
    *grid_at(&frame, 5, 5) = (Cell){.glyph = 0x2801, .foreground = ink_indexed(244)};
    *grid_at(&frame, 9, 9) = *grid_at(&frame, 5, 5);
    spend(PLENTY);
    grid_at(&frame, 5, 5)->glyph = 0x2802;
    grid_at(&frame, 9, 9)->foreground = ink_indexed(240);
    ck_assert_uint_eq(spend(PLENTY).count, 1);
    ck_assert_uint_eq(shown_at(5, 5)->glyph, 0x2802);
}
END_TEST

static Cell rounded_red(uint8_t index, float level)
{
    return (Cell){' ', .background = ink_indexed(index),
                  .source = rgba_to_565((Rgba){level / 255})};
}

/* The cube's reds 88 and 124 are at 135 and 175, so both are 20 from 155. */
START_TEST(a_colour_midway_between_two_inks_keeps_the_one_shown)
{
    *grid_at(&frame, 5, 5) = *grid_at(&frame, 9, 9) = rounded_red(88, 135);
    spend(PLENTY);
    *grid_at(&frame, 5, 5) = rounded_red(124, 155);
    *grid_at(&frame, 9, 9) = rounded_red(124, 175);
    spend(PLENTY);
    ck_assert_uint_eq(shown_at(5, 5)->background, ink_indexed(88));
    ck_assert_uint_eq(shown_at(9, 9)->background, ink_indexed(124));
}
END_TEST

START_TEST(cells_nearby_are_reached_by_control_characters_and_spaces)
{
    const Cell star = {.glyph = '*', .foreground = ink_indexed(WHITE)};

    *grid_at(&frame, 30, 10) = *grid_at(&frame, 32, 10) = star;
    *grid_at(&frame, 33, 11) = *grid_at(&frame, 32, 13) = *grid_at(&frame, 0, 14) = star;
    spend(PLENTY);
    ck_assert_str_eq(out.bytes, "\033[11;31H\033[0;38;5;231m* *\n*\n\n\b\b*\n\r*");
}
END_TEST

START_TEST(a_new_background_keeps_the_foreground_in_force_if_it_can)
{
    *grid_at(&frame, 1, 1) = (Cell){'#', ink_indexed(WHITE), .background = ink_indexed(20)};
    *grid_at(&frame, 1, 8) = (Cell){'#', ink_indexed(200), .background = ink_indexed(21)};
    *grid_at(&frame, 1, 15) = (Cell){'#', ink_indexed(WHITE), .background = ink_indexed(22)};
    ck_assert(spend(PLENTY).complete);
    ck_assert_ptr_nonnull(strstr(out.bytes, "\033[48;5;22m"));
    ck_assert_uint_eq(screen_differences(screen, &frame), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_test(tests, a_colour_midway_between_two_inks_keeps_the_one_shown);
    tcase_add_test(tests, cells_nearby_are_reached_by_control_characters_and_spaces);
    tcase_add_test(tests, a_new_background_keeps_the_foreground_in_force_if_it_can);
    tcase_add_test(tests, each_colour_is_set_once_a_frame);
    tcase_add_test(tests, scarce_bytes_paint_a_grainy_wash_flat);
    tcase_add_test(tests, an_even_wash_uses_a_small_allowance_in_every_frame);
    tcase_add_test(tests, a_dot_that_moves_is_sent_before_one_that_dims);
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
