/* Sets the modes of the user's terminal for the supervisor, and lends the terminal to other
 * programs. */
#include "command/user_terminal.h"

#include "os/ready.h"

#include <errno.h>
#include <math.h>

/* In seconds. A reader counts only after `least_read`, because the animation looks like a reader
 * for an instant while it checks for one. */
static const double least_read = 0.02;
static const double between_dialogs = 0.5;
static const double abandoned_after = 1; /* of input that nobody reads */

/* A marker in VTIME, which has no effect when VMIN is 1. A program that sets up single-key input
 * overwrites the marker, and so is detected even if its other modes equal ours. The marker also
 * shows a second cinders that the terminal is in use. */
enum { MARKER = 1 };

/* Keys that were typed ahead belong to the command or the shell. An unfinished line is visible only
 * with ICANON off. Whole lines are checked first, because turning ICANON off would join them. */
static bool input_is_waiting(const Tty *tty)
{
    if (ready_to_read(tty->descriptor, 0))
        return true;
    tty_make_raw(tty);

    const bool waiting = ready_to_read(tty->descriptor, 0);

    tty_restore(tty);
    return waiting;
}

bool user_terminal_open(UserTerminal *terminal, int stream, bool flow_control)
{
    Tty *tty = &terminal->tty;
    Error ignored;

    *terminal = (UserTerminal){.reader_since = INFINITY};
    if (!tty_in_foreground(stream) || !tty_open(tty, stream, &ignored))
        return false;
    tty_note_settings(tty, flow_control);
    tty->raw.c_cc[VTIME] = MARKER;
    tty->leaves_input = true; /* input that is unread at the end is for the shell */

    const bool in_use = tty->settings.c_cc[VTIME] == MARKER && !(tty->settings.c_lflag & ICANON);

    return !in_use && !input_is_waiting(tty);
}

/* The command's terminal has translated the line ends already, so ours must not. */
static void set_use(UserTerminal *terminal, TerminalUse use)
{
    struct termios output = terminal->tty.settings;

    output.c_oflag &= ~(tcflag_t)OPOST;
    output.c_lflag |= NOFLSH;
    if (use == USE_RELAY)
        tty_make_raw(&terminal->tty);
    else
        tty_set_modes(&terminal->tty, output);
    terminal->use = use;
}

static bool has_lasting_reader(UserTerminal *terminal, double now)
{
    const bool reader = tty_has_reader(terminal->tty.descriptor);

    terminal->reader_since = reader ? fmin(terminal->reader_since, now) : (double)INFINITY;
    return now - terminal->reader_since >= least_read;
}

/* Hands the terminal to another program. A program that reads a line needs the shell's modes, or
 * Enter would not end the line. Echo stays off, because we cannot tell whether a password prompt
 * has turned it off. */
static void lend(UserTerminal *terminal, struct termios modes, double now)
{
    const struct termios *shell = &terminal->tty.settings;

    terminal->use = USE_LENT;
    terminal->only_read = tty_is_raw(&terminal->tty);
    terminal->busy_at = terminal->empty_at = now;
    if (modes.c_cc[VTIME] != MARKER || !tty_in_foreground(terminal->tty.descriptor))
        return;
    modes.c_iflag = shell->c_iflag;
    modes.c_oflag = shell->c_oflag;
    modes.c_lflag |= shell->c_lflag & ~(tcflag_t)ECHO;
    tty_set_modes(&terminal->tty, modes);
}

/* Whether the other program has finished. It may have changed the modes for good, as stty does. In
 * that case, input that stays unread shows that the program is gone. After the command has ended,
 * modes with echo also count as finished, since they cannot be a password prompt's. */
static bool is_released(UserTerminal *terminal, bool harmless_modes, double now)
{
    const Tty *tty = &terminal->tty;

    if (tty_has_reader(tty->descriptor) ||
        !(terminal->only_read || harmless_modes || tty_is_raw(tty)))
        terminal->busy_at = now;
    if (!ready_to_read(tty->descriptor, 0))
        terminal->empty_at = now;
    return now - terminal->busy_at > between_dialogs || now - terminal->empty_at > abandoned_after;
}

static bool may_use(UserTerminal *terminal, TerminalUse wanted, const struct termios *modes,
                    double now)
{
    const bool foreground = tty_in_foreground(terminal->tty.descriptor);

    if (terminal->use == USE_RELAY &&
        (!foreground || !tty_is_raw(&terminal->tty) || has_lasting_reader(terminal, now))) {
        lend(terminal, *modes, now);
        return false;
    }
    if (terminal->use != USE_LENT)
        return foreground;
    if (!foreground && wanted == USE_OUTPUT)
        terminal->use = USE_NONE; /* the shell may hold it for good */
    return foreground && is_released(terminal, wanted == USE_OUTPUT && modes->c_lflag & ECHO, now);
}

void user_terminal_update(UserTerminal *terminal, TerminalUse wanted, double now)
{
    struct termios modes;

    if (tcgetattr(terminal->tty.descriptor, &modes) != 0) {
        terminal->tty.lost |= errno != EINTR;
        terminal->use = USE_NONE;
    } else if (may_use(terminal, wanted, &modes, now) && terminal->use != wanted) {
        set_use(terminal, wanted);
    }
}

void user_terminal_release(UserTerminal *terminal)
{
    if (terminal->use != USE_NONE && tty_in_foreground(terminal->tty.descriptor))
        tty_restore(&terminal->tty);
    terminal->use = USE_NONE;
}
