/* A command on a pseudo-terminal of its own, and the session leader that watches over it there. */
#include "command/pty.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

typedef struct {
    int terminal;
    int reports;
    pid_t command; /* also its process group */
    pid_t sentry;
    bool paused;
} Leader;

static _Noreturn void fail(const char *name, const char *cause, int status)
{
    Error error;

    error_set(&error, "%s: %s", name, cause);
    fprintf(stderr, "cinders: %s\n", error.message);
    _exit(status);
}

void booth_exec(char *const argv[])
{
    execvp(argv[0], argv);
    if (errno == ENOENT)
        fail(argv[0], "command not found", STATUS_NOT_FOUND);
    fail(argv[0], strerror(errno), STATUS_CANNOT_RUN);
}

/* Sleeps until every other process has closed the pipe's writing end. */
static void await_closing(const int ends[2])
{
    char byte;

    close(ends[1]);
    while (read(ends[0], &byte, 1) > 0) {
    }
    close(ends[0]);
}

/* An idle member of the command's process group. The kernel signals the whole group when one of it
 * touches the terminal, so this stops even if the one that asks is a grandchild or has a handler.
 */
static pid_t post_sentry(pid_t group, const int gate[2])
{
    int lifeline[2];
    const pid_t sentry = pipe(lifeline) == 0 ? fork() : -1;

    if (sentry == 0) {
        sigset_t others;

        setpgid(0, group);
        sigfillset(&others);
        sigdelset(&others, SIGTTIN);
        sigdelset(&others, SIGTTOU);
        sigprocmask(SIG_SETMASK, &others, NULL);
        close(gate[1]);
        await_closing(lifeline);
        _exit(EXIT_SUCCESS);
    }
    return sentry;
}

static void launch(Leader *leader, char *const argv[], const sigset_t *mask)
{
    int gate[2]; /* holds the command back until the sentry is in place */

    signal(SIGTTIN, SIG_DFL);
    signal(SIGTTOU, SIG_DFL);
    leader->command = pipe(gate) == 0 ? fork() : -1;
    if (leader->command < 0)
        fail(argv[0], strerror(errno), STATUS_CANNOT_RUN);
    if (leader->command == 0) {
        await_closing(gate);
        sigprocmask(SIG_SETMASK, mask, NULL);
        booth_exec(argv);
    }
    setpgid(leader->command, leader->command);
    leader->sentry = post_sentry(leader->command, gate);
    close(gate[0]);
    close(gate[1]);
}

static void report(const Leader *leader, BoothReport news)
{
    const char byte = (char)news;

    if (write(leader->reports, &byte, 1) < 0)
        kill(-leader->command, SIGHUP); /* nobody is left to show it */
}

static _Noreturn void retire(const Leader *leader, int status)
{
    /* The foreground is hung up on when a leader exits. What the command left running lives on. */
    tcsetpgrp(leader->terminal, getpgrp());
    if (leader->sentry > 0) {
        kill(leader->sentry, SIGKILL);
        waitpid(leader->sentry, NULL, 0);
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT)
        report(leader, BOOTH_INTERRUPTED);
    _exit(WIFSIGNALED(status) ? STATUS_SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status));
}

static void check_children(Leader *leader)
{
    int status;
    pid_t child;

    while ((child = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0) {
        if (!WIFSTOPPED(status)) {
            if (child == leader->command)
                retire(leader, status);
            leader->sentry = -1;
        } else if (WSTOPSIG(status) == SIGTTIN || WSTOPSIG(status) == SIGTTOU) {
            report(leader, BOOTH_ASKS);
            tcsetpgrp(leader->terminal, leader->command);
            kill(-leader->command, SIGCONT);
        } else if (child == leader->command && !leader->paused) {
            report(leader, BOOTH_STOPPED);
        }
    }
}

/* Until the command asks, the leader is the foreground, and so gets its Ctrl-C and resizes too. */
static _Noreturn void lead(Leader *leader)
{
    static const int awaited[] = {SIGCHLD, SIGHUP,  SIGINT,   SIGQUIT,    SIGTERM,
                                  SIGTSTP, SIGCONT, SIGWINCH, BOOTH_PAUSE};
    sigset_t signals;

    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++)
        sigaddset(&signals, awaited[i]);
    for (;;) {
        int number = SIGCHLD;

        sigwait(&signals, &number);
        if (number == BOOTH_PAUSE || number == SIGCONT)
            leader->paused = number == BOOTH_PAUSE;
        if (number == SIGCHLD)
            check_children(leader);
        else
            kill(-leader->command, number == BOOTH_PAUSE ? SIGTSTP : number);
        if (number == SIGHUP || number == SIGTERM)
            kill(-leader->command, SIGCONT); /* or a stopped command would never hear it */
    }
}

static bool same_terminal(int one, int other)
{
    struct stat first;
    struct stat second;

    if (!isatty(one) || fstat(one, &first) != 0 || fstat(other, &second) != 0)
        return false;
    /* /dev/tty is a device of its own, but only the controlling terminal tells its foreground. */
    return first.st_rdev == second.st_rdev ||
           (tcgetpgrp(one) == getpgrp() && tcgetpgrp(other) == getpgrp());
}

static void move_to(int slave, int terminal)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (same_terminal(stream, terminal))
            dup2(slave, stream);
    }
    close(terminal);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
}

/* Returns its other end, set up like `terminal`. */
static int open_slave(const Booth *booth, int terminal)
{
    struct termios modes;

    if (booth->master < 0 || grantpt(booth->master) != 0 || unlockpt(booth->master) != 0)
        return -1;

    const char *name = ptsname(booth->master);
    const int slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;

    if (tcgetattr(terminal, &modes) == 0) {
        modes.c_lflag &= ~(tcflag_t)TOSTOP;
        tcsetattr(slave, TCSANOW, &modes);
    }
    booth_resize(booth, terminal);
    fcntl(booth->master, F_SETFL, O_NONBLOCK);
    return slave;
}

bool booth_start(Booth *booth, char *const argv[], int terminal, const sigset_t *mask)
{
    int reports[2] = {-1, -1};

    booth->master = posix_openpt(O_RDWR | O_NOCTTY);

    const int slave = open_slave(booth, terminal);

    booth->leader = slave >= 0 && pipe(reports) == 0 ? fork() : -1;
    booth->reports = reports[0];
    if (booth->leader <= 0) {
        close(booth->master);
        close(booth->reports);
    }
    if (booth->leader == 0) {
        Leader leader = {.terminal = slave, .reports = reports[1]};

        fcntl(leader.reports, F_SETFD, FD_CLOEXEC);
        move_to(slave, terminal);
        launch(&leader, argv, mask);
        lead(&leader);
    }
    close(slave);
    close(reports[1]);
    return booth->leader > 0;
}

void booth_resize(const Booth *booth, int terminal)
{
    struct winsize size;

    if (ioctl(terminal, TIOCGWINSZ, &size) == 0)
        ioctl(booth->master, TIOCSWINSZ, &size);
}
