/* Runs a command on its own pseudo-terminal, under a session leader that reports its status. */
#include "command/pty.h"

#include "base/buffer.h"
#include "command/stand_in.h"
#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PROMPT_MODES = ICANON | ECHO };
enum { SHELLS_DESCRIPTORS = 256 }; /* the descriptors that a script may have redirected */

extern char **environ; /* NOLINT: only some systems declare it */

typedef struct {
    int terminal;
    int socket;    /* to the supervisor */
    pid_t job;     /* the process group that the user's shell knows */
    pid_t command; /* also its process group */
    bool stopped;  /* the command has stopped, and so has the job */
} Leader;

static void report(const Leader *leader, int status)
{
    if (write(leader->socket, &status, sizeof status) < 0)
        kill(-leader->command, SIGHUP); /* the supervisor is gone */
}

static void do_nothing(int number)
{
    (void)number;
}

/* From here on the leader takes its signals with sigwait. macOS and the BSDs drop SIGCHLD even
 * while it is blocked, unless it has a handler. */
static void launch(Leader *leader, char *const argv[])
{
    sigset_t all;
    sigset_t mask;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &mask);
    signal(SIGCHLD, do_nothing);
    leader->command = fork();
    if (leader->command < 0)
        _exit(EXIT_FAILURE);
    setpgid(leader->command, leader->command); /* in both processes, whichever runs first */
    if (leader->command == 0) {
        tcsetpgrp(leader->terminal, getpid());
        sigprocmask(SIG_SETMASK, &mask, NULL);
        stand_in_exec(argv);
    }
    report(leader, 0);
}

static void follow_command(Leader *leader, int status)
{
    const bool ended = WIFEXITED(status) || WIFSIGNALED(status);

    if (ended) {
        /* The leader's exit sends SIGHUP to the foreground group. Taking the foreground first
         * spares the processes that the command left running. */
        tcsetpgrp(leader->terminal, getpgrp());
        tcdrain(leader->terminal); /* macOS and the BSDs discard unread output at that exit */
    }
    report(leader, status);
    if (leader->stopped) /* another process has resumed or killed it */
        kill(-leader->job, SIGCONT);
    leader->stopped = WIFSTOPPED(status);
    if (ended)
        _exit(EXIT_SUCCESS);
}

static void pass_on(Leader *leader, int number)
{
    if (number == SIGUSR1 || number == SIGUSR2)
        kill(leader->command, number); /* its children may not expect these */
    else
        kill(-leader->command, number);
    if (number == SIGHUP || number == SIGTERM)
        kill(-leader->command, SIGCONT); /* a stopped command must run to receive the signal */
    leader->stopped &= number != SIGCONT;
}

static _Noreturn void lead(Leader *leader)
{
    sigset_t awaited;

    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGHUP);
    sigaddset(&awaited, SIGTERM);
    for (;;) {
        int number = SIGCHLD;
        int status;

        sigwait(&awaited, &number);
        if (number != SIGCHLD)
            pass_on(leader, number);
        while (recv(leader->socket, &number, sizeof number, MSG_DONTWAIT) > 0)
            pass_on(leader, number);
        while (waitpid(leader->command, &status, WNOHANG | WUNTRACED | WCONTINUED) > 0)
            follow_command(leader, status);
    }
}

static bool same_terminal(int one, int other)
{
    struct stat first;
    struct stat second;

    if (!isatty(one) || fstat(one, &first) != 0 || fstat(other, &second) != 0)
        return false;
    /* /dev/tty has its own device number, but tcgetpgrp works only on the controlling terminal. */
    return first.st_rdev == second.st_rdev ||
           (tcgetpgrp(one) == getpgrp() && tcgetpgrp(other) == getpgrp());
}

/* Updates variables that name the terminal, such as GPG_TTY. A helper outside the session, such as
 * gpg's pinentry, uses them to find the terminal. */
static void rename_terminal(const char *from, const char *to)
{
    for (char **variable = environ; from && *variable; variable++) {
        const char *equals = strchr(*variable, '=');
        Buffer renamed = {0};

        if (equals && strcmp(equals + 1, from) == 0)
            buffer_format(&renamed, "%.*s=%s", (int)(equals - *variable), *variable, to);
        if (renamed.bytes && !renamed.failed)
            *variable = renamed.bytes;
    }
}

/* Makes `name` the controlling terminal, and returns a descriptor for it. The device is opened
 * again because the command's reads must block. */
static int move_to(const char *name, int terminal)
{
    const int slave = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);

    if (slave < 0)
        _exit(EXIT_FAILURE);
    for (int inherited = 0; inherited < SHELLS_DESCRIPTORS; inherited++)
        if (fcntl(inherited, F_GETFD) == 0 && same_terminal(inherited, terminal)) {
            rename_terminal(ttyname(inherited), name);
            dup2(slave, inherited);
        }
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    return slave;
}

/* Returns the slave's name, or NULL. */
static const char *open_like(CommandPty *pty, int terminal)
{
    struct termios modes;

    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0 ||
        tcgetattr(terminal, &modes) != 0)
        return NULL;

    const char *name = ptsname(pty->master);

    pty->slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK) : -1;
    pty->first_modes = modes.c_lflag;
    modes.c_lflag &= ~(tcflag_t)TOSTOP; /* what the command leaves running may still write */
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    command_pty_resize(pty, terminal);
    return tcsetattr(pty->slave, TCSANOW, &modes) == 0 ? name : NULL;
}

bool command_pty_start(CommandPty *pty, char *const argv[], int terminal)
{
    int ends[2] = {-1, -1};
    int started;

    *pty = (CommandPty){.slave = -1};

    const char *name = open_like(pty, terminal);

    pty->leader = name && socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    pty->socket = ends[0];
    if (pty->leader == 0) {
        Leader leader = {.socket = ends[1], .job = getpgrp()};

        leader.terminal = move_to(name, terminal);
        command_pty_close(pty);
        fcntl(leader.socket, F_SETFD, FD_CLOEXEC);
        launch(&leader, argv);
        lead(&leader);
    }
    close(ends[1]);
    if (pty->leader > 0 && read(pty->socket, &started, sizeof started) > 0)
        return true;
    if (pty->leader > 0)
        waitpid(pty->leader, NULL, 0);
    command_pty_close(pty);
    return false;
}

void command_pty_close(const CommandPty *pty)
{
    close(pty->master);
    close(pty->slave);
    close(pty->socket);
}

/* Signals go through the socket to keep their order. Pending signals are delivered by number, so a
 * stop could follow the SIGCONT that was meant to undo it. SIGCHLD only wakes the leader. */
void command_pty_signal(const CommandPty *pty, int number)
{
    send(pty->socket, &number, sizeof number, MSG_DONTWAIT | MSG_NOSIGNAL);
    kill(pty->leader, SIGCHLD);
}

int command_pty_take_report(const CommandPty *pty)
{
    int status = 0;
    const bool sent = read(pty->socket, &status, sizeof status) > 0;

    /* A leader that was killed has sent no status, so the leader's own status is used. */
    while ((WIFEXITED(status) || WIFSIGNALED(status)) &&
           waitpid(pty->leader, sent ? NULL : &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

bool command_pty_wants_input(const CommandPty *pty)
{
    struct termios modes;

    return tty_has_reader(pty->slave) || (tcgetattr(pty->slave, &modes) == 0 &&
                                          (modes.c_lflag ^ pty->first_modes) & PROMPT_MODES);
}

size_t command_pty_drop_input(CommandPty *pty)
{
    struct termios modes;
    size_t count = 0;
    char byte;

    if (tcgetattr(pty->slave, &modes) == 0) {
        modes.c_lflag &= ~(tcflag_t)ICANON; /* to count an unfinished line too */
        tcsetattr(pty->slave, TCSANOW, &modes);
    }
    while (read(pty->slave, &byte, 1) == 1)
        count += (byte & 0xc0) != 0x80;
    close(pty->slave);
    pty->slave = -1;
    return count;
}

void command_pty_resize(const CommandPty *pty, int terminal)
{
    struct winsize size;

    if (ioctl(terminal, TIOCGWINSZ, &size) == 0)
        ioctl(pty->master, TIOCSWINSZ, &size);
}
