/* Starts a command and its supervisor, and gives the animation its view of them. */
#include "command/command.h"

#include "base/glyph.h"
#include "command/last_line.h"
#include "command/supervisor.h"
#include "os/clock.h"
#include "os/ready.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* A command that is over by then, or was not found, never makes the screen flash. */
static const double grace_seconds = 0.04;

struct Command {
    pid_t supervisor;
    int stop_pipe;
    double start;
    char *
        shared_line; /* the supervisor writes it with no lock: at worst one frame shows a mixture */
    char line[LAST_LINE_SIZE];
};

/* Standard output, or standard error if the output goes to a file. At the end of a pipe there may
 * be a pager, and then the terminal is not ours to play on. -1 if there is none. */
static int find_terminal(void)
{
    const char *name = getenv("TERM");
    const int stream = isatty(STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO;
    struct stat output;

    if (fstat(STDOUT_FILENO, &output) != 0 || S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode))
        return -1;
    if (!isatty(stream) || !supervisor_in_foreground(stream) || (name && strcmp(name, "dumb") == 0))
        return -1;
    if ((fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDWR)
        return open("/dev/tty", O_RDWR | O_CLOEXEC);
    return fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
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

/* Returns only in the animation's process. */
static void fork_animation(Command *command, Children *children, const sigset_t *mask)
{
    const bool reported = ready_to_read(children->pty.reports, grace_seconds);
    int stop_pipe[2] = {-1, -1};
    const pid_t animation = !reported && pipe(stop_pipe) == 0 ? fork() : -1;

    if (animation != 0) {
        close(stop_pipe[0]);
        children->animation = animation > 0 ? animation : 0;
        children->stop_pipe = stop_pipe[1];
        supervisor_run(children, mask);
    }
    command->stop_pipe = stop_pipe[0];
    close(stop_pipe[1]);
    close(children->pty.master);
    close(children->pty.reports);
    dup2(children->terminal, STDOUT_FILENO);
    close(children->terminal);
}

Command *command_start(char *const argv[])
{
    Command *command = calloc(1, sizeof *command);
    Children children = {
        .terminal = find_terminal(),
        .last_line =
            mmap(NULL, LAST_LINE_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
    };
    sigset_t all;
    sigset_t mask;

    fflush(NULL);
    if (!command || children.last_line == MAP_FAILED ||
        tcgetattr(children.terminal, &children.modes) != 0)
        command_pty_exec(argv);
    *command =
        (Command){.supervisor = getpid(), .start = clock_now(), .shared_line = children.last_line};

    /* No signal may arrive before each process has set its own handlers. */
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &mask);
    handle_droppable_signals(do_nothing);

    const bool started = command_pty_start(&children.pty, argv, children.terminal, &mask);

    if (started)
        fork_animation(command, &children, &mask);
    handle_droppable_signals(SIG_DFL);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (!started)
        command_pty_exec(argv);
    return command;
}

void command_free(Command *command)
{
    if (!command)
        return;
    close(command->stop_pipe);
    munmap(command->shared_line, LAST_LINE_SIZE);
    free(command);
}

int command_descriptor(const Command *command)
{
    return command->stop_pipe;
}

void command_interrupt(const Command *command)
{
    kill(command->supervisor, SUPERVISOR_CTRL_C);
}

const char *command_last_line(Command *command)
{
    memcpy(command->line, command->shared_line, sizeof command->line - 1);
    glyph_make_printable(command->line);
    return command->line;
}

double command_seconds(const Command *command)
{
    return clock_now() - command->start;
}
