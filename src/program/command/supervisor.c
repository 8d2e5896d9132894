/* The process that stands between the shell, the animation and the command. */
#include "command/supervisor.h"

#include "command/last_line.h"
#include "command/spool.h"
#include "os/ready.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STALL_SECONDS = 3, /* after SIGTERM, how long a terminal may take no output */
    USUAL_ROWS = 24,   /* for a terminal that does not tell */
    /* More than a pseudo-terminal holds. Past it, output comes from what the command left running.
     */
    LEFTOVER_BYTES = 256 * 1024,
    /* Only this much backlog can be cut short, so that one Ctrl-C too many loses nothing. */
    LONG_BACKLOG_BYTES = 1024 * 1024,
};

static const double background_poll_seconds = 0.25; /* no signal tells a running job of `fg` */

/* The command's terminal has translated the line ends already, so ours must not. */
typedef enum { MODES_SHELL, MODES_OUTPUT, MODES_RELAY } Modes;

typedef struct {
    Children children;
    Modes modes;
    Spool spool;
    LastLine line;
    char keys[1024]; /* typed, and not yet taken by the command's terminal */
    size_t key_count;
    bool keys_ended, output_ended, disk_full, stalled;
    bool ctrl_c_pressed, died_of_sigint;
    bool over;
    int status;
    int fatal_signal;
} Supervisor;

/* Signals reach the loop as bytes in this. */
static int signal_pipe[2] = {-1, -1};

/* Cleared on resuming: Ctrl-Z is told twice, by the signal and by the animation's stopping. */
static volatile sig_atomic_t told_to_stop;

static void note_signal(int number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    const ssize_t written = write(signal_pipe[1], &byte, 1);

    (void)written; /* a full pipe wakes the loop as well */
    if (number == SIGTSTP)
        told_to_stop = 1;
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

static void catch_signals(const sigset_t *mask)
{
    static const int caught[] = {SIGHUP,  SIGINT,  SIGQUIT,  SIGTERM, SIGTSTP,          SIGTTIN,
                                 SIGTTOU, SIGCHLD, SIGWINCH, SIGALRM, SUPERVISOR_CTRL_C};

    if (pipe(signal_pipe) == 0) {
        fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
        fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    }
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        catch_signal(caught[i]);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_SETMASK, mask, NULL);
}

bool supervisor_in_foreground(int terminal)
{
    const pid_t foreground = tcgetpgrp(terminal);

    return foreground < 0 || foreground == getpgrp();
}

static void set_modes(Supervisor *supervisor, Modes wanted)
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
    if (supervisor_in_foreground(supervisor->children.terminal))
        tcsetattr(supervisor->children.terminal, TCSANOW, &modes);
    supervisor->modes = wanted;
}

static void stop_animation(Children *children)
{
    close(children->stop_pipe);
    children->stop_pipe = -1;
}

/* Stops the whole job, as Ctrl-Z would have, and returns at `fg` or `bg`. */
static void suspend(Supervisor *supervisor)
{
    const Children *children = &supervisor->children;
    struct sigaction before;

    set_modes(supervisor, MODES_SHELL);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
    kill(0, SIGTSTP);
    told_to_stop = 0;
    sigaction(SIGTSTP, &before, NULL);

    /* A stopped animation has given the terminal back, so it has nothing left to do. */
    if (children->animation)
        kill(children->animation, supervisor_in_foreground(children->terminal) ? SIGCONT : SIGKILL);
    command_pty_resize(&children->pty, children->terminal);
    if (!supervisor->over)
        kill(children->pty.leader, SIGCONT);
}

static void pause_and_suspend(Supervisor *supervisor)
{
    if (!supervisor->over)
        kill(supervisor->children.pty.leader, COMMAND_PTY_PAUSE);
    suspend(supervisor);
}

static void check_animation(Supervisor *supervisor)
{
    Children *children = &supervisor->children;
    int status;

    if (!children->animation || waitpid(children->animation, &status, WNOHANG | WUNTRACED) <= 0)
        return;
    if (!WIFSTOPPED(status))
        children->animation = 0;
    else if (supervisor_in_foreground(children->terminal) || WSTOPSIG(status) == SIGTSTP)
        pause_and_suspend(supervisor);
    else
        kill(children->animation, SIGKILL);
}

/* A shell gives up its loop or script only if it gets SIGINT too and its child dies of it, so the
 * signal goes to the whole job, as the terminal would have sent it. */
static void die_of_sigint(const Supervisor *supervisor)
{
    signal(SIGINT, SIG_DFL);
    if (supervisor->ctrl_c_pressed)
        kill(0, SIGINT);
    else if (supervisor->fatal_signal == SIGINT)
        raise(SIGINT);
}

static _Noreturn void leave(Supervisor *supervisor)
{
    const int number = supervisor->fatal_signal;

    set_modes(supervisor, MODES_SHELL);
    if (supervisor->died_of_sigint)
        die_of_sigint(supervisor);
    if ((number == SIGTERM || number == SIGHUP) &&
        supervisor->status == STATUS_SIGNALLED + number) {
        signal(number, SIG_DFL);
        raise(number);
    }
    _exit(supervisor->status);
}

static void take_fatal_signal(Supervisor *supervisor, int number)
{
    supervisor->fatal_signal = number;
    stop_animation(&supervisor->children);
    if (!supervisor->over) {
        kill(supervisor->children.pty.leader, number);
    } else if (!supervisor->children.animation &&
               (number == SIGTERM || spool_backlog(&supervisor->spool) > LONG_BACKLOG_BYTES)) {
        supervisor->status = STATUS_SIGNALLED + number;
        leave(supervisor);
    }
}

static void take_signal(Supervisor *supervisor)
{
    unsigned char number = 0;

    if (read(signal_pipe[0], &number, 1) != 1 || number == SIGTTIN || number == SIGTTOU)
        return;
    if (number == SUPERVISOR_CTRL_C) {
        supervisor->ctrl_c_pressed = true;
        number = SIGINT;
    }
    if (number == SIGCHLD)
        check_animation(supervisor);
    else if (number == SIGALRM)
        supervisor->stalled = true;
    else if (number == SIGWINCH)
        command_pty_resize(&supervisor->children.pty, supervisor->children.terminal);
    else if (number != SIGTSTP)
        take_fatal_signal(supervisor, number);
    else if (told_to_stop && supervisor->children.animation)
        kill(supervisor->children.animation, SIGTSTP); /* we follow once it has stopped */
    else if (told_to_stop)
        pause_and_suspend(supervisor);
}

static void take_report(Supervisor *supervisor)
{
    Children *children = &supervisor->children;
    char report = 0;
    int status = 0;

    if (read(children->pty.reports, &report, 1) == 0) {
        while (waitpid(children->pty.leader, &status, 0) < 0 && errno == EINTR) {
        }
        supervisor->over = true;
        supervisor->status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_CANNOT_RUN;
    }
    supervisor->died_of_sigint |= report == COMMAND_PTY_INTERRUPTED;
    if (report == COMMAND_PTY_STOPPED && children->animation)
        return;
    if (report == COMMAND_PTY_STOPPED)
        suspend(supervisor);
    else
        stop_animation(children);
}

/* What a terminal that has hung up refuses is dropped, so that the command is never held up. */
static void show(Supervisor *supervisor, const char *bytes, size_t length)
{
    const int terminal = supervisor->children.terminal;

    while (length > 0 && !supervisor->stalled) {
        Awaited awaited[] = {{terminal, TO_WRITE, false}, {signal_pipe[0], TO_READ, false}};

        if (supervisor->fatal_signal == SIGTERM)
            alarm(STALL_SECONDS);
        if (!ready_wait(awaited, 2, INFINITY) || awaited[1].ready) {
            take_signal(supervisor);
            continue;
        }

        const ssize_t written = write(terminal, bytes, length);

        if (written < 0 && errno != EINTR && errno != EAGAIN)
            break;
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    if (supervisor->fatal_signal == SIGTERM)
        alarm(0);
}

/* Returns how many bytes there were. */
static size_t take_output(Supervisor *supervisor)
{
    char bytes[SPOOL_CHUNK];
    const ssize_t result = read(supervisor->children.pty.master, bytes, sizeof bytes);

    if (result <= 0) {
        supervisor->output_ended = result == 0 || (errno != EAGAIN && errno != EINTR);
        return 0;
    }

    const size_t count = (size_t)result;

    if (!supervisor->children.animation) {
        show(supervisor, bytes, count);
        return count;
    }
    last_line_follow(&supervisor->line, bytes, count);
    memcpy(supervisor->children.last_line, supervisor->line.text,
           strlen(supervisor->line.text) + 1);
    supervisor->disk_full = !spool_save(&supervisor->spool, bytes, count);
    if (supervisor->disk_full)
        stop_animation(&supervisor->children);
    return count;
}

static void take_keys(Supervisor *supervisor)
{
    const ssize_t count =
        read(supervisor->children.terminal, supervisor->keys, sizeof supervisor->keys);

    if (count > 0)
        supervisor->key_count = (size_t)count;
    else
        supervisor->keys_ended = count == 0 || (errno != EINTR && errno != EAGAIN);
    if (memchr(supervisor->keys, supervisor->children.modes.c_cc[VINTR], supervisor->key_count))
        supervisor->ctrl_c_pressed = true;
}

static void pass_keys(Supervisor *supervisor)
{
    const ssize_t count =
        write(supervisor->children.pty.master, supervisor->keys, supervisor->key_count);

    if (count > 0) {
        supervisor->key_count -= (size_t)count;
        memmove(supervisor->keys, supervisor->keys + count, supervisor->key_count);
    } else if (errno != EAGAIN && errno != EINTR) {
        supervisor->key_count = 0;
    }
}

static void step(Supervisor *supervisor)
{
    const Children *children = &supervisor->children;
    const bool in_view = !children->animation;
    const bool background = in_view && !supervisor_in_foreground(children->terminal);
    const bool backlog = in_view && spool_backlog(&supervisor->spool) > 0;

    if (in_view && !background)
        set_modes(supervisor, supervisor->over ? MODES_OUTPUT : MODES_RELAY);

    const bool keys =
        supervisor->modes == MODES_RELAY && !supervisor->key_count && !supervisor->keys_ended;
    const bool output = !supervisor->output_ended && (in_view ? !backlog : !supervisor->disk_full);
    const double idle_timeout = background ? background_poll_seconds : INFINITY;
    enum { SIGNALS, REPORTS, KEYS_IN, KEYS_OUT, OUTPUT, COUNT };
    Awaited awaited[COUNT] = {
        [SIGNALS] = {signal_pipe[0], TO_READ, false},
        [REPORTS] = {supervisor->over ? -1 : children->pty.reports, TO_READ, false},
        [KEYS_IN] = {keys ? children->terminal : -1, TO_READ, false},
        [KEYS_OUT] = {supervisor->key_count ? children->pty.master : -1, TO_WRITE, false},
        [OUTPUT] = {output ? children->pty.master : -1, TO_READ, false},
    };
    char bytes[SPOOL_CHUNK];

    ready_wait(awaited, COUNT, backlog ? 0 : idle_timeout);

    /* One thing a step, since each may change what is wanted. */
    if (awaited[SIGNALS].ready)
        take_signal(supervisor);
    else if (awaited[REPORTS].ready)
        take_report(supervisor);
    else if (awaited[KEYS_IN].ready)
        take_keys(supervisor);
    else if (awaited[KEYS_OUT].ready)
        pass_keys(supervisor);
    else if (awaited[OUTPUT].ready)
        take_output(supervisor);
    else if (backlog)
        show(supervisor, bytes, spool_take(&supervisor->spool, bytes));
}

/* What the command left running still holds its terminal. The shell need not wait for that, so a
 * process stays behind to pass its output on, and ends when it does. */
static void stay_behind(Supervisor *supervisor)
{
    if (fork() != 0)
        return;
    setsid();
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        close(stream);
    signal(SIGTERM, SIG_DFL);
    close(signal_pipe[0]);
    signal_pipe[0] = -1;
    fcntl(supervisor->children.pty.master, F_SETFL, 0);
    while (!supervisor->output_ended)
        take_output(supervisor);
    _exit(EXIT_SUCCESS);
}

static size_t terminal_rows(int terminal)
{
    struct winsize size;

    return ioctl(terminal, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
}

void supervisor_run(const Children *children, const sigset_t *mask)
{
    Supervisor supervisor = {.children = *children};

    spool_open(&supervisor.spool);
    last_line_open(&supervisor.line, terminal_rows(children->terminal));
    catch_signals(mask);
    while (!supervisor.over || supervisor.children.animation ||
           spool_backlog(&supervisor.spool) > 0)
        step(&supervisor);
    last_line_close(&supervisor.line);

    set_modes(&supervisor, MODES_OUTPUT);
    for (size_t total = 0, count = 1; count > 0 && total < LEFTOVER_BYTES; total += count)
        count = take_output(&supervisor);
    if (!supervisor.output_ended)
        stay_behind(&supervisor);
    leave(&supervisor);
}
