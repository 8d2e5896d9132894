/* Where the logo, the clock and the message stand, at any size and with any places. */
#include "base/maths.h"
#include "cells/view_options.h"
#include "overlay/layout.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define LOGO "+----------------+\n|      logo      |\n+----------------+\n"

static OverlayLayout layout;

static void close_layers(void)
{
    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++)
        overlay_layer_close(&layout.layers[slot]);
}

static void give(const char *logo, const char *clock, const char *message)
{
    Error error;

    if (logo)
        overlay_layer_take(&layout.layers[SLOT_LOGO],
                           source_from_logo(logo, strlen(logo), TEXT_CENTRED, &error));
    if (clock)
        overlay_layer_take(&layout.layers[SLOT_CLOCK], source_from_message(clock, &error));
    if (message)
        overlay_layer_take(&layout.layers[SLOT_MESSAGE], source_from_message(message, &error));
}

static void arrange(size_t cols, size_t rows, Box picture)
{
    const ScreenInfo screen = {
        cols, rows, 0.5F, DEPTH_TRUE, REPERTOIRE_UNICODE, INK_DEFAULT, .draws_sextants = false};
    const View view = view_options_apply(&(ViewOptions){0}, &screen);

    overlay_layout_arrange(&layout, &view, picture);
}

static bool are_apart(Box a, Box b)
{
    return a.rows == 0 || b.rows == 0 || a.col + a.cols <= b.col || b.col + b.cols <= a.col ||
           a.row + a.rows <= b.row || b.row + b.rows <= a.row;
}

static void assert_on_screen_and_apart(int cols, int rows)
{
    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Box box = layout.boxes[slot];

        ck_assert(box.rows > 0 || !layout.layers[slot].source);
        ck_assert(box.col >= 0 && box.row >= 0 && box.col + box.cols <= cols &&
                  box.row + box.rows <= rows);
        for (OverlaySlot other = 0; other < slot; other++)
            ck_assert_msg(are_apart(box, layout.boxes[other]), "places %d %d %d",
                          layout.places[SLOT_LOGO], layout.places[SLOT_CLOCK],
                          layout.places[SLOT_MESSAGE]);
    }
}

START_TEST(no_two_overlap_whatever_their_places)
{
    give(LOGO, "12:34", "Back soon");
    layout.places[SLOT_LOGO] = (ScreenAnchor)_i;
    for (ScreenAnchor clock = 0; clock <= ANCHOR_DRIFT; clock++)
        for (ScreenAnchor message = 0; message <= ANCHOR_DRIFT; message++) {
            layout.places[SLOT_CLOCK] = clock;
            layout.places[SLOT_MESSAGE] = message;
            arrange(80, 24, (Box){0});
            assert_on_screen_and_apart(80, 24);
        }
}
END_TEST

START_TEST(each_place_is_where_its_name_says)
{
    static const int cols[] = {2, 31, 60}, rows[] = {1, 10, 20};

    give(LOGO, NULL, NULL);
    layout.places[SLOT_LOGO] = (ScreenAnchor)(ANCHOR_TOP_LEFT + _i);
    arrange(80, 24, (Box){0});
    ck_assert_int_eq(layout.boxes[SLOT_LOGO].col, cols[_i % 3]);
    ck_assert_int_eq(layout.boxes[SLOT_LOGO].row, rows[_i / 3]);
}
END_TEST

static const Box picture_boxes[] = {
    {10, 2, 60, 12}, {10, 12, 60, 12}, {0, 0, 40, 24}, {0, 0, 80, 22}};

START_TEST(the_unplaced_keep_clear_of_the_scenes_picture)
{
    give(NULL, "12:34", NULL);
    arrange(80, 24, picture_boxes[_i]);
    assert_on_screen_and_apart(80, 24);
    ck_assert(are_apart(layout.boxes[SLOT_CLOCK], picture_boxes[_i]));
}
END_TEST

START_TEST(the_clock_stays_large_beside_a_tall_logo)
{
    give("|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n|\n", "12:34", NULL);
    arrange(80, 24, (Box){0});
    assert_on_screen_and_apart(80, 24);
    ck_assert_int_eq(layout.boxes[SLOT_LOGO].rows, 21);
    ck_assert_int_ge(layout.boxes[SLOT_CLOCK].rows, 4);
}
END_TEST

static const struct {
    int cols, rows;
    ScreenAnchor clock;
} tight[] = {
    {80, 5, ANCHOR_AUTO}, {30, 5, ANCHOR_AUTO}, {30, 9, ANCHOR_AUTO}, {40, 10, ANCHOR_TOP}};

START_TEST(art_is_whole_before_any_letters_are_large)
{
    give(LOGO, "12:34", "Back soon");
    layout.places[SLOT_CLOCK] = tight[_i].clock;
    arrange((size_t)tight[_i].cols, (size_t)tight[_i].rows, (Box){0});
    assert_on_screen_and_apart(tight[_i].cols, tight[_i].rows);
    ck_assert_int_eq(layout.boxes[SLOT_LOGO].rows, 3);
}
END_TEST

START_TEST(a_changing_value_does_not_jump_between_sizes)
{
    static const char *const texts[] = {"9%", "load 100000%", "9%"};
    int rows[COUNT_OF(texts)];

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        give(NULL, NULL, texts[i]);
        arrange(80, 24, (Box){0});
        rows[i] = layout.boxes[SLOT_MESSAGE].rows;
    }
    ck_assert_int_lt(rows[1], rows[0]);
    ck_assert_int_eq(rows[2], rows[1]);
}
END_TEST

START_TEST(the_smallest_screens_show_what_they_can)
{
    give(LOGO, "12:34", "Back soon");
    for (size_t cols = 1; cols < 30; cols += 4)
        for (size_t rows = 1; rows < 9; rows++) {
            arrange(cols, rows, (Box){0});
            ck_assert_int_gt(layout.boxes[SLOT_LOGO].rows, 0);
        }
}
END_TEST

START_TEST(a_change_of_size_makes_no_jump_in_a_long_drift)
{
    const Box room = {0, 0, 80, 24};
    Drift drift = {0};
    const Box before = placement_drift(&drift, (Box){0, 0, 30, 5}, room, 86400);
    const Box after = placement_drift(&drift, (Box){0, 0, 31, 5}, room, 0);

    ck_assert_int_le(abs(after.col - before.col), 1);
}
END_TEST

START_TEST(the_unplaced_keep_clear_of_the_scenes_labels)
{
    const LabelBoxes labels = {{{44, 7, 35, 10}, {0, 0, 80, 4}}};

    give(NULL, "12:34", NULL);
    layout.labels = labels;
    arrange(80, 24, (Box){0});
    layout.labels = (LabelBoxes){0};
    assert_on_screen_and_apart(80, 24);
    ck_assert(are_apart(layout.boxes[SLOT_CLOCK], labels.boxes[0]));
    ck_assert(are_apart(layout.boxes[SLOT_CLOCK], labels.boxes[1]));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, close_layers);
    tcase_add_loop_test(tests, no_two_overlap_whatever_their_places, 0, ANCHOR_DRIFT + 1);
    tcase_add_loop_test(tests, each_place_is_where_its_name_says, 0, 9);
    tcase_add_loop_test(tests, the_unplaced_keep_clear_of_the_scenes_picture, 0,
                        COUNT_OF(picture_boxes));
    tcase_add_test(tests, the_clock_stays_large_beside_a_tall_logo);
    tcase_add_loop_test(tests, art_is_whole_before_any_letters_are_large, 0, COUNT_OF(tight));
    tcase_add_test(tests, a_changing_value_does_not_jump_between_sizes);
    tcase_add_test(tests, the_smallest_screens_show_what_they_can);
    tcase_add_test(tests, a_change_of_size_makes_no_jump_in_a_long_drift);
    tcase_add_test(tests, the_unplaced_keep_clear_of_the_scenes_labels);
}
