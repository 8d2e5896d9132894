/* Starts a command and its supervisor. */
#include "command/command.h"

#include "command/stand_in.h"
#include "command/supervisor.h"
#include "os/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_ROWS = 24 }; /* for a terminal that reports no size */
enum { PIPE_WAIT_MILLISECONDS = 40 };

/* The animation starts after this many seconds, so that a quick command or an early prompt does not
 * make the screen flash. */
static const double grace_seconds = 0.25;

/* Whether a standard stream is a pipe with a running program at its other end. That program may
 * need the terminal, for a pager, a password or an error. A quick one, such as echo, gets a moment
 * to finish. Only poll reports a hang-up while there is still data to read. */
static bool is_in_pipeline(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        struct pollfd hang_up = {.fd = stream};
        struct stat file;

        if (fstat(stream, &file) == 0 && (S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode)) &&
            (stream != STDIN_FILENO || poll(&hang_up, 1, PIPE_WAIT_MILLISECONDS) != 1))
            return true;
    }
    return false;
}

static bool open_terminal(Supervisor *supervisor, int stream, const TerminalOptions *options)
{
    Capabilities capabilities;
    Error ignored;

    if (fcntl(STDOUT_FILENO, F_GETFD) < 0 || !isatty(stream) || is_in_pipeline() ||
        !capabilities_find(&capabilities, stream, &ignored))
        return false;
    supervisor->animation.screen_modes = screen_modes_choose(options, &capabilities);
    return user_terminal_open(&supervisor->terminal, stream, capabilities.needs_flow_control);
}

/* If the setup fails, exec closes whatever has been opened so far. */
Command *command_start(char *const argv[], TerminalOptions *options)
{
    static Supervisor supervisor; /* the child keeps pointers into it */
    const int stream = isatty(STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO;
    const size_t rows = tty_size(stream).rows;
    Command *command =
        mmap(NULL, sizeof *command, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    fflush(NULL);
    if (command == MAP_FAILED || !open_terminal(&supervisor, stream, options) ||
        !spool_open(&supervisor.spool) ||
        !command_pty_start(&supervisor.pty, argv, supervisor.terminal.tty.descriptor))
        stand_in_exec(argv);
    command->start = clock_now();
    command->spool = &supervisor.spool;
    supervisor.name = argv[0];
    supervisor.animation.command = command;
    supervisor.animation.due_at = command->start + grace_seconds;
    last_line_open(&supervisor.line, rows > 0 ? rows : USUAL_ROWS);
    supervisor_run(&supervisor);

    command_pty_close(&supervisor.pty);
    dup2(stream, STDOUT_FILENO);
    options->relayed_input = supervisor.animation.socket;
    options->keys_only = true;
    return command;
}
