/* The supervisor's loop, which carries output and keys between the two terminals. */
#include "command/supervisor.h"

#include "command/control.h"
#include "os/clock.h"
#include "os/ready.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* More than a pseudo-terminal buffers. Any further output comes from background processes. */
enum { DRAINED_BYTES = 256 * 1024 };

/* All in seconds. The supervisor polls, because no event reports a prompt, `fg`, or another program
 * on the terminal. */
static const double hidden_poll_interval = 0.04;
static const double shown_poll_interval = 0.2;
static const double question_wait = 1; /* of silence after a question, before it is shown */
static const double longest_stall = 3; /* of the terminal, tolerated after SIGTERM */

static bool is_hidden(const Supervisor *supervisor)
{
    return supervisor->animation.state != ANIMATION_OVER;
}

static bool all_is_shown(const Supervisor *supervisor)
{
    return !is_hidden(supervisor) && spool_backlog(&supervisor->spool) == 0 &&
           supervisor->terminal.tty.output_queue.length == 0;
}

static void add_output(Supervisor *supervisor, const char *bytes, size_t length)
{
    Command *command = supervisor->animation.command;

    supervisor->last_byte = bytes[length - 1];
    supervisor->output_at = clock_now();
    if (is_hidden(supervisor)) {
        last_line_follow(&supervisor->line, bytes, length);
        memcpy(command->last_line, supervisor->line.text, strlen(supervisor->line.text) + 1);
    }
    if (is_hidden(supervisor) || spool_backlog(&supervisor->spool) > 0)
        spool_save(&supervisor->spool, bytes, length);
    else
        buffer_add(&supervisor->terminal.tty.output_queue, bytes, length);
}

/* Reads one chunk of the command's output, and returns its length. */
static size_t read_output(Supervisor *supervisor)
{
    char bytes[SPOOL_CHUNK];
    const ssize_t count = read(supervisor->pty.master, bytes, sizeof bytes);

    if (count <= 0) {
        supervisor->output_ended = count == 0 || (errno != EAGAIN && errno != EINTR);
        return 0;
    }
    add_output(supervisor, bytes, (size_t)count);
    return (size_t)count;
}

static void drain_output(Supervisor *supervisor)
{
    for (size_t total = 0, count = 1; count > 0 && total < DRAINED_BYTES; total += count)
        count = read_output(supervisor);
}

/* After a hang-up the output is discarded, so that the command is never blocked. */
static void show_output(Supervisor *supervisor)
{
    Tty *tty = &supervisor->terminal.tty;

    if (tty->output_queue.length == 0)
        spool_take(&supervisor->spool, &tty->output_queue);
    tty_flush(tty);
    supervisor->shown_at = clock_now();
}

/* The scene does not react to a command that the user interrupted, because that key has already
 * ended the animation. */
static void take_report(Supervisor *supervisor)
{
    control_take_report(supervisor);
    if (!supervisor->over)
        return;

    const bool succeeded = WIFEXITED(supervisor->status) && WEXITSTATUS(supervisor->status) == 0;

    if (supervisor->animation.state == ANIMATION_PLAYING)
        drain_output(supervisor);
    animation_process_conclude(&supervisor->animation,
                               succeeded ? OUTCOME_SUCCESS : OUTCOME_FAILURE, clock_now());
}

static void read_input(Supervisor *supervisor)
{
    uint8_t bytes[BUFSIZ];
    const size_t length = tty_read(&supervisor->terminal.tty, bytes, sizeof bytes);

    /* A signal key makes the command's terminal discard its buffered output, so read that first. */
    if (control_note_keys(supervisor, bytes, length))
        drain_output(supervisor);
    if (supervisor->animation.pid) {
        animation_process_take_input(&supervisor->animation, bytes, length, clock_now(),
                                     &supervisor->keys);
    } else {
        animation_process_end(&supervisor->animation); /* cancels one that has not started */
        buffer_add(&supervisor->keys, (const char *)bytes, length);
    }
}

static void pass_keys(Supervisor *supervisor)
{
    Buffer *keys = &supervisor->keys;
    const ssize_t count = write(supervisor->pty.master, keys->bytes, keys->length);

    if (count > 0)
        buffer_drop(keys, (size_t)count);
    else if (errno != EAGAIN && errno != EINTR)
        buffer_clear(keys);
}

/* Even after the command's end, the animation needs the replies to its last queries. */
static void check_terminal(Supervisor *supervisor)
{
    const bool reads = !supervisor->over || supervisor->animation.pid;

    user_terminal_update(&supervisor->terminal, reads ? USE_RELAY : USE_OUTPUT, clock_now());
    animation_process_update(&supervisor->animation, &supervisor->terminal);
}

static bool needs_screen(const Supervisor *supervisor, double now)
{
    return supervisor->spool.overflow.length > 0 || command_pty_wants_input(&supervisor->pty) ||
           (now > supervisor->output_at + question_wait &&
            last_line_is_question(&supervisor->line));
}

static void check_command(Supervisor *supervisor)
{
    const double now = clock_now();
    AnimationProcess *animation = &supervisor->animation;

    if (supervisor->terminal.use == USE_NONE && command_pty_wants_input(&supervisor->pty))
        control_refuse_input(supervisor);
    animation_process_take_input(animation, NULL, 0, now, &supervisor->keys);
    if (animation->state > ANIMATION_PLAYING)
        return;
    if (supervisor->over ? now >= animation->ends_at : needs_screen(supervisor, now))
        animation_process_end(animation);
}

/* The job normally stops only after the output is shown, so that the shell's "Stopped" comes last.
 * It stops earlier if the user asked for the stop and would have to wait, or if the job is in the
 * background. */
static bool is_ready_to_stop(Supervisor *supervisor)
{
    if (!supervisor->stopped_by || is_hidden(supervisor))
        return false;
    drain_output(supervisor);
    if (!supervisor->over && ready_to_read(supervisor->pty.socket, 0))
        return false; /* the command may have continued already */
    return all_is_shown(supervisor) ||
           (supervisor->told_to_stop &&
            (spool_backlog(&supervisor->spool) > 0 || supervisor->terminal.use == USE_NONE));
}

/* Waits, and handles only one ready descriptor, because each may change what to wait for. */
static void step(Supervisor *supervisor)
{
    const Tty *tty = &supervisor->terminal.tty;
    const bool hidden = is_hidden(supervisor);
    const bool reads = supervisor->terminal.use == USE_RELAY && !tty->lost;
    const bool held = hidden || clock_now() < supervisor->held_until;
    const bool shows = tty->output_queue.length > 0 || (!held && !all_is_shown(supervisor));
    /* Under tostop, each write from the background would ask the command to stop once more. */
    const bool writes = shows && !(held && supervisor->terminal.use == USE_NONE);
    const bool has_room = hidden ? supervisor->spool.overflow.length == 0 : !shows;
    const bool takes = has_room && !supervisor->output_ended && !supervisor->over;
    enum { REPORTS, KEYS_OUT, KEYS_IN, SCREEN, OUTPUT, COUNT };
    Awaited awaited[COUNT] = {
        [REPORTS] = {supervisor->over ? -1 : supervisor->pty.socket, TO_READ, false},
        [KEYS_OUT] = {supervisor->keys.length ? supervisor->pty.master : -1, TO_WRITE, false},
        [KEYS_IN] = {reads ? tty->descriptor : -1, TO_READ, false},
        [SCREEN] = {writes ? tty->descriptor : -1, TO_WRITE, false},
        [OUTPUT] = {takes ? supervisor->pty.master : -1, TO_READ, false},
    };

    ready_wait(awaited, COUNT, hidden ? hidden_poll_interval : shown_poll_interval);
    if (awaited[REPORTS].ready)
        take_report(supervisor);
    else if (awaited[KEYS_OUT].ready)
        pass_keys(supervisor);
    else if (awaited[KEYS_IN].ready && !tty_is_taken(tty))
        read_input(supervisor);
    else if (awaited[SCREEN].ready)
        show_output(supervisor);
    else if (awaited[OUTPUT].ready)
        read_output(supervisor);
}

static void run_once(Supervisor *supervisor)
{
    step(supervisor);
    control_take_signals(supervisor);
    check_terminal(supervisor);
    check_command(supervisor);
    if (is_ready_to_stop(supervisor)) {
        control_suspend(supervisor);
        check_terminal(supervisor);
    }
    if (supervisor->fatal_signal == SIGTERM && supervisor->over &&
        clock_now() > supervisor->shown_at + longest_stall)
        control_exit(supervisor);
}

/* Adds a message to the output on the terminal. Standard error is not used, because it may be
 * redirected to a file of the command's. */
static void add_note(Supervisor *supervisor, const Error *note)
{
    const bool mid_line = supervisor->last_byte && supervisor->last_byte != '\n';
    Buffer line = {0};

    buffer_format(&line, "%scinders: %s\r\n", mid_line ? "\r\n" : "", note->message);
    if (!line.failed)
        add_output(supervisor, line.bytes, line.length);
    buffer_free(&line);
}

static void add_last_output(Supervisor *supervisor)
{
    const size_t dropped = command_pty_drop_input(&supervisor->pty) + supervisor->keys.length;
    Error note;

    buffer_clear(&supervisor->keys);
    drain_output(supervisor);
    if (dropped > 0) {
        error_set(&note, "%zu typed %s dropped, because %s did not read %s", dropped,
                  dropped == 1 ? "character was" : "characters were", supervisor->name,
                  dropped == 1 ? "it" : "them");
        add_note(supervisor, &note);
    }
    /* The shell names the signal, but would mention a core dump only if this process made one. */
    if (WIFSIGNALED(supervisor->status) && WCOREDUMP(supervisor->status)) {
        error_set(&note, "%s: core dumped", supervisor->name);
        add_note(supervisor, &note);
    }
}

/* Background processes of the command still hold its terminal. So that the shell need not wait for
 * them, a child stays behind to forward their output until either terminal closes. */
static void stay_behind(Supervisor *supervisor)
{
    Tty *tty = &supervisor->terminal.tty;

    if (fork() != 0)
        return;
    setsid();
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        close(stream);
    signal(SIGTERM, SIG_DFL);
    while (!supervisor->output_ended && isatty(tty->descriptor)) {
        if (!tty_flush(tty))
            ready_to_write(tty->descriptor, 1);
        else if (ready_to_read(supervisor->pty.master, 1))
            read_output(supervisor);
    }
    _exit(EXIT_SUCCESS);
}

void supervisor_run(Supervisor *supervisor)
{
    AnimationProcess *animation = &supervisor->animation;

    control_catch_signals();
    check_terminal(supervisor);
    while (!supervisor->over || is_hidden(supervisor)) {
        if (animation->state == ANIMATION_DUE && clock_now() >= animation->due_at &&
            supervisor->terminal.tty.output_queue.length == 0 && animation_process_fork(animation))
            return;
        run_once(supervisor);
    }
    add_last_output(supervisor);
    while (!all_is_shown(supervisor) || supervisor->terminal.use == USE_LENT)
        run_once(supervisor);
    if (!supervisor->output_ended)
        stay_behind(supervisor);
    control_exit(supervisor);
}
