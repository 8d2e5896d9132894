/* Signals, and the keys for them, under `-- COMMAND`. A script that gets Ctrl-Z is run by bash:
 * dash never stops if the signal catches a child of its vfork before the exec. */
#include "base/maths.h"
#include "os/ready.h"
#include "support/suite.h"
#include "support/watch.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Returns the state, as ps shows it, of the script that wrote its process id to the file `pid`. */
static char script_state(void)
{
    return tempdir_output("ps -o state= -p $(cat pid) || true")[0];
}

static bool has_prompt_after(Pty *pty, const char *text)
{
    const char *found = strstr(screen_text(pty_screen(pty)), text);

    return !pty_mode(pty, 1049) && found && strstr(found, "ready>");
}

/* Linux keeps the signal even without a handler, so the test reads the list of handlers. */
START_TEST(the_leader_has_a_handler_for_the_signal_that_bsd_would_drop)
{
    const unsigned long long wanted = 1ULL << (SIGCHLD - 1);

    watch_check_ending(watch("sed -n 's/^SigCgt://p' /proc/$PPID/status >caught"), 0, "");
    ck_assert_uint_eq(strtoull(tempdir_read("caught"), NULL, 16) & wanted, wanted);
}

START_TEST(ctrl_c_goes_to_the_command)
{
    Pty *pty = watch("trap 'echo caught; exit 9' INT; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        watch_wait_for_view(pty, "ready");
    }
    pty_type(pty, "\003");
    watch_check_ending(pty, 9, "caught\n");
}

START_TEST(ctrl_z_stops_the_command_too_and_fg_resumes_both)
{
    Pty *pty = watch("echo $$ >pid; echo ready; mkfifo go; read <go; echo after");

    watch_wait_for_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        watch_wait_for_view(pty, "ready");
    }
    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty) && script_state() == 'T');
    ck_assert_str_eq(pty_left_behind(pty), "");
    ck_assert_int_eq(pty_shows(pty, "ready"), _i); /* no part of a backlog comes first */
    pty_signal(pty, SIGCONT);
    PTY_WAIT_UNTIL(pty, script_state() != 'T' && (_i || watch_is_playing(pty)));
    watch_release();
    watch_check_ending(pty, 0, "after\n");
}

START_TEST(bg_lets_the_command_go_on_without_the_animation)
{
    Pty *pty = pty_start(&(PtyOptions){.argv = WORDS("bash", "--norc", "-i")});

    tempdir_write("script", HOLD "echo ready; hold; echo after; exit 4");
    pty_type(pty, WATCH "bash script\r");
    watch_wait_for_line(pty, "ready");
    pty_type(pty, "\032");
    watch_wait_for_view(pty, "Stopped");
    pty_type(pty, "bg; wait %1; echo status $?\r");
    watch_wait_for_view(pty, "ready");
    watch_release();
    watch_wait_for_view(pty, "status 4");
    ck_assert(pty_shows(pty, "after"));
    pty_close(pty);
}

/* The job is stopped when it writes under tostop, or when it prompts, because the shell would read
 * the answer. */
START_TEST(a_job_in_the_background_stops_until_fg_where_the_command_alone_would)
{
    Pty *pty = watch_at_prompt(
        WATCH_BASH,
        _i ? "echo ready; hold; stty -echo; echo after; read word; exit 4"
           : "echo ready; hold; echo after; until [ -e end ]; do sleep 0.05; done; exit 4");

    pty_type(pty, _i ? "" : "stty tostop; ");
    pty_type(pty, "set -b; " WATCH "bash script\r");
    watch_wait_for_line(pty, "ready");
    pty_type(pty, "\032");
    watch_wait_for_view(pty, "Stopped");
    pty_type(pty, "bg\r");
    watch_release();
    PTY_WAIT_UNTIL(pty, pty_count_sent(pty, "Stopped") > 1);
    ck_assert(!pty_shows(pty, "after"));
    pty_type(pty, "fg; echo status $?\r");
    watch_wait_for_view(pty, "after");
    pty_type(pty, _i ? "\r" : "");
    tempdir_write("end", "");
    watch_wait_for_view(pty, "status 4");
    pty_close(pty);
}

/* The command ignores SIGTTOU, and counts the writes that the supervisor tries meanwhile. */
START_TEST(a_job_that_tostop_cannot_stop_does_not_retry_its_write_in_a_busy_loop)
{
    Pty *pty = watch_at_prompt(
        WATCH_BASH,
        "trap '' TTOU; job=$(ps -o ppid= -p $PPID); echo ready; hold;"
        "writes() { sed -n 's/^syscw://p' /proc/$((job))/io; }; before=$(writes);"
        "sleeps() { sed -n 's/^voluntary_ctxt_switches://p' /proc/$((job))/status; };"
        "enough=$(($(sleeps) + 5));"
        "until (($(sleeps) >= enough || $(writes) - before >= 100)); do sleep 0.05; done;"
        "echo $(($(writes) - before)) >count;"
        "echo after; exit 4");

    pty_type(pty, "stty tostop; " WATCH "bash script\r");
    watch_wait_for_line(pty, "ready");
    pty_type(pty, "\032");
    watch_wait_for_view(pty, "Stopped");
    watch_release();
    pty_type(pty, "bg; wait %1; echo waited $?\r");
    watch_wait_for_view(pty, "waited 1");
    ck_assert_int_lt(strtol(tempdir_read("count"), NULL, 10), 100);
    ck_assert(!pty_shows(pty, "after"));
    pty_type(pty, "fg; echo status $?\r");
    watch_wait_for_view(pty, "after\nstatus 4");
    pty_close(pty);
}

START_TEST(sigterm_ends_the_command_and_loses_no_output)
{
    Pty *pty = watch("echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_signal(pty, SIGTERM);
    watch_check_ending(pty, -SIGTERM, "ready\n");
}

START_TEST(sigterm_ends_it_while_the_terminal_takes_no_output)
{
    Pty *pty = watch("echo ready; hold; touch flooding; exec yes");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "q");
    watch_wait_for_view(pty, "ready");
    pty_set_stalled(pty, true);
    watch_release();
    PTY_WAIT_UNTIL(pty, access("flooding", F_OK) == 0);
    PTY_WAIT_UNTIL(pty, !ready_to_write(pty_device(pty), 0));
    pty_signal(pty, SIGTERM);
    PTY_WAIT_UNTIL(pty, kill(pty_pid(pty), 0) != 0);
    pty_close(pty);
}

START_TEST(a_hang_up_reaches_the_command)
{
    Pty *pty = watch("trap 'echo hung up >file; exit' HUP; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    ck_assert_str_eq(tempdir_read("file"), "hung up\n");
    pty_close(pty);
}

/* Like su: the command ignores the signal, and what it waits for is in another session. */
static const char *const hard_to_reach[] = {
    "trap '' HUP; setsid -w sh -c 'echo $$ >pid; echo ready; read answer'",
    "trap '' HUP; setsid -w sh -c 'echo $$ >pid; while echo ready; do sleep 0.05; done'",
    "setsid sh -c 'echo $$ >pid; while echo ready; do sleep 0.05; done' &", /* left running */
};

START_TEST(a_hang_up_leaves_no_process_behind)
{
    Pty *pty = watch(hard_to_reach[_i]);

    pty_wait_for(pty, "ready");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    PTY_WAIT_UNTIL(pty, !script_state() || script_state() == 'Z');
    pty_close(pty);
}

START_TEST(the_screen_is_restored_and_nothing_lost_if_the_animation_is_killed)
{
    Pty *pty = watch_from(UNPACED, "echo $PPID >leader; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    watch_wait_for_answers(pty);
    tempdir_output("kill -%d $(pgrep -P %d | grep -vxf leader)", _i ? SIGKILL : SIGABRT,
                   pty_pid(pty));
    watch_wait_for_view(pty, "ready");
    watch_release();
    watch_check_ending(pty, 0, "ready\n");
}

START_TEST(the_screen_is_restored_if_the_supervisor_is_killed)
{
    Pty *pty = watch("echo $$ >pid; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_signal(pty, SIGKILL);
    PTY_WAIT_UNTIL(pty, !pty_mode(pty, 1049) && !pty_mode(pty, 1003));
    PTY_WAIT_UNTIL(pty, !script_state() || script_state() == 'Z');
    pty_close(pty);
}

START_TEST(a_ctrl_c_that_kills_the_command_stops_the_script_around_it)
{
    tempdir_write("outer", "\"$@\"; touch next");

    Pty *pty = watch_from("exec bash outer \"$@\"", "echo ready; exec sleep 60");

    watch_wait_for_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        watch_wait_for_view(pty, "ready");
    }
    pty_type(pty, "\003");
    watch_check_ending(pty, -SIGINT, "ready\n");
    ck_assert_int_ne(access("next", F_OK), 0);
}

START_TEST(the_script_goes_on_after_a_caught_ctrl_c_or_a_sigint_from_elsewhere)
{
    Pty *pty = watch_from("\"$@\"; echo status $?", _i ? "echo ready; hold; kill -INT $$"
                                                       : "trap 'exit 130' INT; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    if (_i)
        watch_release();
    else
        pty_type(pty, "\003");
    watch_check_ending(pty, 0, "status 130\n");
}

static const int fatal_signals[] = {SIGSEGV, SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGKILL, SIGTERM,
                                    SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1, SIGXFSZ};

START_TEST(it_dies_of_the_signal_that_killed_the_command)
{
    char script[64];

    snprintf(script, sizeof script, "echo dying; hold; exec sh -c 'kill -%d $$'",
             fatal_signals[_i]);

    Pty *pty = watch(script);

    watch_wait_for_line(pty, "dying");
    watch_release();
    watch_check_ending(pty, -fatal_signals[_i], "dying\n");
}

START_TEST(the_shell_tells_of_a_crash_and_gives_128_and_the_signal)
{
    Pty *pty = watch_at_prompt(_i, "kill -SEGV $$");

    pty_type(pty, WATCH "sh script; echo status $?\r");
    watch_wait_for_view(pty, "status 139");
    ck_assert(pty_shows(pty, "egmentation fault"));
    pty_close(pty);
}

/* The system decides whether cores are dumped at all, so the command is first run alone. */
START_TEST(a_core_is_told_of_and_only_the_command_dumps_one)
{
    Pty *pty = watch_at_prompt(WATCH_BASH, "ulimit -c $(ulimit -H -c); kill -SEGV $$");

    pty_type(pty, "ulimit -c hard; sh script; echo alone $?\r");
    pty_wait_for(pty, "alone 139");

    const size_t cores = pty_count_sent(pty, "core dumped");

    pty_type(pty, WATCH "sh script; echo watched $?\r");
    watch_wait_for_view(pty, "watched 139");
    ck_assert_uint_eq(pty_count_sent(pty, "cinders: sh: core dumped"), cores);
    ck_assert_uint_eq(pty_count_sent(pty, "core dumped"), 2 * cores);
    pty_close(pty);
}

START_TEST(ctrl_backslash_goes_to_the_command)
{
    Pty *pty = watch("trap 'echo caught; exit 9' QUIT; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    if (_i) {
        pty_type(pty, "q");
        watch_wait_for_view(pty, "ready");
    }
    pty_type(pty, "\034");
    watch_check_ending(pty, 9, "caught\n");
}

START_TEST(ctrl_c_counts_even_while_the_animation_is_closing)
{
    Pty *pty = watch("trap 'echo caught; exit 9' INT; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_type(pty, "q\003");
    watch_check_ending(pty, 9, "caught\n");
}

START_TEST(sigusr1_goes_to_the_command)
{
    Pty *pty = watch("trap 'echo progress' USR1; echo ready; hold");

    watch_wait_for_line(pty, "ready");
    pty_signal(pty, SIGUSR1);
    watch_wait_for_line(pty, "progress");
    watch_release();
    watch_check_ending(pty, 0, "ready\nprogress\n");
}

START_TEST(a_command_that_stops_itself_stops_the_job_and_fg_resumes_it)
{
    const bool by_sigstop = _i % 2;
    const bool in_view = _i / 2 % 2;
    Pty *pty = watch_at_prompt(_i / 4, by_sigstop ? "echo before; hold; kill -STOP $$; exit 6"
                                                  : "echo before; hold; kill -TSTP $$; exit 6");
    char status[32];

    pty_type(pty, WATCH "sh script\r");
    watch_wait_for_line(pty, "before");
    if (in_view) {
        pty_type(pty, "q");
        watch_wait_for_view(pty, "before");
    }
    watch_release();
    PTY_WAIT_UNTIL(pty, has_prompt_after(pty, "before"));
    pty_type(pty, "echo status $?; fg; echo then $?\r");
    watch_wait_for_view(pty, "then 6");
    snprintf(status, sizeof status, "status %d", 128 + (by_sigstop ? SIGSTOP : SIGTSTP));
    ck_assert(pty_shows(pty, status));
    pty_close(pty);
}

START_TEST(a_command_that_another_process_stops_and_resumes_takes_the_job_with_it)
{
    Pty *pty = watch("echo $$ >pid; echo ready; mkfifo go; read <go; echo after");

    watch_wait_for_line(pty, "ready");
    tempdir_output("kill -STOP $(cat pid)");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    ck_assert_str_eq(pty_left_behind(pty), "");
    tempdir_output("kill -CONT $(cat pid)");
    PTY_WAIT_UNTIL(pty, !pty_is_stopped(pty));
    watch_release();
    watch_check_ending(pty, 0, "after\n");
}

START_TEST(every_stop_signal_that_can_be_caught_stops_the_command_too)
{
    static const int signals[] = {SIGTSTP, SIGTTIN, SIGTTOU};
    Pty *pty = watch("echo $$ >pid; echo ready; mkfifo go; read <go; echo after");

    watch_wait_for_line(pty, "ready");
    if (_i % 2) {
        pty_type(pty, "q");
        watch_wait_for_view(pty, "ready");
    }
    kill(pty_pid(pty), signals[_i / 2]);
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty) && script_state() == 'T');
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_signal(pty, SIGCONT);
    watch_release();
    watch_check_ending(pty, 0, "after\n");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, the_leader_has_a_handler_for_the_signal_that_bsd_would_drop);
    tcase_add_loop_test(tests, ctrl_c_goes_to_the_command, 0, 2);
    tcase_add_loop_test(tests, ctrl_z_stops_the_command_too_and_fg_resumes_both, 0, 2);
    tcase_add_test(tests, bg_lets_the_command_go_on_without_the_animation);
    tcase_add_loop_test(tests, a_job_in_the_background_stops_until_fg_where_the_command_alone_would,
                        0, 2);
    tcase_add_test(tests, a_job_that_tostop_cannot_stop_does_not_retry_its_write_in_a_busy_loop);
    tcase_add_test(tests, sigterm_ends_the_command_and_loses_no_output);
    tcase_add_test(tests, sigterm_ends_it_while_the_terminal_takes_no_output);
    tcase_add_test(tests, a_hang_up_reaches_the_command);
    tcase_add_loop_test(tests, a_hang_up_leaves_no_process_behind, 0, COUNT_OF(hard_to_reach));
    tcase_add_loop_test(tests, the_screen_is_restored_and_nothing_lost_if_the_animation_is_killed,
                        0, 2);
    tcase_add_test(tests, the_screen_is_restored_if_the_supervisor_is_killed);
    tcase_add_loop_test(tests, a_ctrl_c_that_kills_the_command_stops_the_script_around_it, 0, 2);
    tcase_add_loop_test(tests, the_script_goes_on_after_a_caught_ctrl_c_or_a_sigint_from_elsewhere,
                        0, 2);
    tcase_add_loop_test(tests, it_dies_of_the_signal_that_killed_the_command, 0,
                        COUNT_OF(fatal_signals));
    tcase_add_loop_test(tests, the_shell_tells_of_a_crash_and_gives_128_and_the_signal, 0,
                        WATCH_SHELLS);
    tcase_add_test(tests, a_core_is_told_of_and_only_the_command_dumps_one);
    tcase_add_loop_test(tests, ctrl_backslash_goes_to_the_command, 0, 2);
    tcase_add_test(tests, ctrl_c_counts_even_while_the_animation_is_closing);
    tcase_add_test(tests, sigusr1_goes_to_the_command);
    tcase_add_loop_test(tests, a_command_that_stops_itself_stops_the_job_and_fg_resumes_it, 0,
                        4 * WATCH_SHELLS);
    tcase_add_test(tests, a_command_that_another_process_stops_and_resumes_takes_the_job_with_it);
    tcase_add_loop_test(tests, every_stop_signal_that_can_be_caught_stops_the_command_too, 0, 6);
}
