/* Following the clients of a real tmux. */
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/ready.h"
#include "term/route.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define TMUX "tmux -S socket "

static Route route;
static Pacer pacer;

static const TmuxWatch *updated(void)
{
    if (ready_to_read(tmux_watch_descriptor(&route.tmux), 0) ||
        clock_now() >= tmux_watch_deadline(&route.tmux))
        tmux_watch_update(&route.tmux, clock_now());
    return &route.tmux;
}

/* 0 for no socket. */
static unsigned peer_port(void)
{
    updated();
    route_find_link(&route, &pacer);
    return route.has_socket ? ntohs(route.socket.peer.port) : 0;
}

/* The server ends with its pane, which ends with this test. */
static void start_in_pane(void)
{
    char *terminal = strdup(tempdir_output(
        TMUX "-f /dev/null new -dPF '#{pane_tty}' 'while kill -0 %d; do sleep 1; done'", getpid()));

    terminal[strcspn(terminal, "\n")] = '\0';
    ck_assert_int_ge(dup2(open(terminal, O_WRONLY | O_NOCTTY), STDOUT_FILENO), 0);
    free(terminal);
    setenv("TMUX", "socket,0,0", 1);
    setenv("TMUX_PANE", "%0", 1);
    setenv("SSH_CONNECTION", "192.0.2.1 1000 192.0.2.9 22", 1);
    tmux_watch_open(&route.tmux, false, clock_now());
}

static Pty *attach(const char *setting, const char *option, const char *name)
{
    return pty_start(&(PtyOptions){.argv = WORDS("tmux", option, "-S", "socket", "attach"),
                                   .environment = WORDS(setting),
                                   .name = name});
}

static void end(void)
{
    tmux_watch_stop(&route.tmux);
    tempdir_run(TMUX "kill-server");
}

START_TEST(the_link_is_that_of_the_client_last_used)
{
    ck_assert_uint_eq(peer_port(), 1000);

    Pty *first = attach("SSH_CONNECTION=192.0.2.1 1001 192.0.2.9 22", "-u", NULL);

    PTY_WAIT_UNTIL(first, peer_port() == 1001);

    Pty *second = attach("SSH_CONNECTION=2001:db8::1 1002 2001:db8::9 22", "-u", NULL);

    PTY_WAIT_UNTIL(second, peer_port() == 1002);

    Pty *local = attach(NULL, "-u", NULL);

    PTY_WAIT_UNTIL(local, peer_port() == 0);
    ck_assert(!pacer.remote);
    PTY_WAIT_UNTIL(first, (pty_type(first, "\r"), peer_port() == 1001));
    ck_assert(pacer.remote);
    pty_close(first);
    pty_close(second);
    pty_close(local);
}
END_TEST

static const struct {
    const char *setting, *option, *name;
    TmuxClient client;
} clients[] = {
    {"TERM=xterm-256color", "-u", NULL, {.repertoire = REPERTOIRE_UNICODE}},
    {"TERM=xterm", "-u", NULL, {.has_8_colors = true, .repertoire = REPERTOIRE_UNICODE}},
    {"TERM=xterm", "-2", NULL, {.repertoire = REPERTOIRE_UNICODE}},
    {"TERM=linux", "-u", NULL, {.has_8_colors = true, .repertoire = REPERTOIRE_CONSOLE}},
    {"LANG=C", "-2", NULL, {.repertoire = REPERTOIRE_ASCII}},
    {NULL, "-u", "kitty(0.26.5)", {.draws_sextants = true, .repertoire = REPERTOIRE_UNICODE}},
    {NULL,
     "-u",
     "foot(1.13.1)",
     {.draws_sextants = true, .evens_shades = true, .repertoire = REPERTOIRE_UNICODE}},
};

static bool is_like(const TmuxClient *client, const TmuxClient *expected)
{
    return client->pid && client->has_8_colors == expected->has_8_colors &&
           client->draws_sextants == expected->draws_sextants &&
           client->evens_shades == expected->evens_shades &&
           client->repertoire == expected->repertoire;
}

START_TEST(what_the_terminal_of_a_client_lacks_is_known)
{
    Pty *pty = attach(clients[_i].setting, clients[_i].option, clients[_i].name);

    PTY_WAIT_UNTIL(pty, is_like(&updated()->client, &clients[_i].client));
    ck_assert_int_eq(route.tmux.client.pid, pty_pid(pty));
    pty_close(pty);
}
END_TEST

START_TEST(a_locked_client_sees_nothing_and_one_in_control_mode_every_window)
{
    Pty *pty = attach(NULL, "-u", NULL);

    PTY_WAIT_UNTIL(pty, updated()->client.pid);
    tempdir_output(TMUX "set -g lock-command cat \\; lock-server");
    PTY_WAIT_UNTIL(pty, updated()->unseen);
    tempdir_output(TMUX "new-window cat");

    Pty *control = attach(NULL, "-C", NULL);

    PTY_WAIT_UNTIL(control, !updated()->unseen);
    pty_close(control);
    pty_close(pty);
}
END_TEST

START_TEST(a_tmux_that_is_gone_or_has_another_terminal_is_given_up)
{
    if (_i)
        setenv("TMUX", "nonexistent,0,0", 1);
    else
        dup2(STDERR_FILENO, STDOUT_FILENO);
    do
        ck_assert(!updated()->unseen);
    while (ready_to_read(tmux_watch_descriptor(&route.tmux),
                         tmux_watch_descriptor(&route.tmux) < 0 ? 0 : PTY_TIMEOUT));
    ck_assert_int_eq(tmux_watch_descriptor(&route.tmux), -1);
    ck_assert(isinf(tmux_watch_deadline(&route.tmux)));
    ck_assert_uint_eq(peer_port(), 1000);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, start_in_pane, end);
    if (access("/proc/self/environ", R_OK) == 0)
        tcase_add_test(tests, the_link_is_that_of_the_client_last_used);
    tcase_add_loop_test(tests, what_the_terminal_of_a_client_lacks_is_known, 0, COUNT_OF(clients));
    tcase_add_test(tests, a_locked_client_sees_nothing_and_one_in_control_mode_every_window);
    tcase_add_loop_test(tests, a_tmux_that_is_gone_or_has_another_terminal_is_given_up, 0, 2);
}
