/* The process that stands between the shell, the animation and the command. */
#include "command/supervisor.h"

#include "command/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STALL_SECONDS = 3,        /* after SIGTERM, how long a terminal may take no output */
    BACKGROUND_POLL_MS = 250, /* no signal tells a running job of `fg` */
    /* More than a pseudo-terminal holds. Past it, output comes from what the command left running.
     */
    LEFTOVER_BYTES = 256 * 1024,
    /* Only this much backlog can be cut short, so that one Ctrl-C too many loses nothing. */
    LONG_BACKLOG_BYTES = 1024 * 1024,
};

/* The command's terminal has translated the line ends already, so ours must not. */
typedef enum { MODES_SHELL, MODES_OUTPUT, MODES_RELAY } Modes;

typedef struct {
    Charges charges;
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
} Minder;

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
    static const int caught[] = {SIGHUP,  SIGINT,  SIGQUIT,  SIGTERM, SIGTSTP,      SIGTTIN,
                                 SIGTTOU, SIGCHLD, SIGWINCH, SIGALRM, MINDER_CTRL_C};

    if (pipe(signal_pipe) == 0) {
        fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
        fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    }
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        catch_signal(caught[i]);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_SETMASK, mask, NULL);
}

bool minder_in_foreground(int terminal)
{
    const pid_t foreground = tcgetpgrp(terminal);

    return foreground < 0 || foreground == getpgrp();
}

static void set_modes(Minder *minder, Modes wanted)
{
    struct termios modes = minder->charges.modes;

    if (wanted == minder->modes)
        return;
    if (wanted == MODES_RELAY)
        cfmakeraw(&modes);
    if (wanted == MODES_OUTPUT) {
        modes.c_oflag &= ~(tcflag_t)OPOST;
        modes.c_lflag |= NOFLSH;
    }
    if (minder_in_foreground(minder->charges.terminal))
        tcsetattr(minder->charges.terminal, TCSANOW, &modes);
    minder->modes = wanted;
}

static void dismiss_animation(Charges *charges)
{
    close(charges->dismissal);
    charges->dismissal = -1;
}

/* Stops the whole job, as Ctrl-Z would have, and returns at `fg` or `bg`. */
static void suspend(Minder *minder)
{
    const Charges *charges = &minder->charges;
    struct sigaction before;

    set_modes(minder, MODES_SHELL);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
    kill(0, SIGTSTP);
    told_to_stop = 0;
    sigaction(SIGTSTP, &before, NULL);

    /* A stopped animation has given the terminal back, so it has nothing left to do. */
    if (charges->animation)
        kill(charges->animation, minder_in_foreground(charges->terminal) ? SIGCONT : SIGKILL);
    booth_resize(&charges->booth, charges->terminal);
    if (!minder->over)
        kill(charges->booth.leader, SIGCONT);
}

static void pause_and_suspend(Minder *minder)
{
    if (!minder->over)
        kill(minder->charges.booth.leader, BOOTH_PAUSE);
    suspend(minder);
}

static void check_animation(Minder *minder)
{
    Charges *charges = &minder->charges;
    int status;

    if (!charges->animation || waitpid(charges->animation, &status, WNOHANG | WUNTRACED) <= 0)
        return;
    if (!WIFSTOPPED(status))
        charges->animation = 0;
    else if (minder_in_foreground(charges->terminal) || WSTOPSIG(status) == SIGTSTP)
        pause_and_suspend(minder);
    else
        kill(charges->animation, SIGKILL);
}

/* A shell gives up its loop or script only if it gets SIGINT too and its child dies of it, so the
 * signal goes to the whole job, as the terminal would have sent it. */
static void die_of_sigint(const Minder *minder)
{
    signal(SIGINT, SIG_DFL);
    if (minder->ctrl_c_pressed)
        kill(0, SIGINT);
    else if (minder->fatal_signal == SIGINT)
        raise(SIGINT);
}

static _Noreturn void leave(Minder *minder)
{
    const int number = minder->fatal_signal;

    set_modes(minder, MODES_SHELL);
    if (minder->died_of_sigint)
        die_of_sigint(minder);
    if ((number == SIGTERM || number == SIGHUP) && minder->status == STATUS_SIGNALLED + number) {
        signal(number, SIG_DFL);
        raise(number);
    }
    _exit(minder->status);
}

static void take_fatal_signal(Minder *minder, int number)
{
    minder->fatal_signal = number;
    dismiss_animation(&minder->charges);
    if (!minder->over) {
        kill(minder->charges.booth.leader, number);
    } else if (!minder->charges.animation &&
               (number == SIGTERM || spool_backlog(&minder->spool) > LONG_BACKLOG_BYTES)) {
        minder->status = STATUS_SIGNALLED + number;
        leave(minder);
    }
}

static void take_signal(Minder *minder)
{
    unsigned char number = 0;

    if (read(signal_pipe[0], &number, 1) != 1 || number == SIGTTIN || number == SIGTTOU)
        return;
    if (number == MINDER_CTRL_C) {
        minder->ctrl_c_pressed = true;
        number = SIGINT;
    }
    if (number == SIGCHLD)
        check_animation(minder);
    else if (number == SIGALRM)
        minder->stalled = true;
    else if (number == SIGWINCH)
        booth_resize(&minder->charges.booth, minder->charges.terminal);
    else if (number != SIGTSTP)
        take_fatal_signal(minder, number);
    else if (told_to_stop && minder->charges.animation)
        kill(minder->charges.animation, SIGTSTP); /* we follow once it has stopped */
    else if (told_to_stop)
        pause_and_suspend(minder);
}

static void take_report(Minder *minder)
{
    Charges *charges = &minder->charges;
    char report = 0;
    int status = 0;

    if (read(charges->booth.reports, &report, 1) == 0) {
        while (waitpid(charges->booth.leader, &status, 0) < 0 && errno == EINTR) {
        }
        minder->over = true;
        minder->status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_CANNOT_RUN;
    }
    minder->died_of_sigint |= report == BOOTH_INTERRUPTED;
    if (report == BOOTH_STOPPED && charges->animation)
        return;
    if (report == BOOTH_STOPPED)
        suspend(minder);
    else
        dismiss_animation(charges);
}

/* What a terminal that has hung up refuses is dropped, so that the command is never held up. */
static void show(Minder *minder, const char *bytes, size_t length)
{
    const int terminal = minder->charges.terminal;

    while (length > 0 && !minder->stalled) {
        struct pollfd ready[] = {{terminal, POLLOUT, 0}, {signal_pipe[0], POLLIN, 0}};

        if (minder->fatal_signal == SIGTERM)
            alarm(STALL_SECONDS);
        if (poll(ready, 2, -1) < 0 || ready[1].revents) {
            take_signal(minder);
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
    if (minder->fatal_signal == SIGTERM)
        alarm(0);
}

/* Returns how many bytes there were. */
static size_t take_output(Minder *minder)
{
    char bytes[SPOOL_CHUNK];
    const ssize_t result = read(minder->charges.booth.master, bytes, sizeof bytes);

    if (result <= 0) {
        minder->output_ended = result == 0 || (errno != EAGAIN && errno != EINTR);
        return 0;
    }

    const size_t count = (size_t)result;

    if (!minder->charges.animation) {
        show(minder, bytes, count);
        return count;
    }
    spool_follow(&minder->line, bytes, count);
    memcpy(minder->charges.last_line, minder->line.text, minder->line.length + 1);
    minder->disk_full = !spool_save(&minder->spool, bytes, count);
    if (minder->disk_full)
        dismiss_animation(&minder->charges);
    return count;
}

static void take_keys(Minder *minder)
{
    const ssize_t count = read(minder->charges.terminal, minder->keys, sizeof minder->keys);

    if (count > 0)
        minder->key_count = (size_t)count;
    else
        minder->keys_ended = count == 0 || (errno != EINTR && errno != EAGAIN);
    if (memchr(minder->keys, minder->charges.modes.c_cc[VINTR], minder->key_count))
        minder->ctrl_c_pressed = true;
}

static void pass_keys(Minder *minder)
{
    const ssize_t count = write(minder->charges.booth.master, minder->keys, minder->key_count);

    if (count > 0) {
        minder->key_count -= (size_t)count;
        memmove(minder->keys, minder->keys + count, minder->key_count);
    } else if (errno != EAGAIN && errno != EINTR) {
        minder->key_count = 0;
    }
}

static void step(Minder *minder)
{
    const Charges *charges = &minder->charges;
    const bool in_view = !charges->animation;
    const bool background = in_view && !minder_in_foreground(charges->terminal);
    const bool backlog = in_view && spool_backlog(&minder->spool) > 0;

    if (in_view && !background)
        set_modes(minder, minder->over ? MODES_OUTPUT : MODES_RELAY);

    const bool keys = minder->modes == MODES_RELAY && !minder->key_count && !minder->keys_ended;
    const bool output = !minder->output_ended && (in_view ? !backlog : !minder->disk_full);
    const int idle_timeout = background ? BACKGROUND_POLL_MS : -1;
    enum { SIGNALS, REPORTS, KEYS_IN, KEYS_OUT, OUTPUT, COUNT };
    struct pollfd ready[COUNT] = {
        [SIGNALS] = {signal_pipe[0], POLLIN, 0},
        [REPORTS] = {minder->over ? -1 : charges->booth.reports, POLLIN, 0},
        [KEYS_IN] = {keys ? charges->terminal : -1, POLLIN, 0},
        [KEYS_OUT] = {minder->key_count ? charges->booth.master : -1, POLLOUT, 0},
        [OUTPUT] = {output ? charges->booth.master : -1, POLLIN, 0},
    };
    char bytes[SPOOL_CHUNK];

    /* One thing a step, since each may change what is wanted. */
    if (poll(ready, COUNT, backlog ? 0 : idle_timeout) < 0)
        return;
    if (ready[SIGNALS].revents)
        take_signal(minder);
    else if (ready[REPORTS].revents)
        take_report(minder);
    else if (ready[KEYS_IN].revents)
        take_keys(minder);
    else if (ready[KEYS_OUT].revents)
        pass_keys(minder);
    else if (ready[OUTPUT].revents)
        take_output(minder);
    else if (backlog)
        show(minder, bytes, spool_take(&minder->spool, bytes));
}

/* What the command left running still holds its terminal. The shell need not wait for that, so a
 * process stays behind to pass its output on, and ends when it does. */
static void stay_behind(Minder *minder)
{
    if (fork() != 0)
        return;
    setsid();
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        close(stream);
    signal(SIGTERM, SIG_DFL);
    close(signal_pipe[0]);
    signal_pipe[0] = -1;
    fcntl(minder->charges.booth.master, F_SETFL, 0);
    while (!minder->output_ended)
        take_output(minder);
    _exit(EXIT_SUCCESS);
}

void minder_run(const Charges *charges, const sigset_t *mask)
{
    Minder minder = {.charges = *charges};

    spool_open(&minder.spool);
    catch_signals(mask);
    while (!minder.over || minder.charges.animation || spool_backlog(&minder.spool) > 0)
        step(&minder);

    set_modes(&minder, MODES_OUTPUT);
    for (size_t total = 0, count = 1; count > 0 && total < LEFTOVER_BYTES; total += count)
        count = take_output(&minder);
    if (!minder.output_ended)
        stay_behind(&minder);
    leave(&minder);
}
