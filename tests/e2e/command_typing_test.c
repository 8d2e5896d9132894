/* What is typed under `-- COMMAND`: it reaches the command or the shell, or it is counted. */
#include "base/maths.h"
#include "support/suite.h"
#include "support/watch.h"

#include <unistd.h>

START_TEST(q_lets_the_command_go_on_in_plain_view)
{
    Pty *pty = watch("echo before; hold; echo after; exit 5");

    watch_wait_for_line(pty, "before");
    pty_type(pty, "q");
    watch_wait_for_view(pty, "before");
    watch_release();
    watch_check_ending(pty, 5, "before\nafter\n");
}

START_TEST(a_question_is_brought_into_view)
{
    Pty *pty = watch("echo ready; hold; printf 'Name? '; echo \"got $(head -n 1)\"");

    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "Name?");
    pty_type(pty, "Ada\r");
    watch_check_ending(pty, 0, "ready\nName? Ada\ngot Ada\n");
}

/* The modes that a password prompt saves, and later restores, must not be the animation's. */
START_TEST(a_password_is_asked_for_in_view_and_not_echoed)
{
    Pty *pty = watch_from("exec \"$@\" </dev/null",
                          "echo ready; hold; read -sp 'Password: ' word </dev/tty; echo ${#word}");

    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "Password:");
    pty_type(pty, "sesame\r");
    watch_check_ending(pty, 0, "ready\nPassword: 6\n");
}

/* `timeout` ignores the signal with which the kernel stops a reader in the background. */
START_TEST(a_question_from_below_a_command_that_never_stops_is_brought_into_view)
{
    Pty *pty = watch("echo ready; hold; exec timeout 60 sh -c 'echo Name?; read n; echo got $n'");

    watch_wait_for_line(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "Name?");
    pty_type(pty, "Ada\r");
    watch_check_ending(pty, 0, "got Ada\n");
}

START_TEST(q_reaches_a_prompt_that_only_polls)
{
    Pty *pty = watch("echo Name?; read -t 60 name; echo got $name");

    watch_wait_for_line(pty, "Name?");
    pty_type(pty, "q");
    watch_wait_for_view(pty, "Name?");
    pty_type(pty, "Ada\r");
    watch_check_ending(pty, 0, "got Ada\n\n");
}

START_TEST(a_line_or_half_a_line_typed_ahead_reaches_the_shell)
{
    const bool half = _i % 2;
    Pty *pty = watch_at_prompt(_i / 2, "echo started; hold; echo ended");

    pty_type(pty, half ? WATCH "sh script\recho $((40 +" : WATCH "sh script\recho $((40 + 2))th\r");
    pty_wait_for(pty, "started");
    watch_release();
    watch_wait_for_view(pty, "ended");
    if (half)
        pty_type(pty, " 2))th\r");
    watch_wait_for_view(pty, "42th");
    ck_assert_uint_eq(pty_count_sent(pty, "\033[?1049h"), 0);
    pty_close(pty);
}

static const struct {
    const char *keys, *screen;
} typings[] = {
    {"git describe\r", "ready\ncinders: 13 typed keys were dropped\n\n"},
    {"\r", "ready\ncinders: 1 typed key was dropped\n\n"},
    {"é\033[A\033OP\r", "ready\ncinders: 4 typed keys were dropped\n\n"},
    {"\033[200~es\rq\003\033[201~\r", "ready\ncinders: 6 typed keys were dropped\n\n"},
    {"seq 5\r", "ready\ncinders: 6 typed keys were dropped\n\n"},
    {"\033[<0;5;5M\033[<0;5;5m\033[<64;5;5M\033[I\033[3;4R\033]11;rgb:0/0/0\a", "ready\n\n"},
};

START_TEST(typed_keys_save_nothing_and_are_counted_but_not_named)
{
    Pty *pty = watch_from("XDG_CONFIG_HOME=$PWD exec \"$@\"", "echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, typings[_i].keys);
    pty_type(pty, strstr(typings[_i].keys, "seq") ? "" : "q");
    watch_wait_for_view(pty, "ready");
    watch_release();
    watch_check_ending(pty, 0, typings[_i].screen);
    ck_assert_int_ne(access("cinders", F_OK), 0);
}

START_TEST(keys_typed_during_the_closing_round_trip_are_counted)
{
    Pty *pty = pty_start(
        &(PtyOptions){.argv = CINDERS("fountain", "--", "sh", "-c", (HOLD "echo ready; hold")),
                      .round_trip = 0.6});

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "q");
    pty_run_for(pty, 0.1); /* the terminal has yet to see the last query */
    pty_type(pty, "ls\r");
    watch_wait_for_view(pty, "ready");
    watch_release();
    watch_check_ending(pty, 0, "ready\ncinders: 3 typed keys were dropped\n");
}

START_TEST(the_help_does_not_offer_the_editor)
{
    Pty *pty = watch("echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "?");
    PTY_WAIT_UNTIL(pty, pty_shows(pty, "menu of scenes") && pty_shows(pty, "restart"));
    ck_assert(!pty_shows(pty, "edit"));
    pty_close(pty);
}

START_TEST(keys_that_the_command_leaves_unread_are_counted_on_the_terminal_alone)
{
    Pty *pty = watch_from("exec \"$@\" 2>file", "echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "q");
    watch_wait_for_view(pty, "ready");
    pty_type(pty, "ls\rpwd");
    pty_wait_for(pty, "pwd");
    watch_release();
    watch_check_ending(pty, 0, "pwd\ncinders: 6 typed keys were dropped\n");
    ck_assert_str_eq(tempdir_read("file"), "");
}

enum { KEYS_PAST_THE_END = 20 };

/* The animation ends by a q in the line, by the command's end, or by its question. */
START_TEST(the_rest_of_a_line_is_dropped_with_its_start)
{
    Pty *pty = watch_from("\"$@\"; read -r line; echo \"got $line.\"",
                          _i == 2 ? "echo ready; hold; head -n 1 >answer" : "echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, _i == 0 ? "isq" : "i");
    if (_i > 0) {
        PTY_WAIT_UNTIL(pty, (pty_type(pty, "z"), pty_shows(pty, "particles")));
        watch_release();
    }
    PTY_WAIT_UNTIL(pty, (pty_type(pty, "z"), !pty_mode(pty, 1049)));
    for (int i = 0; i < KEYS_PAST_THE_END; i++) {
        pty_type(pty, "z");
        pty_run_for(pty, 0.02);
    }
    pty_type(pty, "rest\r");
    watch_release();
    watch_wait_for_view(pty, "ready");
    if (_i == 2)
        pty_type(pty, "yes\r");
    pty_wait_for(pty, "dropped");
    pty_type(pty, "next\r");
    pty_wait_for(pty, "got next.");
    ck_assert(!pty_shows(pty, "rest"));
    ck_assert(_i != 2 || strcmp(tempdir_read("answer"), "yes\n") == 0);
    pty_close(pty);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, q_lets_the_command_go_on_in_plain_view);
    tcase_add_test(tests, a_question_is_brought_into_view);
    tcase_add_test(tests, a_password_is_asked_for_in_view_and_not_echoed);
    tcase_add_test(tests, a_question_from_below_a_command_that_never_stops_is_brought_into_view);
    tcase_add_test(tests, q_reaches_a_prompt_that_only_polls);
    tcase_add_loop_test(tests, a_line_or_half_a_line_typed_ahead_reaches_the_shell, 0,
                        2 * WATCH_SHELLS);
    tcase_add_loop_test(tests, typed_keys_save_nothing_and_are_counted_but_not_named, 0,
                        COUNT_OF(typings));
    tcase_add_test(tests, keys_typed_during_the_closing_round_trip_are_counted);
    tcase_add_test(tests, the_help_does_not_offer_the_editor);
    tcase_add_test(tests, keys_that_the_command_leaves_unread_are_counted_on_the_terminal_alone);
    tcase_add_loop_test(tests, the_rest_of_a_line_is_dropped_with_its_start, 0, 3);
}
