/* The supervisor's job control. */
#include "command/control.h"

#include "command/stand_in.h"
#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only this much backlog can be cut short, so that one Ctrl-C too many loses nothing. */
enum { LONG_BACKLOG_BYTES = 1024 * 1024 };

static int signal_writer; /* the handler's end of the supervisor's signal pipe */

/* The signal to stop with once the animation has let go of the terminal. Cleared on resuming,
 * since one Ctrl-Z is told several times: by the key, the signal and the animation's stopping. */
static volatile sig_atomic_t told_to_stop;

static bool is_stop_signal(int number)
{
    return number == SIGTSTP || number == SIGTTIN || number == SIGTTOU;
}

static void note_signal(int number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    const ssize_t written = write(signal_writer, &byte, 1);

    (void)written; /* a full pipe wakes the loop as well */
    if (is_stop_signal(number))
        told_to_stop = number;
    errno = saved;
}

/* One that was ignored, as under nohup, stays so. A signal cuts a stalled write short. */
static void catch_signal(int number)
{
    struct sigaction action;

    sigaction(number, NULL, &action);
    if (action.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = note_signal}, NULL);
}

void control_catch_signals(const Supervisor *supervisor, const sigset_t *mask)
{
    static const int caught[] = {SIGHUP,  SIGINT,   SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU,
                                 SIGCHLD, SIGWINCH, SIGALRM, SIGCONT, SIGUSR1, SIGUSR2};

    signal_writer = supervisor->signal_pipe[1];
    fcntl(supervisor->signal_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(supervisor->signal_pipe[1], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        catch_signal(caught[i]);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_SETMASK, mask, NULL);
}

bool control_in_foreground(int terminal)
{
    const pid_t foreground = tcgetpgrp(terminal);

    return foreground < 0 || foreground == getpgrp();
}

void control_set_modes(Supervisor *supervisor, Modes wanted)
{
    struct termios modes = supervisor->children.modes;

    if (wanted == supervisor->modes)
        return;
    if (wanted == MODES_RELAY)
        cfmakeraw(&modes);
    if (wanted == MODES_OUTPUT) {
        modes.c_oflag &= ~(tcflag_t)OPOST;
        modes.c_lflag |= NOFLSH;
    }
    if (control_in_foreground(supervisor->children.terminal))
        tcsetattr(supervisor->children.terminal, TCSANOW, &modes);
    supervisor->modes = wanted;
}

/* After SIGSTOP, which gives no warning, the shell has set its own. */
static void renew_modes(Supervisor *supervisor)
{
    const Modes wanted = supervisor->modes;

    supervisor->modes = MODES_SHELL;
    if (control_in_foreground(supervisor->children.terminal))
        control_set_modes(supervisor, wanted);
}

void control_end_animation(const Supervisor *supervisor)
{
    shutdown(supervisor->children.socket, SHUT_WR);
}

static void signal_command(const Supervisor *supervisor, int number)
{
    if (!supervisor->over)
        kill(supervisor->pty.leader, number);
}

void control_suspend(Supervisor *supervisor, int number)
{
    const Children *children = &supervisor->children;

    if (!supervisor->stopped_by)
        signal_command(supervisor, COMMAND_PTY_PAUSE);
    control_set_modes(supervisor, MODES_SHELL);
    stand_in_stop(number);
    told_to_stop = supervisor->stopped_by = supervisor->key_signal = 0;

    /* A stopped animation has given the terminal back, so it has nothing left to do. */
    if (children->animation)
        kill(children->animation, control_in_foreground(children->terminal) ? SIGCONT : SIGKILL);
    command_pty_resize(&supervisor->pty, children->terminal);
    signal_command(supervisor, SIGCONT);
}

static void take_fatal_signal(Supervisor *supervisor, int number)
{
    supervisor->fatal_signal = number;
    control_end_animation(supervisor);
    signal_command(supervisor, number);
    if (supervisor->over && !supervisor->children.animation &&
        (number == SIGTERM || spool_backlog(&supervisor->spool) > LONG_BACKLOG_BYTES)) {
        control_set_modes(supervisor, MODES_SHELL);
        stand_in_die(number, false);
    }
}

/* The terminal is raw, so it makes no signals of its own. */
void control_drop_input(Supervisor *supervisor, char byte)
{
    const int number = dropped_keys_add(&supervisor->dropped, byte, clock_now());

    if (number)
        supervisor->key_signal = number;
    if (number == SIGTSTP)
        told_to_stop = number;
    else if (number)
        take_fatal_signal(supervisor, number);
}

bool control_take_copied_input(Supervisor *supervisor)
{
    char bytes[256];
    const ssize_t count = recv(supervisor->children.socket, bytes, sizeof bytes, MSG_DONTWAIT);

    for (ssize_t i = 0; i < count; i++)
        control_drop_input(supervisor, bytes[i]);
    return count > 0;
}

static void check_animation(Supervisor *supervisor)
{
    Children *children = &supervisor->children;
    int status;

    if (!children->animation || waitpid(children->animation, &status, WNOHANG | WUNTRACED) <= 0)
        return;
    while (control_take_copied_input(supervisor)) {
    }
    if (WIFSTOPPED(status))
        control_suspend(supervisor, told_to_stop ? (int)told_to_stop : SIGTSTP);
    else
        children->animation = 0;
}

void control_take_signal(Supervisor *supervisor)
{
    const Children *children = &supervisor->children;
    unsigned char number = 0;

    if (read(supervisor->signal_pipe[0], &number, 1) != 1)
        return;
    if (number == SIGCHLD)
        check_animation(supervisor);
    else if (number == SIGALRM)
        supervisor->stalled = supervisor->fatal_signal == SIGTERM;
    else if (number == SIGCONT)
        renew_modes(supervisor);
    else if (number == SIGWINCH)
        command_pty_resize(&supervisor->pty, children->terminal);
    else if (number == SIGUSR1 || number == SIGUSR2)
        signal_command(supervisor, number);
    else if (!is_stop_signal(number))
        take_fatal_signal(supervisor, number);
    else if (told_to_stop && children->animation)
        kill(children->animation, SIGTSTP);
}

void control_stop_if_told(Supervisor *supervisor)
{
    if (told_to_stop && !supervisor->children.animation)
        control_suspend(supervisor, (int)told_to_stop);
}

void control_take_report(Supervisor *supervisor)
{
    const CommandPtyReport report = command_pty_take_report(&supervisor->pty);

    control_end_animation(supervisor);
    if (report.event == COMMAND_PTY_STOPPED) {
        supervisor->stopped_by = report.value;
    } else if (report.event == COMMAND_PTY_UNREAD) {
        dropped_keys_add(&supervisor->dropped, (char)report.value, clock_now());
    } else if (report.event == COMMAND_PTY_ENDED) {
        for (size_t i = 0; i < supervisor->key_count; i++)
            dropped_keys_add(&supervisor->dropped, supervisor->keys[i], clock_now());
        supervisor->key_count = 0;
        supervisor->stopped_by = 0;
        supervisor->over = true;
        supervisor->status = report.value;
    }
}
