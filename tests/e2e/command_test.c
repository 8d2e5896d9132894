/* `cinders SCENE -- COMMAND`, with real commands. A script says `hold` to wait for release(). */
#include "support/pty.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HOLD "hold() { until [ -e go ]; do sleep 0.05; done; }; "
#define WATCH CINDERS_PATH " fountain --fps 10 -- "

static bool playing(Pty *pty)
{
    return pty_mode(pty, 1049) && screen_lit_cells(pty_screen(pty)) > 0;
}

/* `outer` is a shell's command line, in which "$@" stands for cinders and the script. */
static Pty *watch_from(const char *outer, const char *script)
{
    Buffer text = {0};

    buffer_format(&text, HOLD "%s", script);
    tempdir_write("script", text.bytes);
    buffer_free(&text);
    return pty_start(
        &(PtyOptions){.argv = WORDS("sh", "-c", outer, "sh", (CINDERS_PATH), "fountain", "--fps",
                                    "10", "--", "bash", "script")});
}

static Pty *watch(const char *script)
{
    return watch_from("exec \"$@\"", script);
}

static void wait_for_last_line(Pty *pty, const char *text)
{
    PTY_WAIT_UNTIL(pty, playing(pty) && strstr(screen_row(pty_screen(pty), 23), text));
}

static void wait_for_plain_view(Pty *pty, const char *text)
{
    PTY_WAIT_UNTIL(pty, !pty_mode(pty, 1049) && pty_shows(pty, text));
}

static void release(void)
{
    tempdir_write("go", "");
}

static void check_ending(Pty *pty, int status, const char *screen)
{
    ck_assert_int_eq(pty_wait_for_exit(pty), status);

    const char *text = screen_text(pty_screen(pty));

    ck_assert_msg(strstr(text, screen), "the screen shows:\n%s", text);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

/* As ps gives it, of the script that has written its id to `pid`. */
static char script_state(void)
{
    return tempdir_output("ps -o state= -p $(cat pid) || true")[0];
}

/* Linux would keep them even without, so only its list of handlers can show it. */
START_TEST(the_leader_has_handlers_for_the_signals_that_bsd_would_drop)
{
    const unsigned long long wanted =
        1ULL << (SIGCHLD - 1) | 1ULL << (SIGCONT - 1) | 1ULL << (SIGWINCH - 1);

    check_ending(watch("sed -n 's/^SigCgt://p' /proc/$PPID/status >caught"), 0, "");
    ck_assert_uint_eq(strtoull(tempdir_read("caught"), NULL, 16) & wanted, wanted);
}

START_TEST(the_last_line_shows_and_then_all_output_in_order)
{
    Pty *pty = watch("echo one; echo two >&2; printf '\\e[1mthree\\e[m\\n\\n'; hold;"
                     "echo four >/dev/stderr; echo five; exit 7");

    wait_for_last_line(pty, "three");
    wait_for_last_line(pty, "0:0");
    release();
    check_ending(pty, 7, "one\ntwo\nthree\n\nfour\nfive\n");
}

START_TEST(a_redirected_stream_goes_to_its_file_alone)
{
    Pty *pty =
        watch_from(_i ? "exec \"$@\" >file" : "exec \"$@\" 2>file", "echo out; echo err >&2; hold");

    wait_for_last_line(pty, _i ? "err" : "out");
    release();
    check_ending(pty, 0, _i ? "err\n\n" : "out\n\n");
    ck_assert_str_eq(tempdir_read("file"), _i ? "out\n" : "err\n");
}

START_TEST(piped_input_is_the_commands)
{
    Pty *pty = watch_from("echo piped | \"$@\"", "tr a-z A-Z; hold");

    wait_for_last_line(pty, "PIPED");
    release();
    check_ending(pty, 0, "PIPED\n");
}

START_TEST(a_missing_command_gives_127)
{
    check_ending(pty_start(&(PtyOptions){.argv = CINDERS("fountain", "--", "no-such-program")}),
                 127, "cinders: no-such-program: command not found\n");
}

START_TEST(a_killed_command_gives_128_and_its_signal)
{
    check_ending(watch("echo dying; kill -KILL $$"), 128 + SIGKILL, "dying\n");
}

START_TEST(without_a_terminal_it_just_runs)
{
    ck_assert_str_eq(tempdir_output("echo in | " WATCH "sh -c 'cat; exit 3'; echo $?"), "in\n3\n");
}

START_TEST(q_lets_the_command_go_on_in_plain_view)
{
    Pty *pty = watch("echo before; hold; echo after; exit 5");

    wait_for_last_line(pty, "before");
    pty_type(pty, "q");
    wait_for_plain_view(pty, "before");
    release();
    check_ending(pty, 5, "before\nafter\n");
}

START_TEST(ctrl_c_goes_to_the_command)
{
    Pty *pty = watch("trap 'echo caught; exit 9' INT; echo ready; hold");

    wait_for_last_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        wait_for_plain_view(pty, "ready");
    }
    pty_type(pty, "\003");
    check_ending(pty, 9, "caught\n");
}

START_TEST(a_question_is_brought_into_view)
{
    Pty *pty = watch("echo ready; hold; printf 'Name? '; echo \"got $(head -n 1)\"");

    wait_for_last_line(pty, "ready");
    release();
    wait_for_plain_view(pty, "Name?");
    pty_type(pty, "Ada\r");
    check_ending(pty, 0, "ready\nName? Ada\ngot Ada\n");
}

/* The modes that a password prompt saves, and later restores, must not be the animation's. */
START_TEST(a_password_is_asked_for_in_view_and_not_echoed)
{
    Pty *pty = watch_from("exec \"$@\" </dev/null",
                          "echo ready; hold; read -sp 'Password: ' word </dev/tty; echo ${#word}");

    wait_for_last_line(pty, "ready");
    release();
    wait_for_plain_view(pty, "Password:");
    pty_type(pty, "sesame\r");
    check_ending(pty, 0, "ready\nPassword: 6\n");
}

START_TEST(the_command_learns_of_a_resize)
{
    Pty *pty = watch("echo ready; until [ \"$(stty size)\" = '24 61' ]; do sleep 0.05; done");

    wait_for_last_line(pty, "ready");
    pty_resize(pty, 61, 24);
    check_ending(pty, 0, "ready\n");
}

START_TEST(ctrl_z_stops_the_command_too_and_fg_resumes_both)
{
    Pty *pty = watch("echo $$ >pid; echo ready; mkfifo go; read <go; echo after");

    wait_for_last_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        wait_for_plain_view(pty, "ready");
    }
    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty) && script_state() == 'T');
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_signal(pty, SIGCONT);
    PTY_WAIT_UNTIL(pty, script_state() != 'T' && (_i || playing(pty)));
    release();
    check_ending(pty, 0, "after\n");
}

START_TEST(bg_lets_the_command_go_on_without_the_animation)
{
    Pty *pty = pty_start(&(PtyOptions){.argv = WORDS("bash", "--norc", "-i")});

    tempdir_write("script", HOLD "echo ready; hold; echo after; exit 4");
    pty_type(pty, WATCH "sh script\r");
    wait_for_last_line(pty, "ready");
    pty_type(pty, "\032");
    wait_for_plain_view(pty, "Stopped");
    pty_type(pty, "bg; wait %1; echo status $?\r");
    wait_for_plain_view(pty, "ready");
    release();
    wait_for_plain_view(pty, "status 4");
    ck_assert(pty_shows(pty, "after"));
    pty_close(pty);
}

START_TEST(sigterm_ends_the_command_and_loses_no_output)
{
    Pty *pty = watch("echo ready; hold");

    wait_for_last_line(pty, "ready");
    pty_signal(pty, SIGTERM);
    check_ending(pty, -SIGTERM, "ready\n");
}

START_TEST(sigterm_ends_it_while_the_terminal_takes_no_output)
{
    Pty *pty = watch("echo ready; hold; touch flooding; exec yes");

    wait_for_last_line(pty, "ready");
    pty_type(pty, "q");
    wait_for_plain_view(pty, "ready");
    pty_set_stalled(pty, true);
    release();
    PTY_WAIT_UNTIL(pty, access("flooding", F_OK) == 0);
    pty_run_for(pty, 0.2);
    pty_signal(pty, SIGTERM);
    PTY_WAIT_UNTIL(pty, kill(pty_pid(pty), 0) != 0);
    pty_close(pty);
}

START_TEST(a_hang_up_reaches_the_command)
{
    Pty *pty = watch("trap 'echo hung up >file; exit' HUP; echo ready; hold");

    wait_for_last_line(pty, "ready");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    ck_assert_str_eq(tempdir_read("file"), "hung up\n");
    pty_close(pty);
}

/* A limit on the size of files fails a write as a full disk does. */
START_TEST(output_that_cannot_be_saved_is_shown_at_once_and_whole)
{
    Pty *pty = watch_from(_i ? "ulimit -f 9; exec \"$@\"" : "TMPDIR=missing exec \"$@\"",
                          "sleep 0.2; seq 20000; hold");
    Buffer expected = {0};

    for (int line = 1; line <= 20000; line++)
        buffer_format(&expected, "%d\r\n", line);
    wait_for_plain_view(pty, "19999\n20000");
    ck_assert_uint_eq(pty_count_sent(pty, expected.bytes), 1);
    release();
    check_ending(pty, 0, "20000\n");
    buffer_free(&expected);
}

START_TEST(saved_output_takes_no_memory)
{
    Pty *pty = watch("echo ready; hold; head -c 40000000 /dev/zero; echo flooded; sleep 60");

    wait_for_last_line(pty, "ready");

    const long before = atol(tempdir_output("ps -o rss= -p %d", pty_pid(pty)));

    release();
    wait_for_last_line(pty, "flooded");
    ck_assert_int_lt(atol(tempdir_output("ps -o rss= -p %d", pty_pid(pty))), before + 2048);
    pty_close(pty);
}

START_TEST(what_the_command_leaves_running_is_not_waited_for_and_can_still_write)
{
    Pty *pty = watch_from("\"$@\"; echo status $?; sleep 60", "(hold; echo late) & echo early");

    wait_for_plain_view(pty, "early\nstatus 0");
    release();
    wait_for_plain_view(pty, "late");
    pty_close(pty);
}

START_TEST(a_ctrl_c_that_kills_the_command_stops_the_script_around_it)
{
    tempdir_write("outer", "\"$@\"; touch next");

    Pty *pty = watch_from("exec bash outer \"$@\"", "echo ready; exec sleep 60");

    wait_for_last_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        wait_for_plain_view(pty, "ready");
    }
    pty_type(pty, "\003");
    check_ending(pty, -SIGINT, "ready\n");
    ck_assert_int_ne(access("next", F_OK), 0);
}

START_TEST(the_script_goes_on_after_a_caught_ctrl_c_or_a_sigint_from_elsewhere)
{
    Pty *pty = watch_from("\"$@\"; echo status $?", _i ? "echo ready; hold; kill -INT $$"
                                                       : "trap 'exit 130' INT; echo ready; hold");

    wait_for_last_line(pty, "ready");
    if (_i)
        release();
    else
        pty_type(pty, "\003");
    check_ending(pty, 0, "status 130\n");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, the_leader_has_handlers_for_the_signals_that_bsd_would_drop);
    tcase_add_test(tests, the_last_line_shows_and_then_all_output_in_order);
    tcase_add_loop_test(tests, a_redirected_stream_goes_to_its_file_alone, 0, 2);
    tcase_add_test(tests, piped_input_is_the_commands);
    tcase_add_test(tests, a_missing_command_gives_127);
    tcase_add_test(tests, a_killed_command_gives_128_and_its_signal);
    tcase_add_test(tests, without_a_terminal_it_just_runs);
    tcase_add_test(tests, q_lets_the_command_go_on_in_plain_view);
    tcase_add_loop_test(tests, ctrl_c_goes_to_the_command, 0, 2);
    tcase_add_test(tests, a_question_is_brought_into_view);
    tcase_add_test(tests, a_password_is_asked_for_in_view_and_not_echoed);
    tcase_add_test(tests, the_command_learns_of_a_resize);
    tcase_add_loop_test(tests, ctrl_z_stops_the_command_too_and_fg_resumes_both, 0, 2);
    tcase_add_test(tests, bg_lets_the_command_go_on_without_the_animation);
    tcase_add_test(tests, sigterm_ends_the_command_and_loses_no_output);
    tcase_add_test(tests, sigterm_ends_it_while_the_terminal_takes_no_output);
    tcase_add_test(tests, a_hang_up_reaches_the_command);
    tcase_add_loop_test(tests, output_that_cannot_be_saved_is_shown_at_once_and_whole, 0, 2);
    tcase_add_test(tests, saved_output_takes_no_memory);
    tcase_add_test(tests, what_the_command_leaves_running_is_not_waited_for_and_can_still_write);
    tcase_add_loop_test(tests, a_ctrl_c_that_kills_the_command_stops_the_script_around_it, 0, 2);
    tcase_add_loop_test(tests, the_script_goes_on_after_a_caught_ctrl_c_or_a_sigint_from_elsewhere,
                        0, 2);
}
