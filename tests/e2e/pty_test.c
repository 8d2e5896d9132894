/* The harness notices what the other tests rely on it to notice. */
#include "support/pty.h"
#include "support/suite.h"

#include <signal.h>

static Pty *start_script(const char *script)
{
    return pty_start(&(PtyOptions){.argv = WORDS("sh", "-c", script)});
}

START_TEST(a_tidy_program_leaves_nothing)
{
    Pty *pty = start_script("read -r line; echo \"got $line\"; exit 3");

    pty_type(pty, "tea\r");
    pty_wait_for(pty, "got tea");
    ck_assert_int_eq(pty_wait_for_exit(pty), 3);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}
END_TEST

START_TEST(an_untidy_program_is_found_out)
{
    Pty *pty = start_script("stty -echo; printf '\\033[?25l\\033[31m\\033[5n'");

    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert_str_eq(pty_left_behind(pty),
                     "mode 25; colours; tty settings; input for the shell: ?[0n; ");
    pty_close(pty);
}
END_TEST

START_TEST(a_job_stops_resumes_and_is_hung_up_on)
{
    Pty *pty = start_script("echo ready; exec cat");

    pty_wait_for(pty, "ready");
    pty_type(pty, "\032");
    PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    pty_signal(pty, SIGCONT);
    PTY_WAIT_UNTIL(pty, !pty_is_stopped(pty));
    pty_close(pty);

    pty = start_script("echo ready; exec sleep 100");
    pty_wait_for(pty, "ready");
    if (_i) {
        pty_type(pty, "\032");
        PTY_WAIT_UNTIL(pty, pty_is_stopped(pty));
    }
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_for_exit(pty), -SIGHUP);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_tidy_program_leaves_nothing);
    tcase_add_test(tests, an_untidy_program_is_found_out);
    tcase_add_loop_test(tests, a_job_stops_resumes_and_is_hung_up_on, 0, 2);
}
