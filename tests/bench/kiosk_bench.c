/* The recipe in docs/kiosk.md, as visitors meet it through real OpenSSH. Unlike the benchmarks, it
 * fails where a limit is passed. Linux only, as root. */
#include "bench/score.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define LINK_SCRIPT "'" SOURCE_DIR "/tests/bench/ssh-link.sh'"
#define CLIENT_OPTIONS                                                                           \
    "-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o BatchMode=yes " \
    "-o PubkeyAuthentication=no -o IdentityFile=none"
#define SSH "ssh " CLIENT_OPTIONS " demo@192.0.2.1"

/* As docs/kiosk.md states them. */
enum { SEATS = 8, MOST_PERCENT = 25, MOST_MEBIBYTES = 256, SILENT_SECONDS = 30 };

static char folder[PATH_MAX];

static void make_link(void)
{
    FILE *script = popen(LINK_SCRIPT " kiosk '" CINDERS_PATH "'", "r"); /* NOLINT: a constant */

    if (!script || !fgets(folder, sizeof folder, script) || pclose(script) != 0)
        score_abandon("the link", "cannot be made; run 'sudo make deps test-kiosk'");
}

static void remove_link(void)
{
    setenv("folder", folder, 1);
    if (system(LINK_SCRIPT " down \"$folder\"") != 0) /* NOLINT: a constant */
        score_abandon(folder, "cannot be removed");
}

/* A line for the shell, which lasts until the next call. */
static const char *on_host(const char *host, const char *command)
{
    static char line[2 * PATH_MAX];

    snprintf(line, sizeof line, "exec " LINK_SCRIPT " %s %s %s", host, folder, command);
    return line;
}

/* 0 if there is none. */
static pid_t find_visit(void)
{
    return (pid_t)strtol(
        tempdir_run(on_host("far", "sh -c 'pgrep --ns $$ --nslist net -x cinders'")).out, NULL, 10);
}

static bool has_connection(void)
{
    return *tempdir_run(on_host("far", "ss -Htn state established")).out;
}

/* The one change that is made to the recipe, which would otherwise take five minutes a test. */
static void set_seconds(int seconds)
{
    tempdir_output("sed -i 's/^seconds=.*/seconds=%d/' %s/bin/cinders-demo", seconds, folder);
}

static Pty *visit(const char *command, size_t cols, size_t rows)
{
    return pty_start_playing((PtyOptions){
        .argv = WORDS("/bin/sh", "-c", on_host("near", command)), .cols = cols, .rows = rows});
}

static void leave(Pty *pty)
{
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

START_TEST(a_visitor_sees_the_demo_with_no_password)
{
    Pty *pty = visit(SSH, 80, 24);

    pty_wait_for(pty, "demo  ");
    pty_wait_for_motion(pty);
    pty_type(pty, "\032\034e?");
    pty_wait_for(pty, "next, previous scene");
    ck_assert_uint_eq(pty_count_sent(pty, "Last login"), 0);
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *command, *refusal;
} requests[] = {
    {SSH " echo done", "Only the demo runs here"},
    {SSH " -tt echo done", "Only the demo runs here"},
    {SSH " -T", "needs a terminal"},
    {"sftp " CLIENT_OPTIONS " -b /dev/null demo@192.0.2.1", "Connection closed"},
    {SSH " -W 192.0.2.1:22", "administratively prohibited"}, /* which is this test's own sshd */
    {SSH " -N -o ExitOnForwardFailure=yes -R 192.0.2.1:2222:192.0.2.1:22", "forwarding failed"},
    {SSH " -N -o ExitOnForwardFailure=yes -R \"$PWD/socket:192.0.2.1:22\"", "forwarding failed"},
    {SSH " -N", "closed by remote host"},
};

START_TEST(all_else_is_refused)
{
    char command[2 * PATH_MAX + 32];

    snprintf(command, sizeof command, "%s 2>&1 </dev/null", on_host("near", requests[_i].command));

    const Result result = tempdir_run(command);

    ck_assert_int_ne(result.status, 0);
    assert_contains(result.out, requests[_i].refusal);
}
END_TEST

START_TEST(neither_an_agent_nor_the_environment_gets_through)
{
    Pty *pty = visit("ssh-agent " SSH " -A -o 'SetEnv XDG_CONFIG_HOME=/own LC_ALL=own NO_COLOR=1'",
                     80, 24);
    const char *environment = tempdir_output("tr '\\0' ' ' </proc/%d/environ", (int)find_visit());

    assert_contains(environment, "NO_COLOR=1");
    ck_assert(!strstr(environment, "=/own") && !strstr(environment, "=own") &&
              !strstr(environment, "SSH_AUTH_SOCK"));
    leave(pty);
}
END_TEST

START_TEST(one_visitor_too_many_waits_for_a_seat)
{
    Pty *seated[SEATS];

    for (size_t i = 0; i < SEATS; i++)
        seated[i] = visit(SSH, 20, 6);
    assert_contains(tempdir_run(on_host("near", SSH " -tt")).out, "All seats are taken");
    leave(seated[0]);
    seated[0] = visit(SSH, 20, 6);
    for (size_t i = 0; i < SEATS; i++)
        leave(seated[i]);
}
END_TEST

static double mebibytes(pid_t pid, const char *field)
{
    return strtod(
               tempdir_output("awk '$1 == \"%s:\" { print $2 }' /proc/%d/status", field, (int)pid),
               NULL) /
           1024;
}

static const struct {
    const char *name, *keys; /* typed every few milliseconds */
    bool resizes, stalls;
} loads[] = {
    {"At 1000x500, with no key", "", false, false},
    {"At 1000x500, with + ] t and Enter held down", "+]t\r", false, false},
    {"At 1000x500, with + n g and d held down", "+ngd", false, false},
    {"Resized all the time", "", true, false},
    {"Sending replies, and reading nothing",
     "\033[0n\033[0n\033[>1;1;0c\033]11;rgb:ff/ff/ff\a\033]11;rgb:0/0/0\a", false, true},
};

START_TEST(a_visitor_keeps_to_a_share_of_the_host)
{
    enum { MEASURED_SECONDS = 8 };
    Pty *pty = visit(SSH, 1000, 500);
    const pid_t pid = find_visit();
    const double start = pty_now();
    clockid_t clock;

    ck_assert(pid > 0 && clock_getcpuclockid(pid, &clock) == 0);

    const double before = score_seconds(clock);

    pty_set_stalled(pty, loads[_i].stalls);
    for (unsigned short turn = 0; pty_now() < start + MEASURED_SECONDS; turn++) {
        if (loads[_i].resizes)
            ioctl(
                pty_device(pty), TIOCSWINSZ,
                &(struct winsize){.ws_row = turn % 2 ? 500 : 60, .ws_col = turn % 2 ? 1000 : 200});
        pty_type(pty, loads[_i].keys);
        pty_run_for(pty, 0.001);
    }

    const double percent = 100 * (score_seconds(clock) - before) / (pty_now() - start);
    const double most_percent =
        MOST_PERCENT * (1 + 1.25 / MEASURED_SECONDS); /* a second is saved up */
    const double resident = mebibytes(pid, "VmHWM");

    score_heading(loads[_i].name);
    score_check("CPU", percent, "%", AT_MOST, most_percent);
    score_check("resident, at its peak", resident, "MiB", AT_MOST, MOST_MEBIBYTES);
    ck_assert(percent <= most_percent && resident > 0 && resident <= MOST_MEBIBYTES);
    pty_close(pty);
    while (find_visit())
        ck_assert_msg(pty_now() < start + PTY_TIMEOUT, "it has outlasted its visitor");
}
END_TEST

START_TEST(the_time_limit_ends_a_visit)
{
    set_seconds(5);

    Pty *pty = visit(SSH, 80, 24);

    pty_type(pty, " ");
    pty_assert_ends(pty, 0);
}
END_TEST

START_TEST(it_ends_a_program_that_hangs_too)
{
    set_seconds(5);

    Pty *pty = visit(SSH, 80, 24);

    ck_assert(find_visit() > 0 && kill(find_visit(), SIGSTOP) == 0);
    ck_assert_int_ne(pty_wait_for_exit(pty), 0);
    ck_assert_int_eq(find_visit(), 0);
    pty_close(pty);
}
END_TEST

static double wait_until_gone(bool (*is_there)(void), double start, double most_seconds)
{
    for (; is_there(); usleep(250000))
        ck_assert_double_lt(pty_now() - start, most_seconds);
    return pty_now() - start;
}

static bool has_visit(void)
{
    return find_visit() > 0;
}

/* One whose terminal reads nothing, and one that is stopped altogether. */
START_TEST(it_holds_for_a_stalled_client)
{
    set_seconds(5);

    Pty *pty = visit(SSH, 200, 60);
    const double start = pty_now();

    ck_assert(has_visit());
    pty_set_stalled(pty, true);
    if (_i)
        pty_signal(pty, SIGSTOP);
    score_heading(_i ? "A client that has stopped, with 5 s to visit"
                     : "A client that reads nothing, with 5 s to visit");
    score_note("until its seat is free", wait_until_gone(has_visit, start, 5 + 10), "s");
    score_note("until sshd has hung up", wait_until_gone(has_connection, start, 2 * SILENT_SECONDS),
               "s");
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    tcase_add_unchecked_fixture(tests, make_link, remove_link);
    tempdir_add(tests);
    tcase_add_test(tests, a_visitor_sees_the_demo_with_no_password);
    tcase_add_loop_test(tests, all_else_is_refused, 0, COUNT_OF(requests));
    tcase_add_test(tests, neither_an_agent_nor_the_environment_gets_through);
    tcase_add_test(tests, one_visitor_too_many_waits_for_a_seat);
    tcase_add_loop_test(tests, a_visitor_keeps_to_a_share_of_the_host, 0, COUNT_OF(loads));
    tcase_add_test(tests, the_time_limit_ends_a_visit);
    tcase_add_test(tests, it_ends_a_program_that_hangs_too);
    tcase_add_loop_test(tests, it_holds_for_a_stalled_client, 0, 2);
}
