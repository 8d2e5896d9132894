/* Starts a command and its minder, and gives the animation its view of them. */
#include "command/command.h"

#include "base/glyph.h"
#include "command/spool.h"
#include "command/supervisor.h"
#include "os/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* A command that is over by then, or was not found, never makes the screen flash. */
enum { GRACE_MS = 40 };

struct Command {
    pid_t minder;
    int dismissal;
    double start;
    char *shared_line; /* the minder writes it with no lock: at worst one frame shows a mixture */
    char line[SPOOL_LINE_SIZE];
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
    if (!isatty(stream) || !minder_in_foreground(stream) || (name && strcmp(name, "dumb") == 0))
        return -1;
    if ((fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDWR)
        return open("/dev/tty", O_RDWR | O_CLOEXEC);
    return fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

/* Returns only in the animation's process. */
static void fork_animation(Command *command, Charges *charges, const sigset_t *mask)
{
    struct pollfd report = {charges->booth.reports, POLLIN, 0};
    int dismissal[2] = {-1, -1};
    const pid_t animation = poll(&report, 1, GRACE_MS) == 0 && pipe(dismissal) == 0 ? fork() : -1;

    if (animation != 0) {
        close(dismissal[0]);
        charges->animation = animation > 0 ? animation : 0;
        charges->dismissal = dismissal[1];
        minder_run(charges, mask);
    }
    command->dismissal = dismissal[0];
    close(dismissal[1]);
    close(charges->booth.master);
    close(charges->booth.reports);
    dup2(charges->terminal, STDOUT_FILENO);
    close(charges->terminal);
}

Command *command_start(char *const argv[])
{
    Command *command = calloc(1, sizeof *command);
    Charges charges = {
        .terminal = find_terminal(),
        .last_line =
            mmap(NULL, SPOOL_LINE_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
    };
    sigset_t all;
    sigset_t mask;

    fflush(NULL);
    if (!command || charges.last_line == MAP_FAILED ||
        tcgetattr(charges.terminal, &charges.modes) != 0)
        booth_exec(argv);
    *command =
        (Command){.minder = getpid(), .start = clock_now(), .shared_line = charges.last_line};

    /* No signal may arrive before each process has set its own handlers. */
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &mask);
    signal(SIGCHLD, SIG_DFL);

    const bool started = booth_start(&charges.booth, argv, charges.terminal, &mask);

    if (started)
        fork_animation(command, &charges, &mask);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    if (!started)
        booth_exec(argv);
    return command;
}

void command_free(Command *command)
{
    if (!command)
        return;
    close(command->dismissal);
    munmap(command->shared_line, SPOOL_LINE_SIZE);
    free(command);
}

int command_descriptor(const Command *command)
{
    return command->dismissal;
}

void command_interrupt(const Command *command)
{
    kill(command->minder, MINDER_CTRL_C);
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
