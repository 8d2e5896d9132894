/* A command on a pseudo-terminal of its own, and the session leader that watches over it there. */
#include "command/pty.h"

#include "command/stand_in.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

typedef struct {
    int terminal;
    int reports;
    pid_t job;     /* the process group that the user's shell knows */
    pid_t command; /* also its process group */
    pid_t tty_probe;
    bool paused;  /* at the supervisor's wish */
    bool stopped; /* otherwise, so that the job has stopped with it */
} Leader;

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
static pid_t start_tty_probe(pid_t group, const int start_pipe[2])
{
    int leader_pipe[2];
    const pid_t tty_probe = pipe(leader_pipe) == 0 ? fork() : -1;

    if (tty_probe == 0) {
        sigset_t others;

        setpgid(0, group);
        sigfillset(&others);
        sigdelset(&others, SIGTTIN);
        sigdelset(&others, SIGTTOU);
        sigprocmask(SIG_SETMASK, &others, NULL);
        close(start_pipe[1]);
        await_closing(leader_pipe);
        _exit(EXIT_SUCCESS);
    }
    return tty_probe;
}

static void report(const Leader *leader, CommandPtyEvent event, int value)
{
    if (write(leader->reports, &(CommandPtyReport){event, value}, sizeof(CommandPtyReport)) < 0)
        kill(-leader->command, SIGHUP); /* nobody is left to show it */
}

static void launch(Leader *leader, char *const argv[], const sigset_t *mask)
{
    int start_pipe[2]; /* holds the command back until the tty probe is in place */

    signal(SIGTTIN, SIG_DFL);
    signal(SIGTTOU, SIG_DFL);
    leader->command = pipe(start_pipe) == 0 ? fork() : -1;
    if (leader->command < 0)
        _exit(EXIT_FAILURE);
    if (leader->command == 0) {
        await_closing(start_pipe);
        sigprocmask(SIG_SETMASK, mask, NULL);
        stand_in_exec(argv);
    }
    setpgid(leader->command, leader->command);
    leader->tty_probe = start_tty_probe(leader->command, start_pipe);
    if (leader->tty_probe < 0) {
        kill(leader->command, SIGKILL);
        waitpid(leader->command, NULL, 0);
        _exit(EXIT_FAILURE);
    }
    report(leader, COMMAND_PTY_STARTED, 0);
    close(start_pipe[0]);
    close(start_pipe[1]);
}

static void report_unread_input(const Leader *leader)
{
    struct termios modes;
    char byte;

    if (tcgetattr(leader->terminal, &modes) != 0)
        return;
    modes.c_lflag &= ~(tcflag_t)ICANON;
    modes.c_cc[VMIN] = modes.c_cc[VTIME] = 0;
    tcsetattr(leader->terminal, TCSANOW, &modes);
    while (read(leader->terminal, &byte, 1) == 1)
        report(leader, COMMAND_PTY_UNREAD, byte);
}

static _Noreturn void exit_with(const Leader *leader, int status)
{
    /* The foreground is hung up on when a leader exits. What the command left running lives on. */
    tcsetpgrp(leader->terminal, getpgrp());
    tcdrain(leader->terminal); /* macOS and the BSDs drop what is unread at the last close */
    if (leader->tty_probe > 0) {
        kill(leader->tty_probe, SIGKILL);
        waitpid(leader->tty_probe, NULL, 0);
    }
    report_unread_input(leader);
    report(leader, COMMAND_PTY_ENDED, status);
    _exit(EXIT_SUCCESS);
}

static void follow_command(Leader *leader, int status)
{
    if (WIFSTOPPED(status) && !leader->paused) {
        leader->stopped = true;
        report(leader, COMMAND_PTY_STOPPED, WSTOPSIG(status));
    } else if (leader->stopped) { /* another process has resumed or killed it */
        leader->stopped = false;
        report(leader, COMMAND_PTY_STOPPED, 0);
        kill(-leader->job, SIGCONT);
    }
    if (WIFEXITED(status) || WIFSIGNALED(status))
        exit_with(leader, status);
}

static void check_children(Leader *leader)
{
    int status;
    pid_t child;

    while ((child = waitpid(-1, &status, WNOHANG | WUNTRACED | WCONTINUED)) > 0) {
        if (WIFSTOPPED(status) && (WSTOPSIG(status) == SIGTTIN || WSTOPSIG(status) == SIGTTOU)) {
            report(leader, COMMAND_PTY_ASKS, 0);
            tcsetpgrp(leader->terminal, leader->command);
            kill(-leader->command, SIGCONT);
        } else if (child == leader->command) {
            follow_command(leader, status);
        } else if (WIFSIGNALED(status)) {
            leader->tty_probe = -1;
        }
    }
}

/* Until the command asks, the leader is the foreground, and so gets its Ctrl-C and resizes too. */
static _Noreturn void lead(Leader *leader)
{
    static const int awaited[] = {SIGCHLD, SIGHUP,  SIGINT,  SIGQUIT,  SIGTERM,          SIGUSR1,
                                  SIGUSR2, SIGTSTP, SIGCONT, SIGWINCH, COMMAND_PTY_PAUSE};
    sigset_t signals;

    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof awaited / sizeof *awaited; i++)
        sigaddset(&signals, awaited[i]);
    for (;;) {
        int number = SIGCHLD;

        sigwait(&signals, &number);
        if (number == COMMAND_PTY_PAUSE || number == SIGCONT) {
            leader->paused = number == COMMAND_PTY_PAUSE;
            leader->stopped = false;
        }
        if (number == SIGCHLD)
            check_children(leader);
        else if (number == SIGUSR1 || number == SIGUSR2)
            kill(leader->command, number); /* its children may not expect these */
        else
            kill(-leader->command, number == COMMAND_PTY_PAUSE ? SIGTSTP : number);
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
static int open_slave(const CommandPty *pty, int terminal)
{
    struct termios modes;

    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0)
        return -1;

    const char *name = ptsname(pty->master);
    const int slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;

    if (tcgetattr(terminal, &modes) == 0) {
        modes.c_lflag &= ~(tcflag_t)TOSTOP;
        tcsetattr(slave, TCSANOW, &modes);
    }
    command_pty_resize(pty, terminal);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    return slave;
}

bool command_pty_start(CommandPty *pty, char *const argv[], int terminal, const int *unshared,
                       const sigset_t *mask)
{
    int reports[2] = {-1, -1};

    pty->master = posix_openpt(O_RDWR | O_NOCTTY);

    const int slave = open_slave(pty, terminal);

    pty->leader = slave >= 0 && pipe(reports) == 0 ? fork() : -1;
    pty->reports = reports[0];
    if (pty->leader == 0) {
        Leader leader = {.terminal = slave, .reports = reports[1], .job = getpgrp()};

        close(pty->master);
        close(pty->reports);
        for (; *unshared >= 0; unshared++)
            close(*unshared);
        fcntl(leader.reports, F_SETFD, FD_CLOEXEC);
        move_to(slave, terminal);
        launch(&leader, argv, mask);
        lead(&leader);
    }
    close(slave);
    close(reports[1]);
    if (pty->leader > 0 && command_pty_take_report(pty).event == COMMAND_PTY_STARTED)
        return true;
    close(pty->master);
    close(pty->reports);
    return false;
}

CommandPtyReport command_pty_take_report(const CommandPty *pty)
{
    CommandPtyReport taken = {COMMAND_PTY_ENDED, 0};
    const bool sent = read(pty->reports, &taken, sizeof taken) > 0;

    /* A leader that was killed has sent no status, so its own stands in. */
    while (taken.event == COMMAND_PTY_ENDED &&
           waitpid(pty->leader, sent ? NULL : &taken.value, 0) < 0 && errno == EINTR) {
    }
    return taken;
}

void command_pty_resize(const CommandPty *pty, int terminal)
{
    struct winsize size;

    if (ioctl(terminal, TIOCGWINSZ, &size) == 0)
        ioctl(pty->master, TIOCSWINSZ, &size);
}
