/* --inline plays below the prompt, and keeps both the text above it and anything that is typed. */
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

#include <signal.h>
#include <stdlib.h>

#define BUSY "cinders '" BUSY_SCENE "' "

static bool row_has_picture(Pty *pty, size_t row)
{
    return strstr(screen_row(pty_screen(pty), row), "\xe2") != NULL;
}

static void assert_picture_between(Pty *pty, const char *above, size_t first, size_t rows)
{
    ck_assert_str_eq(screen_row(pty_screen(pty), first - 1), above);
    for (size_t row = first; row < first + rows; row++)
        ck_assert(row_has_picture(pty, row));
    ck_assert_str_eq(screen_row(pty_screen(pty), first + rows), "after");
}

static const struct {
    const char *before, *option, *above;
    size_t first, rows;
} places[] = {
    {"echo above", "--inline", "above", 1, 12}, {"printf above", "--inline=3", "above", 1, 3},
    {"seq 20", "--inline=3", "20", 20, 3},      {"seq 40", "--inline=5", "40", 18, 5},
    {"seq 40", "--inline=1", "40", 22, 1},
};

START_TEST(it_scrolls_only_as_it_must_and_the_prompt_follows_its_last_frame)
{
    Buffer command = {0};

    buffer_format(&command, "%s; " BUSY "%s -t 0.3; printf after", places[_i].before,
                  places[_i].option);

    Pty *pty = tempdir_play(command.bytes);

    pty_wait_for_exit(pty);
    assert_picture_between(pty, places[_i].above, places[_i].first, places[_i].rows);
    pty_assert_ends(pty, 0);
    buffer_free(&command);
}
END_TEST

START_TEST(it_asks_nothing_sets_no_input_mode_and_takes_xterm_for_256_colours)
{
    static const char *const never[] = {"\033[5n", "\033[6n",  "\033[c",   "\033[>", "\033]",
                                        "$p",      "\033[?10", "\033[?20", "\033[H"};
    Pty *pty = tempdir_play("TERM=xterm " BUSY "--inline -t 0.3");

    pty_wait_for_exit(pty);
    for (size_t i = 0; i < COUNT_OF(never); i++)
        ck_assert_uint_eq(pty_count_sent(pty, never[i]), 0);
    ck_assert_uint_gt(pty_count_sent(pty, "38;5;"), 0);
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(what_is_typed_ends_it_and_reaches_the_shell)
{
    Pty *pty = tempdir_play(_i ? "read -r first; " BUSY "--inline; read -r line; echo \"<$line>\""
                               : BUSY "--inline; read -r line; echo \"<$line>\"");

    if (_i)
        pty_type(pty, "\rq");
    else
        pty_wait_for_motion(pty);
    pty_type(pty, _i ? "" : "q");
    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "\033[?25h") > 0);
    pty_type(pty, "uit it\r");
    pty_wait_for(pty, "<quit it>");
    pty_assert_ends(pty, 0);
}
END_TEST

/* head consumes everything that one read returns. */
START_TEST(lines_and_an_end_of_file_that_were_typed_ahead_stay_apart)
{
    Pty *pty = tempdir_play("read -r first; " BUSY "--inline=1; head -n 1 >/dev/null; cat >rest");

    pty_type(pty, "\ranswer\rnext\r\004");
    pty_assert_ends(pty, 0);
    ck_assert_str_eq(tempdir_output("cat rest"), "next\n");
}
END_TEST

START_TEST(ctrl_c_leaves_the_last_frame_and_what_follows_it)
{
    Pty *pty = tempdir_play(
        "trap : INT; seq 40; " BUSY
        "--inline=5; status=$?; printf after; read -r line; [ \"$status $line\" = '130 kept' ]");

    PTY_WAIT_UNTIL(pty, row_has_picture(pty, 23));
    pty_type(pty, "\003");
    pty_wait_for(pty, "after");
    assert_picture_between(pty, "40", 18, 5);
    pty_type(pty, "kept\r");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(a_line_that_is_typed_just_before_ctrl_c_is_not_dropped)
{
    Pty *pty = tempdir_play("trap : INT; " BUSY "--inline; read -r line; echo \"<$line>\"");

    pty_wait_for_motion(pty);
    pty_type(pty, "kept\r\003");
    pty_wait_for(pty, "<kept>");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(a_resize_ends_it_at_the_new_width)
{
    Pty *pty = tempdir_play("echo above; " BUSY "--inline=4; printf after");

    PTY_WAIT_UNTIL(pty, row_has_picture(pty, 4));
    pty_resize(pty, 50, 24);
    pty_wait_for_exit(pty);
    assert_picture_between(pty, "above", 1, 4);
    pty_assert_ends(pty, 0);
}
END_TEST

/* The scene stands still, since a crash in the middle of a frame erases only from there down. */
START_TEST(a_crash_erases_its_rows_and_no_others)
{
    tempdir_write_scene("still.ini", "@");

    Pty *pty = tempdir_play("echo above; exec cinders still.ini --inline=5");

    pty_wait_for(pty, "@");
    pty_signal(pty, SIGUSR1);
    pty_wait_for_exit(pty);
    ck_assert_uint_eq(screen_lit_cells(pty_screen(pty)), strlen("above"));
    pty_assert_ends(pty, -SIGUSR1);
}
END_TEST

START_TEST(the_scrollback_of_tmux_gets_no_frame_and_loses_no_line)
{
    tempdir_write("play", BUSY "--inline=3 -t 0.2 -g ascii >/dev/tty; seq 101 160\n"
                               "echo text | cinders --inline=8 --once --speed 5 assemble\n"
                               "tmux capture-pane -p -S - >captured; tmux wait -S played\n");
    tempdir_output("tmux -S socket -f /dev/null new -d 'sh play' \\; wait played");

    char *expected = strdup(tempdir_output("seq 101 160; echo text"));

    ck_assert_str_eq(tempdir_output("tail -n +4 captured | grep ."), expected);
    free(expected);
}
END_TEST

#define OVER_SSH "SSH_CONNECTION='::1 1 ::1 2' "

static size_t bytes_sent_by(const char *command)
{
    Pty *pty = tempdir_play(command);

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);

    const size_t bytes = pty_output(pty)->length;

    pty_close(pty);
    return bytes;
}

/* The last frame is sent whole at any rate, so a very short run measures what to allow for it. */
START_TEST(over_a_link_that_cannot_be_measured_it_is_cautious)
{
    const double rate = 128e3 / 8;
    const size_t last_frame = bytes_sent_by(OVER_SSH BUSY "--inline -t 0.01");

    ck_assert_double_le(bytes_sent_by(OVER_SSH BUSY "--inline -t 2"),
                        last_frame + rate * (2 + 0.2));
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, it_scrolls_only_as_it_must_and_the_prompt_follows_its_last_frame, 0,
                        COUNT_OF(places));
    tcase_add_test(tests, it_asks_nothing_sets_no_input_mode_and_takes_xterm_for_256_colours);
    tcase_add_loop_test(tests, what_is_typed_ends_it_and_reaches_the_shell, 0, 2);
    tcase_add_test(tests, lines_and_an_end_of_file_that_were_typed_ahead_stay_apart);
    tcase_add_test(tests, ctrl_c_leaves_the_last_frame_and_what_follows_it);
    tcase_add_test(tests, a_line_that_is_typed_just_before_ctrl_c_is_not_dropped);
    tcase_add_test(tests, a_resize_ends_it_at_the_new_width);
    tcase_add_test(tests, a_crash_erases_its_rows_and_no_others);
    tcase_add_test(tests, the_scrollback_of_tmux_gets_no_frame_and_loses_no_line);
    tcase_add_test(tests, over_a_link_that_cannot_be_measured_it_is_cautious);
}
