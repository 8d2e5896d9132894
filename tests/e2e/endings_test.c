/* However the program ends, it restores the terminal, and no failure makes it hang. */
#include "support/pty_fixture.h"
#include "support/suite.h"

#include "base/maths.h"
#include "base/random.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define AFTER_A_PROMPT(setup) \
    WORDS("sh", "-c", setup "; exec \"$0\" \"$1\"", CINDERS_PATH, BUSY_SCENE)

/* Long enough that replies are always on their way. */
#define ROUND_TRIP 0.15

static const struct {
    const char *key;
    int signal, status;
} endings[] = {
    {"q", 0, 0},
    {"\034", 0, -SIGQUIT},
    {"", SIGINT, -SIGINT},
    {"", SIGTERM, -SIGTERM},
    {"", SIGHUP, -SIGHUP},
    {"", SIGSEGV, -SIGSEGV},
    {"", SIGABRT, -SIGABRT},
    {"", SIGUSR1, -SIGUSR1},
};

static Pty *start_after_a_prompt(void)
{
    return pty_start_playing((PtyOptions){.argv = AFTER_A_PROMPT("echo what was here"),
                                          .environment = WORDS("ASAN_OPTIONS=handle_segv=0"),
                                          .round_trip = ROUND_TRIP});
}

static void assert_screen_is_back(Pty *pty)
{
    ck_assert_str_eq(screen_row(pty_screen(pty), 0), "what was here");
    ck_assert_uint_eq(screen_lit_cells(pty_screen(pty)), strlen("whatwashere"));
    ck_assert_str_eq(pty_left_behind(pty), "");
}

/* Sends mouse reports as a terminal does, for as long as they are turned on. */
static bool ends_while_mouse_moves(Pty *pty)
{
    if (pty_mode(pty, 1003))
        pty_type(pty, "\033[<35;10;10M");
    return pty_has_ended(pty) || pty_is_stopped(pty);
}

START_TEST(an_ending_restores_everything_and_leaves_no_reply_for_the_shell)
{
    Pty *pty = start_after_a_prompt();

    pty_type(pty, endings[_i].key);
    pty_signal(pty, endings[_i].signal);
    PTY_WAIT_UNTIL(pty, ends_while_mouse_moves(pty));
    assert_screen_is_back(pty);
    pty_assert_ends(pty, endings[_i].status);
}
END_TEST

START_TEST(ctrl_c_quits)
{
    Pty *pty = start_after_a_prompt();

    pty_type(pty, "\003");
    pty_wait_for_exit(pty);
    assert_screen_is_back(pty);
    pty_close(pty);
}
END_TEST

START_TEST(suspending_restores_everything_and_fg_resumes)
{
    Pty *pty = start_after_a_prompt();

    for (int i = 0; i < 2; i++) {
        if (i == 0)
            pty_type(pty, "\032");
        else
            pty_signal(pty, SIGTSTP);
        PTY_WAIT_UNTIL(pty, ends_while_mouse_moves(pty));
        assert_screen_is_back(pty);
        pty_signal(pty, SIGCONT);
        pty_wait_for_motion(pty);
        ck_assert(pty_mode(pty, 1049) && pty_mode(pty, 1003) && !pty_mode(pty, 25));
    }
    pty_quit(pty);
}
END_TEST

START_TEST(in_the_background_it_waits_for_fg)
{
    Pty *pty = pty_start(&(PtyOptions){
        .argv = WORDS("bash", "--norc", "-ib"),
        .environment = WORDS("PS1=ready>", "cinders=" CINDERS_PATH, "scene=" BUSY_SCENE)});

    pty_type(pty, "\"$cinders\" \"$scene\" &\r");
    pty_wait_for(pty, "Stopped");
    ck_assert(!pty_mode(pty, 1049));
    pty_type(pty, "fg; echo status $?\r");
    PTY_WAIT_UNTIL(pty, pty_mode(pty, 1049));
    pty_wait_for_motion(pty);
    pty_type(pty, "q");
    pty_wait_for(pty, "status 0");
    pty_close(pty);
}
END_TEST

START_TEST(a_dropped_connection_ends_it_even_with_sighup_ignored)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = AFTER_A_PROMPT("trap '' HUP")});

    if (_i) {
        pty_type(pty, " ");
        pty_wait_for(pty, "Paused");
    }
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
}
END_TEST

/* Stops reading, and waits until the program can send no more. */
static void stall(Pty *pty)
{
    pty_set_stalled(pty, true);
    PTY_WAIT_UNTIL(pty, pty_stays_silent(pty, pty_pid(pty), 5));
}

START_TEST(sigterm_ends_it_while_output_is_stalled)
{
    Pty *pty =
        pty_start_playing((PtyOptions){.argv = CINDERS(BUSY_SCENE, "-b", _i ? "off" : "auto")});

    stall(pty);
    pty_signal(pty, SIGTERM);
    ck_assert_int_eq(pty_wait_for_exit(pty), -SIGTERM);
    pty_set_stalled(pty, false);
    pty_set_mute(pty, true);
    PTY_WAIT_UNTIL(pty, pty_has_ended(pty) && !pty_mode(pty, 1049));
    pty_assert_ends(pty, -SIGTERM);
}
END_TEST

START_TEST(it_plays_on_after_a_stall)
{
    Pty *pty =
        pty_start_playing((PtyOptions){.argv = CINDERS(BUSY_SCENE, "-b", _i ? "off" : "auto")});

    stall(pty);
    pty_set_stalled(pty, false);
    pty_type(pty, "i");
    pty_wait_for(pty, "Statistics");
    pty_quit(pty);
}
END_TEST

/* A screensaver ends at any key, so it shows whether a part was mistaken for a key. Longer gaps
 * between the parts are covered by input_test.c, on a simulated clock. */
START_TEST(a_split_reply_or_report_is_not_taken_for_keys)
{
    static const char *const parts[] = {"\033[", "0n",        "\033[0",       "n", "\033[<35;1",
                                        "0;10M", "\033]11;r", "gb:0/0/0\033", "\\"};
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("-s", BUSY_SCENE, "-b", "off")});

    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        pty_type(pty, parts[i]);
        pty_wait_until_read(pty);
        pty_wait_for_motion(pty);
    }
    pty_wait_for_motion(pty);
    ck_assert(pty_mode(pty, 1049));
    pty_quit(pty);
}
END_TEST

START_TEST(a_paste_that_ends_a_screensaver_never_reaches_the_shell)
{
    Pty *pty = pty_start_playing((PtyOptions){.argv = CINDERS("-s", BUSY_SCENE)});

    ck_assert(pty_mode(pty, 2004));
    pty_type(pty, "\033[200~");
    for (int i = 0; i < 20; i++) {
        for (int line = 0; line < 100; line++)
            pty_type(pty, "echo pasted\r");
        pty_wait_until_read(pty);
    }
    pty_type(pty, "\033[201~");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(any_size_plays)
{
    static const size_t sizes[][2] = {{1, 1}, {2, 50}, {300, 1}, {1000, 500}};
    const size_t cols = sizes[_i][0];
    const size_t rows = sizes[_i][1];
    Pty *pty = pty_start(&(PtyOptions){.argv = CINDERS(BUSY_SCENE), .cols = cols, .rows = rows});

    PTY_WAIT_UNTIL(pty, screen_lit_cells(pty_screen(pty)) > cols * rows / 1000);
    pty_quit(pty);
}
END_TEST

static bool fills(Pty *pty, size_t cols, size_t rows)
{
    const Grid *grid = screen_grid(pty_screen(pty));

    return grid_at(grid, cols - 1, rows / 2)->glyph != ' ' &&
           grid_at(grid, cols / 2, rows - 1)->glyph != ' ';
}

START_TEST(a_reported_size_of_nothing_is_taken_for_80_by_24)
{
    Pty *pty = pty_start_playing((PtyOptions){.unsized = true, .cols = 90, .rows = 30});

    PTY_WAIT_UNTIL(pty, fills(pty, 80, 24));
    ck_assert_str_eq(screen_row(pty_screen(pty), 24), "");
    pty_quit(pty);
}
END_TEST

START_TEST(after_a_storm_of_resizes_it_fills_the_last_size)
{
    Pty *pty = pty_start_playing((PtyOptions){.environment = WORDS("LINES=10", "COLUMNS=20")});
    Random random = {3};

    for (int i = 0; i < 200; i++) {
        const size_t cols = 1 + random_index(&random, 150);
        const size_t shown = pty_output(pty)->length;

        pty_resize(pty, cols, 1 + random_index(&random, 50));
        if (i % 4 == 0)
            PTY_WAIT_UNTIL(pty, pty_output(pty)->length > shown);
    }
    pty_resize(pty, 160, 52);
    PTY_WAIT_UNTIL(pty, fills(pty, 160, 52));
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_ending_restores_everything_and_leaves_no_reply_for_the_shell, 0,
                        COUNT_OF(endings));
    tcase_add_test(tests, ctrl_c_quits);
    tcase_add_test(tests, suspending_restores_everything_and_fg_resumes);
    tcase_add_test(tests, in_the_background_it_waits_for_fg);
    tcase_add_loop_test(tests, a_dropped_connection_ends_it_even_with_sighup_ignored, 0, 2);
    tcase_add_loop_test(tests, sigterm_ends_it_while_output_is_stalled, 0, 2);
    tcase_add_loop_test(tests, it_plays_on_after_a_stall, 0, 2);
    tcase_add_test(tests, a_split_reply_or_report_is_not_taken_for_keys);
    tcase_add_test(tests, a_paste_that_ends_a_screensaver_never_reaches_the_shell);
    tcase_add_loop_test(tests, any_size_plays, 0, 4);
    tcase_add_test(tests, a_reported_size_of_nothing_is_taken_for_80_by_24);
    tcase_add_test(tests, after_a_storm_of_resizes_it_fills_the_last_size);
}
