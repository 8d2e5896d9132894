/* Starts a command and its supervisor, and gives the animation its view of them. */
#include "command/command.h"

#include "base/glyph.h"
#include "command/control.h"
#include "command/last_line.h"
#include "command/stand_in.h"
#include "command/supervisor.h"
#include "os/clock.h"
#include "os/ready.h"
#include "term/capabilities.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* A command that is over by then, or was not found, never makes the screen flash. */
static const double grace_seconds = 0.04;

struct Command {
    int socket;
    double start;
    Progress *progress;
    char line[LAST_LINE_SIZE];
};

/* Whether a standard stream is a pipe with a program at its other end. That one may page, ask for a
 * password or report an error, so the terminal is not ours to play on. A brief one, such as echo,
 * gets a moment to finish. Only poll tells of a hang-up while there is still something to read. */
static bool is_in_pipeline(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        struct pollfd hang_up = {.fd = stream};
        struct stat file;

        if (fstat(stream, &file) == 0 && (S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode)) &&
            (stream != STDIN_FILENO || poll(&hang_up, 1, (int)(grace_seconds * 1000)) != 1))
            return true;
    }
    return false;
}

/* Standard output, or standard error if the output goes to a file. -1 if there is none. */
static int find_terminal(void)
{
    const int stream = isatty(STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO;
    Capabilities capabilities;
    Error ignored;

    if (fcntl(STDOUT_FILENO, F_GETFD) < 0 || !isatty(stream) || is_in_pipeline() ||
        !control_in_foreground(stream) || !capabilities_find(&capabilities, stream, &ignored))
        return -1;
    if ((fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDWR)
        return open("/dev/tty", O_RDWR | O_CLOEXEC);
    return fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

/* What was typed ahead is the command's or the shell's. Half a line can be seen only with ICANON
 * off, which would run whole ones together. */
static bool input_is_waiting(int terminal, const struct termios *modes)
{
    struct termios by_key = *modes;

    if (ready_to_read(terminal, 0))
        return true;
    by_key.c_lflag &= ~(tcflag_t)ICANON;
    by_key.c_cc[VMIN] = 1;
    tcsetattr(terminal, TCSANOW, &by_key);

    const bool waiting = ready_to_read(terminal, 0);

    tcsetattr(terminal, TCSANOW, modes);
    return waiting;
}

static void do_nothing(int number)
{
    (void)number;
}

/* macOS and the BSDs drop these even while they are blocked, unless they have a handler. */
static void handle_droppable_signals(void (*handler)(int))
{
    signal(SIGCHLD, handler);
    signal(SIGCONT, handler);
    signal(SIGWINCH, handler);
}

/* Returns in the animation's process with its end of the socket. Otherwise it returns -1, and only
 * if something could not be had, in which case the command has not been started. */
static int fork_animation(Children *children, char *const argv[], const sigset_t *mask)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    children->socket = ends[0];
    children->animation = fork();
    if (children->animation == 0) {
        close(ends[0]);
        return ends[1];
    }
    close(ends[1]);
    if (children->animation > 0)
        supervisor_run(children, argv, mask);
    close(ends[0]);
    if (children->animation > 0)
        waitpid(children->animation, NULL, 0);
    return -1;
}

static void begin_animation(Command *command, int terminal)
{
    char started;

    if (read(command->socket, &started, 1) != 1 || ready_to_read(command->socket, grace_seconds))
        _exit(EXIT_SUCCESS);
    fcntl(command->socket, F_SETFD, FD_CLOEXEC);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
}

Command *command_start(char *const argv[])
{
    Command *command = calloc(1, sizeof *command);
    Children children = {
        .terminal = find_terminal(),
        .progress =
            mmap(NULL, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
    };
    sigset_t all;
    sigset_t mask;

    fflush(NULL);
    if (!command || children.progress == MAP_FAILED ||
        tcgetattr(children.terminal, &children.modes) != 0 ||
        input_is_waiting(children.terminal, &children.modes))
        stand_in_exec(argv);
    *command = (Command){.start = clock_now(), .progress = children.progress};

    /* No signal may arrive before each process has set its own handlers. */
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &mask);
    handle_droppable_signals(do_nothing);
    command->socket = fork_animation(&children, argv, &mask);
    handle_droppable_signals(SIG_DFL);
    if (command->socket >= 0)
        sigaddset(&mask, SIGQUIT); /* a core of the animation would overwrite the command's */
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (command->socket < 0)
        stand_in_exec(argv);
    begin_animation(command, children.terminal);
    return command;
}

void command_free(Command *command)
{
    if (!command)
        return;
    close(command->socket);
    munmap(command->progress, sizeof(Progress));
    free(command);
}

int command_descriptor(const Command *command)
{
    return command->socket;
}

const char *command_last_line(Command *command)
{
    memcpy(command->line, command->progress->last_line, sizeof command->line - 1);
    glyph_make_printable(command->line);
    return command->line;
}

const atomic_uint *command_lines(const Command *command)
{
    return &command->progress->lines;
}

double command_seconds(const Command *command)
{
    return clock_now() - command->start;
}
