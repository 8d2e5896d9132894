/* The lean description, as ncurses reads it back. */
#include "support/suite.h"

#include "base/maths.h"
#include "paint/lean_terminfo.h"

#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *name;
    ColorDepth depth;
    bool suits;
} terminals[] = {
    {"xterm-256color", DEPTH_256, true}, {"tmux-256color", DEPTH_256, true},
    {"screen", DEPTH_8, true},           {"linux", DEPTH_8, true},
    {"xterm-16color", DEPTH_16, true},   {"vt100", DEPTH_MONO, true},
    {"xterm", DEPTH_256, false},         {"vt100", DEPTH_8, false},
    {"xterm-direct", DEPTH_8, false},    {"linux-16color", DEPTH_16, false},
    {"new", DEPTH_MONO, false},
};

START_TEST(it_suits_a_terminal_with_enough_colours_and_xterms_sequences)
{
    setenv("TERM", terminals[_i].name, 1);
    ck_assert(lean_terminfo_suits(terminals[_i].depth, STDOUT_FILENO) == terminals[_i].suits);
}
END_TEST

/* As infocmp lists them. */
static const struct {
    const char *name;
    int colors, pairs;
    bool erases_in_color;
} entries[] = {
    {"xterm-256color", 256, 65536, true},
    {"screen", 8, 64, false},
    {"vt100", -1, -1, false},
};

START_TEST(it_keeps_the_terminals_colours_and_leaves_out_what_is_costly)
{
    FILE *file = tmpfile();

    ck_assert_ptr_nonnull(file);
    setenv("TERM", entries[_i].name, 1);

    SCREEN *screen = lean_terminfo_newterm(file);

    ck_assert(screen || geteuid() == 0); /* some builds of ncurses ignore TERMINFO for root */
    if (screen) {
        ck_assert_int_eq(tigetnum("colors"), entries[_i].colors);
        ck_assert_int_eq(tigetnum("pairs"), entries[_i].pairs);
        ck_assert_int_eq(tigetflag("bce"), entries[_i].erases_in_color);
        ck_assert_pstr_eq(tigetstr("setab"), entries[_i].colors > 0 ? "\033[48;5;%p1%dm" : NULL);
        ck_assert_ptr_null(tigetstr("ind"));
        ck_assert_ptr_null(tigetstr("home"));
        endwin();
        delscreen(screen);
    }
    fclose(file);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_suits_a_terminal_with_enough_colours_and_xterms_sequences, 0,
                        COUNT_OF(terminals));
    tcase_add_loop_test(tests, it_keeps_the_terminals_colours_and_leaves_out_what_is_costly, 0,
                        COUNT_OF(entries));
}
