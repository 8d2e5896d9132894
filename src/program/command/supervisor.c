/* The process that stands between the shell, the animation and the command. */
#include "command/supervisor.h"

#include "base/error.h"
#include "command/dropped_keys.h"
#include "command/last_line.h"
#include "command/pty.h"
#include "command/spool.h"
#include "command/stand_in.h"
#include "os/clock.h"
#include "os/ready.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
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
    CommandPty pty;
    Modes modes;
    Spool spool;
    LastLine line;
    char keys[1024]; /* typed, and not yet taken by the command's terminal */
    size_t key_count;
    DroppedKeys dropped;
    bool copy_ended, keys_ended, output_ended, disk_full, stalled;
    bool mid_line;    /* the output shown so far does not end in a line feed */
    int key_signal;   /* the last that the user has pressed the key for */
    int fatal_signal; /* the last that was passed on */
    int stopped_by;   /* the signal that has stopped the command, while the job has yet to follow */
    bool over;
    int status; /* from waitpid */
} Supervisor;

/* Signals reach the loop as bytes in this. */
static int signal_pipe[2] = {-1, -1};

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
    const ssize_t written = write(signal_pipe[1], &byte, 1);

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

static void catch_signals(const sigset_t *mask)
{
    static const int caught[] = {SIGHUP,  SIGINT,   SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU,
                                 SIGCHLD, SIGWINCH, SIGALRM, SIGCONT, SIGUSR1, SIGUSR2};

    fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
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

/* After SIGSTOP, which gives no warning, the shell has set its own. */
static void renew_modes(Supervisor *supervisor)
{
    const Modes wanted = supervisor->modes;

    supervisor->modes = MODES_SHELL;
    if (supervisor_in_foreground(supervisor->children.terminal))
        set_modes(supervisor, wanted);
}

static void end_animation(const Supervisor *supervisor)
{
    shutdown(supervisor->children.socket, SHUT_WR);
}

static void signal_command(const Supervisor *supervisor, int number)
{
    if (!supervisor->over)
        kill(supervisor->pty.leader, number);
}

/* Stops the command and the job, and returns at `fg` or `bg`. */
static void suspend(Supervisor *supervisor, int number)
{
    const Children *children = &supervisor->children;

    if (!supervisor->stopped_by)
        signal_command(supervisor, COMMAND_PTY_PAUSE);
    set_modes(supervisor, MODES_SHELL);
    stand_in_stop(number);
    told_to_stop = supervisor->stopped_by = supervisor->key_signal = 0;

    /* A stopped animation has given the terminal back, so it has nothing left to do. */
    if (children->animation)
        kill(children->animation, supervisor_in_foreground(children->terminal) ? SIGCONT : SIGKILL);
    command_pty_resize(&supervisor->pty, children->terminal);
    signal_command(supervisor, SIGCONT);
}

static void take_fatal_signal(Supervisor *supervisor, int number)
{
    supervisor->fatal_signal = number;
    end_animation(supervisor);
    signal_command(supervisor, number);
    if (supervisor->over && !supervisor->children.animation &&
        (number == SIGTERM || spool_backlog(&supervisor->spool) > LONG_BACKLOG_BYTES)) {
        set_modes(supervisor, MODES_SHELL);
        stand_in_die(number, false);
    }
}

/* The terminal is raw, so it makes no signals of its own. */
static void drop_input(Supervisor *supervisor, char byte)
{
    const int number = dropped_keys_add(&supervisor->dropped, byte, clock_now());

    if (number)
        supervisor->key_signal = number;
    if (number == SIGTSTP)
        told_to_stop = number;
    else if (number)
        take_fatal_signal(supervisor, number);
}

/* False if there was none. */
static bool take_copied_input(Supervisor *supervisor)
{
    char bytes[256];
    const ssize_t count = recv(supervisor->children.socket, bytes, sizeof bytes, MSG_DONTWAIT);

    for (ssize_t i = 0; i < count; i++)
        drop_input(supervisor, bytes[i]);
    return count > 0;
}

static void check_animation(Supervisor *supervisor)
{
    Children *children = &supervisor->children;
    int status;

    if (!children->animation || waitpid(children->animation, &status, WNOHANG | WUNTRACED) <= 0)
        return;
    while (take_copied_input(supervisor)) {
    }
    if (WIFSTOPPED(status))
        suspend(supervisor, told_to_stop ? (int)told_to_stop : SIGTSTP);
    else
        children->animation = 0;
}

static void take_signal(Supervisor *supervisor)
{
    const Children *children = &supervisor->children;
    unsigned char number = 0;

    if (read(signal_pipe[0], &number, 1) != 1)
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

static void stop_if_told(Supervisor *supervisor)
{
    if (told_to_stop && !supervisor->children.animation)
        suspend(supervisor, (int)told_to_stop);
}

static void take_report(Supervisor *supervisor)
{
    const CommandPtyReport report = command_pty_take_report(&supervisor->pty);

    end_animation(supervisor);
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
            stop_if_told(supervisor);
            continue;
        }

        const ssize_t written = write(terminal, bytes, length);

        if (written < 0 && errno != EINTR && errno != EAGAIN)
            break;
        if (written > 0) {
            supervisor->mid_line = bytes[written - 1] != '\n';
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
    const ssize_t result = read(supervisor->pty.master, bytes, sizeof bytes);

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
        end_animation(supervisor);
    return count;
}

static void show_leftover(Supervisor *supervisor)
{
    for (size_t total = 0, count = 1; count > 0 && total < LEFTOVER_BYTES; total += count)
        count = take_output(supervisor);
}

static void note_signal_key(Supervisor *supervisor, int key, int number)
{
    if (memchr(supervisor->keys, supervisor->children.modes.c_cc[key], supervisor->key_count))
        supervisor->key_signal = number;
}

/* While dropping it reads single bytes, so as to leave the next line whole. */
static void take_keys(Supervisor *supervisor, bool dropping)
{
    const ssize_t count = read(supervisor->children.terminal, supervisor->keys,
                               dropping ? 1 : sizeof supervisor->keys);

    if (count <= 0) {
        supervisor->keys_ended = count == 0 || (errno != EINTR && errno != EAGAIN);
    } else if (dropping) {
        drop_input(supervisor, supervisor->keys[0]);
    } else {
        supervisor->key_count = (size_t)count;
        note_signal_key(supervisor, VSUSP, SIGTSTP);
        note_signal_key(supervisor, VQUIT, SIGQUIT);
        note_signal_key(supervisor, VINTR, SIGINT);
    }
}

static void pass_keys(Supervisor *supervisor)
{
    const ssize_t count = write(supervisor->pty.master, supervisor->keys, supervisor->key_count);

    if (count > 0) {
        supervisor->key_count -= (size_t)count;
        memmove(supervisor->keys, supervisor->keys + count, supervisor->key_count);
    } else if (errno != EAGAIN && errno != EINTR) {
        supervisor->key_count = 0;
    }
}

/* The shell's word that the job has stopped follows the output, unless the user is waiting. */
static void stop_with_command(Supervisor *supervisor)
{
    if (spool_backlog(&supervisor->spool) == 0)
        show_leftover(supervisor);
    if (supervisor->stopped_by && !ready_to_read(supervisor->pty.reports, 0))
        suspend(supervisor, supervisor->stopped_by);
}

typedef enum {
    PHASE_PLAYING,
    PHASE_DROPPING, /* the rest of a line; nothing is shown yet, lest a prompt seem to take it */
    PHASE_BACKLOG,
    PHASE_STOPPING,
    PHASE_IN_VIEW,
    PHASE_OVER,
} Phase;

static Phase find_phase(const Supervisor *supervisor)
{
    const bool backlog = spool_backlog(&supervisor->spool) > 0;

    if (supervisor->children.animation)
        return PHASE_PLAYING;
    if (clock_now() < supervisor->dropped.typing_until)
        return PHASE_DROPPING;
    if (supervisor->stopped_by && (!backlog || supervisor->key_signal == SIGTSTP))
        return PHASE_STOPPING;
    if (backlog)
        return PHASE_BACKLOG;
    return supervisor->over ? PHASE_OVER : PHASE_IN_VIEW;
}

static double longest_wait(const Supervisor *supervisor, Phase phase, bool foreground)
{
    if (phase == PHASE_DROPPING)
        return supervisor->dropped.typing_until - clock_now();
    if (phase == PHASE_BACKLOG || phase == PHASE_STOPPING)
        return 0;
    return foreground ? (double)INFINITY : background_poll_seconds;
}

static void step(Supervisor *supervisor, Phase phase)
{
    const Children *children = &supervisor->children;
    const bool playing = phase == PHASE_PLAYING;
    const bool foreground = supervisor_in_foreground(children->terminal);

    if (!playing && foreground)
        set_modes(supervisor,
                  supervisor->over && phase != PHASE_DROPPING ? MODES_OUTPUT : MODES_RELAY);

    const bool keys =
        supervisor->modes == MODES_RELAY && !supervisor->key_count && !supervisor->keys_ended;
    const bool output =
        !supervisor->output_ended && (playing ? !supervisor->disk_full : phase == PHASE_IN_VIEW);
    enum { SIGNALS, REPORTS, COPIED, KEYS_IN, KEYS_OUT, OUTPUT, COUNT };
    Awaited awaited[COUNT] = {
        [SIGNALS] = {signal_pipe[0], TO_READ, false},
        [REPORTS] = {supervisor->over ? -1 : supervisor->pty.reports, TO_READ, false},
        [COPIED] = {playing && !supervisor->copy_ended ? children->socket : -1, TO_READ, false},
        [KEYS_IN] = {keys ? children->terminal : -1, TO_READ, false},
        [KEYS_OUT] = {supervisor->key_count ? supervisor->pty.master : -1, TO_WRITE, false},
        [OUTPUT] = {output ? supervisor->pty.master : -1, TO_READ, false},
    };
    char bytes[SPOOL_CHUNK];

    ready_wait(awaited, COUNT, longest_wait(supervisor, phase, foreground));

    /* One thing a step, since each may change what is wanted. */
    if (awaited[SIGNALS].ready)
        take_signal(supervisor);
    else if (awaited[REPORTS].ready)
        take_report(supervisor);
    else if (awaited[COPIED].ready)
        supervisor->copy_ended = !take_copied_input(supervisor);
    else if (phase == PHASE_STOPPING)
        stop_with_command(supervisor);
    else if (awaited[KEYS_IN].ready)
        take_keys(supervisor, phase == PHASE_DROPPING);
    else if (awaited[KEYS_OUT].ready)
        pass_keys(supervisor);
    else if (awaited[OUTPUT].ready)
        take_output(supervisor);
    else if (phase == PHASE_BACKLOG)
        show(supervisor, bytes, spool_take(&supervisor->spool, bytes));
    stop_if_told(supervisor);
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
    fcntl(supervisor->pty.master, F_SETFL, 0);
    while (!supervisor->output_ended)
        take_output(supervisor);
    _exit(EXIT_SUCCESS);
}

static size_t terminal_rows(int terminal)
{
    struct winsize size;

    return ioctl(terminal, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
}

/* On the terminal and never in a file that standard error goes to, which is the command's. */
static void show_note(Supervisor *supervisor, const Error *note)
{
    static const char start[] = "\r\ncinders: ";
    const char *from = supervisor->mid_line ? start : start + 2;

    show(supervisor, from, strlen(from));
    show(supervisor, note->message, strlen(note->message));
    show(supervisor, "\r\n", 2);
}

static void show_notes(Supervisor *supervisor, const char *name)
{
    const size_t dropped = dropped_keys_total(&supervisor->dropped);
    Error note;

    if (dropped > 0) {
        error_set(&note, "%zu typed %s dropped", dropped, dropped == 1 ? "key was" : "keys were");
        show_note(supervisor, &note);
    }
    /* The shell names the signal, but would tell of a core only if this process dumped one. */
    if (WIFSIGNALED(supervisor->status) && WCOREDUMP(supervisor->status)) {
        error_set(&note, "%s: core dumped", name);
        show_note(supervisor, &note);
    }
}

static bool start_command(Supervisor *supervisor, char *const argv[], const sigset_t *mask)
{
    const Children *children = &supervisor->children;

    if (spool_open(&supervisor->spool) && pipe(signal_pipe) == 0) {
        const int unshared[] = {children->socket, supervisor->spool.file, signal_pipe[0],
                                signal_pipe[1], -1};

        if (command_pty_start(&supervisor->pty, argv, children->terminal, unshared, mask))
            return true;
        close(signal_pipe[0]);
        close(signal_pipe[1]);
    }
    close(supervisor->spool.file);
    return false;
}

void supervisor_run(const Children *children, char *const argv[], const sigset_t *mask)
{
    Supervisor supervisor = {.children = *children};

    if (!start_command(&supervisor, argv, mask))
        return;
    send(children->socket, "", 1, MSG_NOSIGNAL);
    last_line_open(&supervisor.line, terminal_rows(children->terminal));
    catch_signals(mask);
    for (Phase phase; (phase = find_phase(&supervisor)) != PHASE_OVER;)
        step(&supervisor, phase);
    last_line_close(&supervisor.line);

    set_modes(&supervisor, MODES_OUTPUT);
    show_leftover(&supervisor);
    show_notes(&supervisor, argv[0]);
    if (!supervisor.output_ended)
        stay_behind(&supervisor);
    set_modes(&supervisor, MODES_SHELL);

    const int status = supervisor.status;

    if (WIFSIGNALED(status))
        stand_in_die(WTERMSIG(status), WTERMSIG(status) == supervisor.key_signal);
    _exit(WEXITSTATUS(status));
}
