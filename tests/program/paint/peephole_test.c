/* Shortening ncurses's output, against libvterm. */
#include "support/random_frames.h"
#include "support/suite.h"

#include "base/maths.h"
#include "paint/peephole.h"

#include <locale.h>

enum { COLS = 40, ROWS = 4 };

static const struct {
    const char *written, *shortened;
} cases[] = {
    /* Styles are joined, and name only what changes. */
    {"\033[38;5;46m\033[48;5;22ma\033[38;5;47m\033[48;5;22mb\033[m",
     "\033[38;5;46;48;5;22ma\033[38;5;47mb\033[m"},
    {"\033[38;5;46m\033[48;5;22ma\033[39;49m\033[38;5;46mb\033[m",
     "\033[38;5;46;48;5;22ma\033[49mb\033[m"},
    {"\033[38;5;1m\033[48;5;12m\033[1ma\033[m", "\033[1;31;104ma\033[m"},
    {"\033[38:5:200ma\033[97m\033[42mb\033[0;1mc\033[0;10m",
     "\033[38;5;200ma\033[97;42mb\033[1;39;49mc\033[m"},

    /* A blank and an erasure show only the background. */
    {"\033[38;5;46ma\033[39;49m\033[m \033[38;5;46mb\033[m", "\033[38;5;46ma b\033[m"},
    {"\033[38;5;46m\033[48;5;22m\033[K\033[m", "\033[48;5;22m\033[K\033[m"},
    {"\033[44ma\033[39;49m\033[K", "\033[44ma\033[49m\033[K"},

    /* A move along a row is made relative, wherever the column is known. */
    {"\033[2;3Ha\033[2;5Hb\033[2;30Hc\033[3;35Hd", "\033[2;3Ha\033[Cb\033[24Cc\033[3;35Hd"},
    {"\033[2;1H火e\u0301⣿\033[6C\033[C\033[2;20Ha", "\033[2;1H火e\u0301⣿\033[15Ca"},
    {"\033[2;9Ha\033[2;3Hb", "\033[2;9Ha\033[2;3Hb"},
    {"a\033[1;9Hb", "a\033[1;9Hb"},
    {"\033[2;9Ha\r\033[2;20Hb", "\033[2;9Ha\r\033[2;20Hb"},
    {"\033[2;9Ha\033[3G\033[2;20Hb", "\033[2;9Ha\033[3G\033[2;20Hb"},

    /* Other escape sequences stay whole. */
    {"\033[31m\033(Ba\033[m", "\033(B\033[31ma\033[m"},

    /* A blank never follows a block in one run, nor does a dark one come before it. */
    {"▀ ▀", "▀\033[24m \033[24m▀"},
    {"\033[31m▀ ▀\033[m", "\033[31m▀\033[39m \033[31m▀\033[m"},
    {"\033[44m▀ ▀\033[m", "\033[44m▀\033[24m ▀\033[m"},
};

START_TEST(fewer_bytes_give_the_same_screen)
{
    Screen *screens[] = {screen_open(COLS, ROWS), screen_open(COLS, ROWS)};
    Buffer written = {0};
    Buffer out = {0};

    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    buffer_add_string(&written, cases[_i].written);
    peephole_shorten(&written, (Repaint){0}, &out);
    ck_assert_str_eq(out.bytes, cases[_i].shortened);

    /* The last character shows where the cursor is left, and in what colours. */
    buffer_add_string(&written, "#");
    buffer_add_string(&out, "#");
    screen_feed(screens[0], written.bytes, written.length);
    screen_feed(screens[1], out.bytes, out.length);
    ck_assert_uint_eq(screen_differences(screens[0], screen_grid(screens[1])), 0);
    buffer_free(&written);
    buffer_free(&out);
    screen_close(screens[0]);
    screen_close(screens[1]);
}
END_TEST

/* The top row is to show "ab c d", of which "a" and "d" are new. */
static const struct {
    const char *written, *shortened;
} gaps[] = {
    {"\033[1;1Hab c d", "\033[1;1Hab c d"},
    {"\033[1;1Ha\033[31mb c \033[md", "\033[1;1Ha\033[4Cd"},
    {"\033[1;1Hab \033[31mc\033[m\033[Cd", "\033[1;1Hab \033[2Cd"},
    {"\033[1;1Ha\033[31mb\033[m\033[1;6Hd", "\033[1;1Ha\033[4Cd"},
    {"\033[1;1Ha\033[31mb\033[m\033[K", "\033[1;1Ha\033[C\033[K"},

    /* What is not as expected, or in an unknown place, stays. */
    {"\033[1;1Ha\033[31mx\033[m", "\033[1;1Ha\033[31mx\033[m"},
    {"a\033[31mb\033[m", "a\033[31mb\033[m"},
};

START_TEST(unchanged_cells_are_stepped_over_unless_they_are_cheap_to_type)
{
    const char row[] = "ab c d";
    Grid shown = {0};
    Buffer written = {0};
    Buffer out = {0};

    ck_assert(grid_resize(&shown, strlen(row), 1));
    for (size_t col = 0; col < shown.cols; col++)
        grid_at(&shown, col, 0)->glyph = (Glyph)row[col];
    for (size_t col = 1; col + 1 < shown.cols; col++)
        cell_set_remove(&shown.changed, col, 0);
    buffer_add_string(&written, gaps[_i].written);
    peephole_shorten(&written, (Repaint){&shown, &shown.changed}, &out);
    ck_assert_str_eq(out.bytes, gaps[_i].shortened);
    buffer_free(&written);
    buffer_free(&out);
    grid_free(&shown);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, unchanged_cells_are_stepped_over_unless_they_are_cheap_to_type, 0,
                        COUNT_OF(gaps));
    tcase_add_loop_test(tests, fewer_bytes_give_the_same_screen, 0, COUNT_OF(cases));
}
