/* Runs tmux commands and collects their output. */
#include "term/tmux_command.h"

#include "os/clock.h"
#include "os/ready.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT: only some systems declare it */

enum { TIMEOUT_SECONDS = 2, FIRST_WORDS = 4 };

static pid_t spawn(const char *socket, const char *const *words, int output)
{
    const char *argv[FIRST_WORDS + TMUX_COMMAND_MOST_WORDS] = {"tmux", "-u", "-S", socket};
    char *mutable_argv[sizeof argv / sizeof *argv]; /* exec never writes to these */
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t pid;

    for (size_t i = socket ? FIRST_WORDS : 2; (argv[i] = *words); i++)
        words++;
    memcpy(mutable_argv, argv, sizeof argv);
    if (posix_spawn_file_actions_init(&actions) != 0)
        return -1;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP); /* to survive a hang-up */
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    const int failure = posix_spawnp(&pid, "tmux", &actions, &attributes, mutable_argv, environ);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure ? -1 : pid;
}

bool tmux_command_start(TmuxCommand *command, const char *socket, const char *const *words)
{
    int ends[2];

    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);

    const pid_t pid = spawn(socket, words, ends[1]);

    close(ends[1]);
    if (pid > 0)
        *command = (TmuxCommand){pid, ends[0]};
    else
        close(ends[0]);
    return pid > 0;
}

bool tmux_command_read(const TmuxCommand *command, Buffer *printed)
{
    char bytes[4096];
    const ssize_t count = read(command->output, bytes, sizeof bytes);

    if (count > 0)
        buffer_add(printed, bytes, (size_t)count);
    return count > 0;
}

void tmux_command_end(TmuxCommand *command)
{
    if (!command->pid)
        return;
    if (waitpid(command->pid, NULL, WNOHANG) == 0) {
        kill(command->pid, SIGKILL);
        waitpid(command->pid, NULL, 0);
    }
    close(command->output);
    *command = (TmuxCommand){0};
}

void tmux_command_finish(TmuxCommand *command, double seconds)
{
    const double deadline = clock_now() + seconds;
    Buffer dropped = {0};

    for (bool running = command->pid; running && clock_now() < deadline;)
        if (ready_to_read(command->output, deadline - clock_now()))
            running = tmux_command_read(command, &dropped);
    buffer_free(&dropped);
    tmux_command_end(command);
}

bool tmux_command_ask(const char *socket, const char *const *words, Buffer *answer)
{
    TmuxCommand command = {0};
    bool whole = false;

    if (!tmux_command_start(&command, socket, words))
        return false;
    while (!whole && ready_to_read(command.output, TIMEOUT_SECONDS))
        whole = !tmux_command_read(&command, answer);
    tmux_command_end(&command);
    return whole && answer->length > 0 && !answer->failed;
}
