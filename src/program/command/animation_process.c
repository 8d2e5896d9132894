/* Starts and ends the process that plays the animation. */
#include "command/animation_process.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

bool animation_process_fork(AnimationProcess *animation)
{
    int ends[2] = {-1, -1};
    sigset_t only_term;

    sigemptyset(&only_term);
    sigaddset(&only_term, SIGTERM);
    sigprocmask(SIG_BLOCK, &only_term, NULL);

    const pid_t pid = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;

    if (pid == 0) {
        signal(SIGTERM, SIG_DFL);
        signal(SIGTSTP, SIG_IGN); /* the supervisor handles these two for the whole job */
        signal(SIGQUIT, SIG_IGN);
    }
    sigprocmask(SIG_UNBLOCK, &only_term, NULL);
    animation->state = pid < 0 ? ANIMATION_OVER : ANIMATION_PLAYING;
    animation->pid = pid < 0 ? 0 : pid;
    animation->socket = ends[pid == 0];
    close(ends[pid != 0]);
    fcntl(animation->socket, F_SETFL, O_NONBLOCK);
    fcntl(animation->socket, F_SETFD, FD_CLOEXEC);
    return pid == 0;
}

void animation_process_end(AnimationProcess *animation)
{
    if (animation->state == ANIMATION_DUE) {
        animation->state = ANIMATION_OVER;
    } else if (animation->state == ANIMATION_PLAYING) {
        animation->state = ANIMATION_ENDING;
        kill(animation->pid, SIGTERM);
    }
}

void animation_process_conclude(AnimationProcess *animation, Outcome outcome, double now)
{
    animation->command->outcome = outcome;
    animation->ends_at = now + OUTCOME_SECONDS;
    if (animation->state != ANIMATION_PLAYING || !animation->command->answers[outcome])
        animation_process_end(animation);
}

void animation_process_take_input(AnimationProcess *animation, const uint8_t *bytes, size_t length,
                                  double now, Buffer *keys)
{
    if (length > 0)
        send(animation->socket, bytes, length, MSG_NOSIGNAL);
    key_filter_run(&animation->filter, bytes, length, now, keys);
    if (animation->filter.pressed)
        animation_process_end(animation);
}

/* The animation restores the screen itself, unless it was ended by SIGKILL. */
static void note_exit(AnimationProcess *animation, int status, Buffer *out)
{
    close(animation->socket);
    animation->pid = 0;
    animation->state = ANIMATION_OVER;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL && animation->command->on_screen) {
        animation->state = ANIMATION_KILLED;
        buffer_add_string(out, animation->screen_modes.leave_modes);
    } else if (WIFEXITED(status) && WEXITSTATUS(status) != 0) {
        buffer_add_string(out, "\r"); /* its error message was written in raw mode */
    }
}

void animation_process_update(AnimationProcess *animation, UserTerminal *terminal)
{
    const bool taken = terminal->use != USE_RELAY;
    int status;

    if (taken && animation->pid)
        kill(animation->pid, SIGKILL); /* a clean exit would erase the other program's screen */
    else if (taken)
        animation_process_end(animation);
    if (animation->pid && waitpid(animation->pid, &status, WNOHANG) > 0)
        note_exit(animation, status, &terminal->tty.output_queue);
    if (animation->state == ANIMATION_KILLED && terminal->use != USE_LENT) {
        animation->state = ANIMATION_OVER;
        buffer_add_string(&terminal->tty.output_queue, animation->screen_modes.leave_screen);
    }
}
