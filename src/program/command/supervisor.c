/* The supervisor's loop, which carries output and keys between the two terminals. */
#include "command/supervisor.h"

#include "base/error.h"
#include "command/control.h"
#include "command/stand_in.h"
#include "os/clock.h"
#include "os/line_end.h"
#include "os/ready.h"
#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STALL_SECONDS = 3, /* after SIGTERM, how long a terminal may take no output */
    USUAL_ROWS = 24,   /* for a terminal that does not tell */
    /* More than a pseudo-terminal holds. Past it, output comes from what the command left running.
     */
    LEFTOVER_BYTES = 256 * 1024,
};

static const double background_poll_seconds = 0.25; /* no signal tells a running job of `fg` */

/* What a terminal that has hung up refuses is dropped, so that the command is never held up. */
static void show(Supervisor *supervisor, const char *bytes, size_t length)
{
    const int terminal = supervisor->children.terminal;

    while (length > 0 && !supervisor->stalled) {
        Awaited awaited[] = {{terminal, TO_WRITE, false},
                             {supervisor->signal_pipe[0], TO_READ, false}};

        if (supervisor->fatal_signal == SIGTERM)
            alarm(STALL_SECONDS);
        if (!ready_wait(awaited, 2, INFINITY) || awaited[1].ready) {
            control_take_signal(supervisor);
            control_stop_if_told(supervisor);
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
    atomic_fetch_add(&supervisor->children.progress->lines,
                     count_line_ends(&supervisor->last_byte, bytes, count));
    memcpy(supervisor->children.progress->last_line, supervisor->line.text,
           strlen(supervisor->line.text) + 1);
    supervisor->disk_full = !spool_save(&supervisor->spool, bytes, count);
    if (supervisor->disk_full)
        control_end_animation(supervisor);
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
        control_drop_input(supervisor, supervisor->keys[0]);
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
        control_suspend(supervisor, supervisor->stopped_by);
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
    const bool foreground = control_in_foreground(children->terminal);

    if (!playing && foreground)
        control_set_modes(supervisor,
                          supervisor->over && phase != PHASE_DROPPING ? MODES_OUTPUT : MODES_RELAY);

    const bool keys =
        supervisor->modes == MODES_RELAY && !supervisor->key_count && !supervisor->keys_ended;
    const bool output =
        !supervisor->output_ended && (playing ? !supervisor->disk_full : phase == PHASE_IN_VIEW);
    enum { SIGNALS, REPORTS, COPIED, KEYS_IN, KEYS_OUT, OUTPUT, COUNT };
    Awaited awaited[COUNT] = {
        [SIGNALS] = {supervisor->signal_pipe[0], TO_READ, false},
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
        control_take_signal(supervisor);
    else if (awaited[REPORTS].ready)
        control_take_report(supervisor);
    else if (awaited[COPIED].ready)
        supervisor->copy_ended = !control_take_copied_input(supervisor);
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
    control_stop_if_told(supervisor);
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
    close(supervisor->signal_pipe[0]);
    supervisor->signal_pipe[0] = -1;
    fcntl(supervisor->pty.master, F_SETFL, 0);
    while (!supervisor->output_ended)
        take_output(supervisor);
    _exit(EXIT_SUCCESS);
}

static size_t terminal_rows(int terminal)
{
    const size_t rows = tty_size(terminal).rows;

    return rows > 0 ? rows : USUAL_ROWS;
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

    if (spool_open(&supervisor->spool) && pipe(supervisor->signal_pipe) == 0) {
        const int unshared[] = {children->socket, supervisor->spool.file,
                                supervisor->signal_pipe[0], supervisor->signal_pipe[1], -1};

        if (command_pty_start(&supervisor->pty, argv, children->terminal, unshared, mask))
            return true;
        close(supervisor->signal_pipe[0]);
        close(supervisor->signal_pipe[1]);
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
    control_catch_signals(&supervisor, mask);
    for (Phase phase; (phase = find_phase(&supervisor)) != PHASE_OVER;)
        step(&supervisor, phase);
    last_line_close(&supervisor.line);

    control_set_modes(&supervisor, MODES_OUTPUT);
    show_leftover(&supervisor);
    show_notes(&supervisor, argv[0]);
    if (!supervisor.output_ended)
        stay_behind(&supervisor);
    control_set_modes(&supervisor, MODES_SHELL);

    int status = supervisor.status; /* not const, since macOS's macros cast its address */

    if (WIFSIGNALED(status))
        stand_in_die(WTERMSIG(status), WTERMSIG(status) == supervisor.key_signal);
    _exit(WEXITSTATUS(status));
}
