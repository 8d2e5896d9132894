/* Each terminal gets the best that it can show, and nothing that it cannot. */
#include "support/pty_fixture.h"
#include "support/suite.h"

#include "base/ascii.h"
#include "base/maths.h"
#include "cells/view.h"

#include <regex.h>
#include <string.h>

typedef struct {
    ColorDepth depth;
    Repertoire repertoire;
} Richness;

static const struct {
    const char *term, *setting, *colors;
    Richness best;
} terminals[] = {
    {"TERM=xterm-256color", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=xterm", NULL, "auto", {DEPTH_8, REPERTOIRE_UNICODE}},
    {"TERM=tmux-256color", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=screen-256color", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=screen", NULL, "auto", {DEPTH_8, REPERTOIRE_UNICODE}},
    {"TERM=linux", NULL, "auto", {DEPTH_8, REPERTOIRE_CONSOLE}},
    {"TERM=screen.linux", NULL, "auto", {DEPTH_8, REPERTOIRE_CONSOLE}},
    {"TERM=rxvt-unicode-256color", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=putty-256color", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=vt100", NULL, "auto", {DEPTH_MONO, REPERTOIRE_ASCII}},
    {"TERM=xterm-never-heard-of", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM", NULL, "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=xterm-256color", "LANG=C", "auto", {DEPTH_256, REPERTOIRE_ASCII}},
    {"TERM=xterm-256color", "LC_ALL=xx_XX.UTF-8", "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=xterm-256color", "COLORTERM=truecolor", "auto", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=xterm-256color", "NO_COLOR=1", "auto", {DEPTH_MONO, REPERTOIRE_UNICODE}},
    {"TERM=xterm-256color", "NO_COLOR=1", "16", {DEPTH_16, REPERTOIRE_UNICODE}},
    {"TERM=xterm", NULL, "256", {DEPTH_256, REPERTOIRE_UNICODE}},
    {"TERM=xterm", NULL, "true", {DEPTH_TRUE, REPERTOIRE_UNICODE}},
};

static size_t depth_of(Ink ink)
{
    if (!ink_is_indexed(ink))
        return ink == INK_DEFAULT ? DEPTH_MONO : DEPTH_TRUE;
    if (ink_index(ink) < 16)
        return ink_index(ink) < 8 ? DEPTH_8 : DEPTH_16;
    return DEPTH_256;
}

static Richness richness_shown(Pty *pty)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    Richness most = {0};

    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++) {
        most.depth = larger(most.depth, depth_of(cell->foreground));
        most.depth = larger(most.depth, depth_of(cell->background));
        most.repertoire = larger(most.repertoire, (cell->glyph >= 0x80) + (cell->glyph >= 0x2800));
    }
    return most;
}

static size_t count_matches(const Pty *pty, const char *pattern)
{
    regex_t expression;
    regmatch_t match;
    size_t count = 0;

    ck_assert_int_eq(regcomp(&expression, pattern, REG_EXTENDED), 0);
    for (const char *rest = pty_output(pty)->bytes; regexec(&expression, rest, 1, &match, 0) == 0;
         rest += match.rm_eo)
        count++;
    regfree(&expression);
    return count;
}

START_TEST(a_terminal_gets_its_best_and_nothing_harmful)
{
    Pty *pty = pty_start_playing(
        (PtyOptions){.argv = CINDERS(BUSY_SCENE, "--colors", terminals[_i].colors),
                     .environment = WORDS(terminals[_i].term, terminals[_i].setting)});

    pty_type(pty, "?");
    pty_wait_for(pty, "Ctrl-L");
    pty_wait_for_motion(pty);
    ck_assert_int_eq(richness_shown(pty).depth, terminals[_i].best.depth);
    ck_assert_int_eq(richness_shown(pty).repertoire, terminals[_i].best.repertoire);
    ck_assert_uint_eq(count_matches(pty, "\033\\[H\033\\[2?J"), 1);
    pty_type(pty, "q");
    pty_wait_for_exit(pty);

    /* REP, a palette change, a clear of the scrollback, a reset, or terminfo's padding. */
    ck_assert_uint_eq(count_matches(pty, "\033(\\[[0-9]*b|](4|104|P|R)|\\[3J|c)|\\$<[0-9]+>"), 0);
    ck_assert_uint_eq(screen_lit_cells(pty_screen(pty)), 0);
    pty_assert_ends(pty, 0);
}
END_TEST

static const struct {
    const char *setting, *colors, *name, *model;
    ColorDepth depth;
} identified[] = {
    {NULL, "auto", NULL, "0;136;0", DEPTH_256}, /* PuTTY */
    {NULL, "auto", "XTerm(379)", "19;379;0", DEPTH_256},
    {"TERM=screen", "auto", NULL, "84;0;0", DEPTH_256}, /* tmux */
    {"TERM=screen", "auto", NULL, "83;40900;0", DEPTH_8},
    {NULL, "8", NULL, "0;136;0", DEPTH_8},
    {NULL, "auto", NULL, "83;40900;0", DEPTH_8},
    {"NO_COLOR=1", "auto", NULL, "0;136;0", DEPTH_MONO},
};

START_TEST(a_terminal_that_says_what_it_is_gets_the_colours_that_it_has)
{
    Pty *pty = pty_start_playing(
        (PtyOptions){.argv = CINDERS(BUSY_SCENE, "--colors", identified[_i].colors),
                     .environment = WORDS("TERM=xterm", identified[_i].setting),
                     .name = identified[_i].name,
                     .model = identified[_i].model});

    pty_type(pty, "?");
    pty_wait_for(pty, "Ctrl-L");
    pty_wait_for_motion(pty);
    ck_assert_int_eq(richness_shown(pty).depth, identified[_i].depth);

    const bool is_gnu_screen = starts_with(identified[_i].model, "83;");

    ck_assert_uint_eq(pty_count_sent(pty, "\033]11;?"), !is_gnu_screen);
    pty_quit(pty);
}
END_TEST

START_TEST(a_dumb_terminal_gets_an_error_and_no_escape_sequence)
{
    Pty *pty = pty_start(&(PtyOptions){.environment = WORDS("TERM=dumb"), .cols = 200});

    pty_wait_for_exit(pty);
    ck_assert(pty_shows(pty, "cinders: TERM=dumb: ") && pty_shows(pty, "--print"));
    ck_assert_uint_eq(pty_count_sent(pty, "\033"), 0);
    pty_assert_ends(pty, 1);
}
END_TEST

static size_t cells_on_own_background(Pty *pty)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += grid->cells[i].background == INK_DEFAULT;
    return count;
}

START_TEST(a_light_background_is_painted_over)
{
    Pty *pty = pty_start_playing((PtyOptions){.background = "rgb:fdfd/f6f6/e3e3"});

    PTY_WAIT_UNTIL(pty, cells_on_own_background(pty) == 0);
    pty_quit(pty);
}
END_TEST

START_TEST(a_dark_background_or_one_asked_for_is_kept)
{
    static const char *const asked[] = {"auto", "terminal", "#002b36"};
    Pty *pty = pty_start_playing(
        (PtyOptions){.argv = CINDERS(BUSY_SCENE, "--background", asked[_i]),
                     .background = _i == 1 ? "rgb:ffff/ffff/ffff" : "rgb:0000/2b2b/3636"});

    pty_wait_for_motion(pty);
    PTY_WAIT_UNTIL(pty, cells_on_own_background(pty) > 80 * 24 / 2);
    pty_quit(pty);
}
END_TEST

START_TEST(frames_are_synchronised_only_where_the_terminal_can)
{
    Pty *pty = pty_start_playing((PtyOptions){.synchronises = _i});

    pty_wait_for_motion(pty);
    pty_type(pty, "q");
    pty_wait_for_exit(pty);
    ck_assert_int_eq(pty_count_sent(pty, "\033[?2026h") > 0, _i);
    ck_assert_uint_eq(pty_count_sent(pty, "\033[?2026l"), pty_count_sent(pty, "\033[?2026h") + 1);
    pty_assert_ends(pty, 0);
}
END_TEST

/* From version 3.7, tmux claims to support this, but then sends whole rows or the whole pane for
 * each frame. */
START_TEST(frames_are_never_synchronised_in_tmux)
{
    Pty *pty = pty_start_playing(
        (PtyOptions){.synchronises = true, .name = _i ? "tmux 3.7c" : NULL, .model = "84;0;0"});

    pty_wait_for_motion(pty);
    ck_assert_uint_eq(pty_count_sent(pty, "\033[?2026h"), 0);
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *term, *setting, *name, *model;
    bool sextants;
} drawers[] = {
    {"TERM=alacritty", NULL, NULL, "0;2501;1", true},
    {"TERM=alacritty", NULL, NULL, "0;1900;1", false},
    {"TERM=xterm-256color", NULL, NULL, "0;2501;1", false}, /* another user of its library */
    {"TERM=alacritty", "TERM_PROGRAM=zed", NULL, "0;2501;1", false},
    {"TERM=alacritty", NULL, "Zellij(4301)", "0;4301;1", false},
    {"TERM=xterm-256color", NULL, NULL, "65;7006;1", true}, /* VTE */
    {"TERM=xterm-256color", NULL, NULL, "65;10203;0", false},
};

START_TEST(sextants_go_only_to_a_terminal_that_surely_draws_them)
{
    Pty *pty = pty_start(&(PtyOptions){.argv = CINDERS("bubbles", "--seed", "1"),
                                       .environment = WORDS(drawers[_i].term, drawers[_i].setting),
                                       .name = drawers[_i].name,
                                       .model = drawers[_i].model});

    PTY_WAIT_UNTIL(pty, pty_output(pty)->length > 30000);
    ck_assert_int_eq(pty_count_sent(pty, "\xf0\x9f\xac") > 0, drawers[_i].sextants);
    pty_quit(pty);
}
END_TEST

/* Emacs's terminal prints any other control character, and not every terminal has a reverse index.
 * The first frame erases whatever the earlier queries printed. */
START_TEST(the_encoder_sends_only_what_every_ansi_terminal_knows)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("fire", "--painter", "ansi"),
                                              .environment = WORDS("TERM=eterm-color")});

    PTY_WAIT_UNTIL(pty, pty_output(pty)->length > 50000);

    const char *frames = strstr(pty_output(pty)->bytes, "\033[H\033[J");

    for (const char *byte = frames; byte[0] && byte[1]; byte++)
        if (*byte == '\033')
            ck_assert(byte[1] == '[' &&
                      strchr("ABCDHJmnc", byte[2 + strspn(byte + 2, "0123456789;")]));
        else if ((unsigned char)*byte < ' ')
            ck_assert_msg(strchr("\n\b\r", *byte), "control character %d", *byte);
    pty_quit(pty);
}
END_TEST

START_TEST(a_blanker_asks_nothing_and_sets_no_mode_but_the_cursor)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("--blanker", BUSY_SCENE)});

    ck_assert_uint_eq(count_matches(pty, "\033(]|\\[[0-9]*[nc]|\\[\\?[0-9]{4})"), 0);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_terminal_gets_its_best_and_nothing_harmful, 0,
                        COUNT_OF(terminals));
    tcase_add_loop_test(tests, a_terminal_that_says_what_it_is_gets_the_colours_that_it_has, 0,
                        COUNT_OF(identified));
    tcase_add_test(tests, a_dumb_terminal_gets_an_error_and_no_escape_sequence);
    tcase_add_test(tests, a_light_background_is_painted_over);
    tcase_add_loop_test(tests, a_dark_background_or_one_asked_for_is_kept, 0, 3);
    tcase_add_loop_test(tests, frames_are_synchronised_only_where_the_terminal_can, 0, 2);
    tcase_add_loop_test(tests, frames_are_never_synchronised_in_tmux, 0, 2);
    tcase_add_loop_test(tests, sextants_go_only_to_a_terminal_that_surely_draws_them, 0,
                        COUNT_OF(drawers));
    tcase_add_test(tests, the_encoder_sends_only_what_every_ansi_terminal_knows);
    tcase_add_test(tests, a_blanker_asks_nothing_and_sets_no_mode_but_the_cursor);
}
