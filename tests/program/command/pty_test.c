/* Signals on their way through the leader to the command. */
#include "base/maths.h"
#include "command/pty.h"
#include "support/suite.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const int stop_signals[] = {SIGTSTP, SIGTTIN, SIGTTOU};

static CommandPty start(void)
{
    char *argv[] = {"cat", "/dev/tty", NULL};
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    CommandPty pty;

    ck_assert(grantpt(master) == 0 && unlockpt(master) == 0);
    ck_assert(command_pty_start(&pty, argv, open(ptsname(master), O_RDWR | O_NOCTTY)));
    return pty;
}

/* The leader finds both at once, as it does on a busy machine. */
static void send_together(const CommandPty *pty, int first, int second)
{
    kill(pty->leader, SIGSTOP);
    ck_assert_int_eq(waitpid(pty->leader, NULL, WUNTRACED), pty->leader);
    command_pty_signal(pty, first);
    command_pty_signal(pty, second);
    kill(pty->leader, SIGCONT);
}

static void check_stops(const CommandPty *pty, int number)
{
    int status = command_pty_take_report(pty);

    if (WIFCONTINUED(status))
        status = command_pty_take_report(pty);
    ck_assert(WIFSTOPPED(status));
    ck_assert_int_eq(WSTOPSIG(status), number);
}

/* Also waits for the leader. Left running, it could send SIGCONT while this test exits; that undoes
 * the SIGSTOP with which LeakSanitizer attaches, and the test would never end. */
static int wait_for_end(const CommandPty *pty)
{
    int status;

    do
        status = command_pty_take_report(pty);
    while (WIFCONTINUED(status));
    command_pty_close(pty);
    return status;
}

/* Only a command that runs can read the end of its input. */
START_TEST(a_stop_and_then_sigcont_leave_the_command_running)
{
    const CommandPty pty = start();

    command_pty_signal(&pty, stop_signals[_i]);
    check_stops(&pty, stop_signals[_i]);
    send_together(&pty, stop_signals[_i], SIGCONT);
    ck_assert_int_eq(write(pty.master, "\004", 1), 1);

    int status = wait_for_end(&pty);

    ck_assert(WIFEXITED(status));
    ck_assert_int_eq(WEXITSTATUS(status), 0);
}

START_TEST(sigcont_and_then_a_stop_leave_it_stopped)
{
    const CommandPty pty = start();

    command_pty_signal(&pty, SIGSTOP);
    check_stops(&pty, SIGSTOP);
    send_together(&pty, SIGCONT, stop_signals[_i]);
    check_stops(&pty, stop_signals[_i]);
    command_pty_signal(&pty, SIGKILL);

    int status = wait_for_end(&pty);

    ck_assert(WIFSIGNALED(status));
    ck_assert_int_eq(WTERMSIG(status), SIGKILL);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stop_and_then_sigcont_leave_the_command_running, 0,
                        COUNT_OF(stop_signals));
    tcase_add_loop_test(tests, sigcont_and_then_a_stop_leave_it_stopped, 0, COUNT_OF(stop_signals));
}
