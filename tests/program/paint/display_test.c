/* Both painters, and the change from one to the other, against libvterm. */
#include "support/random_frames.h"
#include "support/suite.h"

#include "base/maths.h"
#include "paint/display.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COLS = 41, ROWS = 13, PLENTY = 1 << 20 };

static const struct {
    const char *name;
    ColorDepth depth;
} terminals[] = {
    {"xterm-256color", DEPTH_256},
    {"tmux-256color", DEPTH_256},
    {"screen-256color", DEPTH_16},
    {"xterm", DEPTH_8},
    {"screen", DEPTH_8},
    {"xterm", DEPTH_MONO},
    {"linux", DEPTH_8},
    {"xterm-16color", DEPTH_16},
    {"rxvt-unicode-256color", DEPTH_256},
    {"vt100", DEPTH_MONO},
};

static Capabilities capabilities;
static Display display;
static Grid frame;
static Screen *screen;
static Random dice;

static void begin(const char *name, ColorDepth depth)
{
    Error error;

    setenv("TERM", name, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    ck_assert(capabilities_find(&capabilities, STDOUT_FILENO, &error));
    ck_assert(grid_resize(&frame, COLS, ROWS));
    screen = screen_open(COLS, ROWS);
    ck_assert(display_open(&display, &capabilities, depth, PAINTER_NCURSES, &error));
}

static void end(void)
{
    display_close(&display);
}

static void assert_comes_to_show_frame(size_t allowance)
{
    for (bool complete = false; !complete;) {
        complete = display_update(&display, &frame, allowance);
        screen_feed(screen, display.bytes.bytes, display.bytes.length);
    }
    ck_assert_uint_eq(screen_differences(screen, &frame), 0);
}

/* ncurses takes pains not to write in the last cell of some terminals. */
static void clear_corner(void)
{
    for (size_t col = frame.cols - smaller(frame.cols, 2); col < frame.cols; col++)
        grid_put(&frame, col, frame.rows - 1, cell_blank(INK_DEFAULT));
}

START_TEST(ncurses_paints_each_frame_as_it_is)
{
    begin(terminals[_i].name, terminals[_i].depth);
    for (int i = 0; i < 100; i++) {
        random_frames_fill(&frame, &dice, terminals[_i].depth, 30);

        clear_corner();
        assert_comes_to_show_frame(i % 25 ? PLENTY : 200);
    }
    ck_assert_int_eq(display.painter->kind, PAINTER_NCURSES);
}
END_TEST

/* Under a tight allowance, so that the changes are of every kind that the budget makes. */
START_TEST(both_painters_give_the_same_screen_for_the_same_changes)
{
    begin(terminals[_i].name, terminals[_i].depth);

    Painter *painters[] = {display.painter, ansi_painter_open()};
    Screen *screens[] = {screen, screen_open(COLS, ROWS)};
    Budget *budget = budget_open(COLS, ROWS);

    ck_assert_int_eq(painters[0]->kind, PAINTER_NCURSES);
    for (size_t n = 0; n < 2; n++)
        ck_assert(painters[n]->reset(painters[n], COLS, ROWS));
    for (size_t i = 0; i < 300; i++) {
        random_frames_fill(&frame, &dice, terminals[_i].depth, 1 + i % 7 * 60);
        clear_corner();

        const Update update = budget_spend(budget, painters[i % 2], &frame, i % 3 ? 2500 : PLENTY);

        for (size_t n = 0; n < 2; n++) {
            buffer_clear(&display.bytes);
            ck_assert(painters[n]->paint(painters[n], &update, &display.bytes));
            screen_feed(screens[n], display.bytes.bytes, display.bytes.length);
        }
        if (update.ordered < update.count) /* otherwise half of a wide glyph may be left over */
            ck_assert_uint_eq(screen_differences(screens[0], screen_grid(screens[1])), 0);
    }
    budget_close(budget);
    painters[1]->close(painters[1]);
    screen_close(screens[1]);
}
END_TEST

START_TEST(ncurses_keeps_nothing_from_before_a_resize)
{
    static const size_t sizes[][2] = {{30, 9}, {50, 20}, {50, 20}, {2, 7}, {9, 1}, {1, 1}, {30, 9}};

    begin("xterm-256color", DEPTH_256);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const size_t cols = sizes[i][0];
        const size_t rows = sizes[i][1];

        ck_assert(grid_resize(&frame, cols, rows));
        screen_resize(screen, cols, rows);
        display_forget(&display);
        for (int round = 0; round < 20; round++) {
            random_frames_fill(&frame, &dice, DEPTH_256, 10);
            clear_corner();
            assert_comes_to_show_frame(PLENTY);
        }
    }
    ck_assert_int_eq(display.painter->kind, PAINTER_NCURSES);
}
END_TEST

START_TEST(ncurses_shows_more_than_255_pairs_at_once)
{
    begin("xterm-256color", DEPTH_256);
    for (size_t i = 0; i < COLS * ROWS - 1; i++)
        frame.cells[i] = (Cell){.glyph = '#',
                                .foreground = ink_indexed((uint8_t)i),
                                .background = ink_indexed((uint8_t)(100 + i / 256))};
    assert_comes_to_show_frame(PLENTY);
    ck_assert_int_eq(display.painter->kind, PAINTER_NCURSES);
}
END_TEST

static void paint_pair(Ink foreground, Ink background)
{
    frame.cells[0] = (Cell){.glyph = '#', .foreground = foreground, .background = background};
    ck_assert(display_update(&display, &frame, PLENTY));
    ck_assert_int_eq(display.painter->kind, PAINTER_NCURSES);
}

START_TEST(ncurses_sets_both_colours_in_one_sequence)
{
    begin("xterm-256color", DEPTH_256);
    paint_pair(ink_indexed(208), ink_indexed(17));
    ck_assert_ptr_nonnull(strstr(display.bytes.bytes, "\033[38;5;208;48;5;17m#"));
}
END_TEST

/* Its bright colours are the dark ones in bold. */
START_TEST(a_terminal_that_sets_colours_in_its_own_way_is_sent_its_own_sequences)
{
    begin("linux-16color", DEPTH_16);
    paint_pair(ink_indexed(9), INK_DEFAULT);
    ck_assert_ptr_nonnull(strstr(display.bytes.bytes, "\033[31;1m"));
}
END_TEST

/* A command that is run later would inherit it. */
START_TEST(the_variable_terminfo_is_left_as_it_was)
{
    if (_i)
        setenv("TERMINFO", "/nonexistent", 1);
    else
        unsetenv("TERMINFO");
    begin("xterm-256color", DEPTH_256);
    ck_assert_pstr_eq(getenv("TERMINFO"), _i ? "/nonexistent" : NULL);
}
END_TEST

START_TEST(the_encoder_takes_over_unseen)
{
    begin("xterm-256color", DEPTH_256);
    random_frames_fill(&frame, &dice, DEPTH_256, 1000);
    assert_comes_to_show_frame(PLENTY);
    ck_assert(display_use_ansi(&display));
    ck_assert(display_update(&display, &frame, PLENTY));
    ck_assert_uint_eq(display.bytes.length, 0);
    random_frames_fill(&frame, &dice, DEPTH_256, 100);
    assert_comes_to_show_frame(400);
}
END_TEST

/* By ncurses if the C library knows their width, and otherwise by the encoder. */
START_TEST(octants_are_shown_whatever_the_c_library_knows)
{
    begin("xterm-256color", DEPTH_256);
    for (size_t i = 0; i < 230; i++)
        frame.cells[i] = (Cell){.glyph = 0x1cd00 + i, .foreground = ink_indexed(208)};
    assert_comes_to_show_frame(PLENTY);
}
END_TEST

/* xterm would keep a sliver of the block. */
START_TEST(a_block_and_a_dark_blank_never_come_in_one_run)
{
    const Cell block = {.glyph = U'▒', .foreground = _i < 2 ? ink_indexed(208) : INK_DEFAULT};

    begin("xterm-256color", _i < 2 ? DEPTH_256 : DEPTH_MONO);
    if (_i == 1)
        display_use_ansi(&display);
    for (int round = 0; round < 20; round++) {
        for (size_t i = 0; i < COLS * ROWS; i++)
            frame.cells[i] = random_index(&dice, 2) ? block : cell_blank(INK_DEFAULT);
        display_update(&display, &frame, PLENTY);
        ck_assert_ptr_null(strstr(display.bytes.bytes, "▒ "));
        ck_assert_ptr_null(strstr(display.bytes.bytes, " ▒"));
    }
}
END_TEST

START_TEST(the_last_cell_is_shown_after_a_wide_glyph)
{
    begin(terminals[_i].name, terminals[_i].depth);
    grid_put(&frame, COLS - 3, ROWS - 1, (Cell){.glyph = U'火'});
    assert_comes_to_show_frame(PLENTY);
    grid_put(&frame, COLS - 1, ROWS - 1, (Cell){.glyph = '#'});
    assert_comes_to_show_frame(PLENTY);
}
END_TEST

/* Its entry has 32,767 pairs. */
START_TEST(the_encoder_finishes_a_frame_that_ncurses_has_too_few_pairs_for)
{
    begin("rxvt-unicode-256color", DEPTH_256);
    ck_assert_int_eq(display.painter->kind, PAINTER_NCURSES);
    ck_assert(grid_resize(&frame, 240, 150));
    screen_resize(screen, frame.cols, frame.rows);
    for (size_t i = 0; i < frame.cols * frame.rows; i++)
        frame.cells[i] = (Cell){.glyph = '#',
                                .foreground = ink_indexed((uint8_t)(16 + i % 240)),
                                .background = ink_indexed((uint8_t)(16 + i / 240))};
    assert_comes_to_show_frame(PLENTY);
    ck_assert_int_eq(display.painter->kind, PAINTER_ANSI);
}
END_TEST

START_TEST(each_painter_uses_the_allowance_and_keeps_to_it)
{
    enum { ALLOWANCE = 1500, FRAMES = 60 };
    size_t bytes = 0;

    begin("xterm-256color", DEPTH_256);
    if (_i)
        display_use_ansi(&display);
    for (int i = 0; i < FRAMES; i++) {
        for (size_t n = 0; n < COLS * ROWS; n++)
            frame.cells[n] =
                (Cell){.glyph = U'▀',
                       .foreground = ink_indexed((uint8_t)(16 + random_index(&dice, 40))),
                       .background = ink_indexed((uint8_t)(16 + n % 200))};
        display_update(&display, &frame, ALLOWANCE);
        bytes += display.bytes.length;
    }
    ck_assert((display.painter->kind == PAINTER_ANSI) == _i);
    ck_assert_double_eq_tol((double)bytes / FRAMES, 0.95 * ALLOWANCE, 0.1 * ALLOWANCE);
}
END_TEST

START_TEST(colours_that_terminfo_lacks_go_to_the_encoder)
{
    const ColorDepth depth = _i ? DEPTH_TRUE : DEPTH_256;

    begin("xterm", depth);
    random_frames_fill(&frame, &dice, depth, 300);
    assert_comes_to_show_frame(PLENTY);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, end);
    tcase_add_loop_test(tests, ncurses_paints_each_frame_as_it_is, 0,
                        sizeof terminals / sizeof *terminals);
    tcase_add_loop_test(tests, both_painters_give_the_same_screen_for_the_same_changes, 0,
                        sizeof terminals / sizeof *terminals);
    tcase_add_test(tests, ncurses_keeps_nothing_from_before_a_resize);
    tcase_add_test(tests, ncurses_shows_more_than_255_pairs_at_once);
    tcase_add_test(tests, octants_are_shown_whatever_the_c_library_knows);
    tcase_add_loop_test(tests, the_last_cell_is_shown_after_a_wide_glyph, 0, 2);
    tcase_add_loop_test(tests, a_block_and_a_dark_blank_never_come_in_one_run, 0, 3);
    tcase_add_test(tests, ncurses_sets_both_colours_in_one_sequence);
    tcase_add_test(tests, a_terminal_that_sets_colours_in_its_own_way_is_sent_its_own_sequences);
    tcase_add_loop_test(tests, the_variable_terminfo_is_left_as_it_was, 0, 2);
    tcase_add_test(tests, the_encoder_takes_over_unseen);
    tcase_add_test(tests, the_encoder_finishes_a_frame_that_ncurses_has_too_few_pairs_for);
    tcase_add_loop_test(tests, each_painter_uses_the_allowance_and_keeps_to_it, 0, 2);
    tcase_add_loop_test(tests, colours_that_terminfo_lacks_go_to_the_encoder, 0, 2);
}
