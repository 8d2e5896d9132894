/* The supervisor's job control. */
#include "command/control.h"

#include "base/maths.h"
#include "command/stand_in.h"
#include "os/clock.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ctrl-C discards pending output only above this size, so that an extra Ctrl-C loses nothing. */
enum { LONG_BACKLOG_BYTES = 1024 * 1024 };

static const int caught[] = {SIGCONT, SIGHUP,  SIGINT,   SIGQUIT, SIGTERM, SIGTSTP,
                             SIGTTIN, SIGTTOU, SIGWINCH, SIGUSR1, SIGUSR2, SIGCHLD};
static volatile sig_atomic_t pending[NSIG];

static void record_signal(int number)
{
    pending[number] = true;
}

/* An ignored signal stays ignored, as under nohup. The exception is SIGCHLD, which waitpid
 * needs. */
void control_catch_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction action;

        sigaction(caught[i], NULL, &action);
        if (action.sa_handler != SIG_IGN || caught[i] == SIGCHLD)
            sigaction(caught[i], &(struct sigaction){.sa_handler = record_signal}, NULL);
    }
}

static void signal_command(const Supervisor *supervisor, int number)
{
    if (!supervisor->over)
        command_pty_signal(&supervisor->pty, number);
}

static void expect_stop(Supervisor *supervisor)
{
    supervisor->told_to_stop = true;
    supervisor->held_until = clock_now() + 1; /* the command may ignore the signal */
    supervisor->plays_again |= supervisor->animation.state <= ANIMATION_PLAYING;
    animation_process_end(&supervisor->animation);
    if (supervisor->over)
        supervisor->stopped_by = SIGTSTP;
}

void control_suspend(Supervisor *supervisor)
{
    AnimationProcess *animation = &supervisor->animation;

    user_terminal_release(&supervisor->terminal);
    stand_in_stop(supervisor->stopped_by);
    if (supervisor->plays_again && !supervisor->over) {
        animation->state = ANIMATION_DUE;
        animation->filter = (KeyFilter){0};
    }
    supervisor->stopped_by = 0;
    supervisor->held_until = 0;
    supervisor->told_to_stop = supervisor->plays_again = false;
    command_pty_resize(&supervisor->pty, supervisor->terminal.tty.descriptor);
    signal_command(supervisor, SIGCONT);
}

/* Closing the master makes the kernel send SIGHUP. It also ends the reads of a process that we
 * cannot signal, such as one under su. */
static void hang_up(Supervisor *supervisor)
{
    close(supervisor->pty.master);
    supervisor->pty.master = -1;
    supervisor->output_ended = true;
}

void control_refuse_input(Supervisor *supervisor)
{
    if (supervisor->terminal.tty.lost) {
        hang_up(supervisor);
    } else if (!supervisor->over && !supervisor->fatal_signal) {
        supervisor->told_to_stop = true;
        supervisor->stopped_by = SIGTTIN;
    }
}

static void handle_fatal_signal(Supervisor *supervisor, int number)
{
    supervisor->fatal_signal = number;
    supervisor->shown_at = clock_now();
    animation_process_end(&supervisor->animation);
    if (number == SIGHUP && !isatty(supervisor->terminal.tty.descriptor))
        hang_up(supervisor);
    else
        signal_command(supervisor, number);
    if (supervisor->over && supervisor->animation.state == ANIMATION_OVER &&
        (number == SIGTERM || spool_backlog(&supervisor->spool) > LONG_BACKLOG_BYTES)) {
        user_terminal_release(&supervisor->terminal);
        stand_in_die(number, false);
    }
}

static void handle_signal(Supervisor *supervisor, int number)
{
    UserTerminal *terminal = &supervisor->terminal;

    if (number == SIGCONT) {
        /* SIGSTOP cannot be caught, and the shell has since set its own terminal modes. */
        if (terminal->use != USE_LENT)
            terminal->use = USE_NONE;
    } else if (number == SIGWINCH) {
        command_pty_resize(&supervisor->pty, terminal->tty.descriptor);
    } else if (number == SIGUSR1 || number == SIGUSR2) {
        signal_command(supervisor, number);
    } else if (number == SIGTSTP || number == SIGTTIN || number == SIGTTOU) {
        expect_stop(supervisor);
        signal_command(supervisor, number);
    } else if (number != SIGCHLD) {
        handle_fatal_signal(supervisor, number);
    }
}

void control_take_signals(Supervisor *supervisor)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (pending[caught[i]]) {
            pending[caught[i]] = false;
            handle_signal(supervisor, caught[i]);
        }
}

bool control_note_keys(Supervisor *supervisor, const uint8_t *bytes, size_t length)
{
    const cc_t *special = supervisor->terminal.tty.settings.c_cc;
    const bool suspends = memchr(bytes, special[VSUSP], length);
    const bool quits = memchr(bytes, special[VQUIT], length);
    const bool interrupts = memchr(bytes, special[VINTR], length);

    if (suspends)
        expect_stop(supervisor);
    if (quits || interrupts)
        supervisor->key_signal = interrupts ? SIGINT : SIGQUIT;
    return suspends || quits || interrupts;
}

void control_take_report(Supervisor *supervisor)
{
    int status = command_pty_take_report(&supervisor->pty); /* macOS's macros take its address */

    supervisor->status = status;
    supervisor->stopped_by = WIFSTOPPED(status) ? WSTOPSIG(status) : 0;
    supervisor->over = WIFEXITED(status) || WIFSIGNALED(status);
    if (supervisor->stopped_by)
        animation_process_end(&supervisor->animation);
}

void control_exit(Supervisor *supervisor)
{
    const int number = WIFSIGNALED(supervisor->status) ? WTERMSIG(supervisor->status) : 0;

    user_terminal_release(&supervisor->terminal);
    if (number)
        stand_in_die(number, number == supervisor->key_signal);
    _exit(WEXITSTATUS(supervisor->status));
}
