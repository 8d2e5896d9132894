/* Starts a child process with pipes for its output and errors. On Linux it is killed when the
 * parent exits. */
#include "sound/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static void become_child(pid_t parent, const int output[2], const int errors[2])
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    close(output[0]);
    close(errors[0]);
    dup2(output[1], STDOUT_FILENO);
    dup2(errors[1], STDERR_FILENO);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
}

bool child_fork(Child *child, Error *error)
{
    const pid_t parent = getpid();
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    const pid_t pid = open_pipe(output) && open_pipe(errors) ? fork() : -1;
    const int cause = errno;

    *child = (Child){0};
    if (pid == 0) {
        become_child(parent, output, errors);
        return true;
    }
    close(output[1]);
    close(errors[1]);
    if (pid < 0) {
        close(output[0]);
        close(errors[0]);
        return error_set(error, "cannot start a process: %s", strerror(cause));
    }
    *child = (Child){pid, output[0], errors[0]};
    return true;
}

void child_stop(Child *child)
{
    if (!child->pid)
        return;
    kill(child->pid, SIGKILL);
    kill(-child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    close(child->output);
    close(child->errors);
    *child = (Child){0};
}
