/* The user's terminal as the supervisor holds it. */
#include "command/user_terminal.h"

#include "os/ready.h"

#include <errno.h>
#include <math.h>

/* In seconds. For an instant the animation looks like a reader, while it checks for one itself. */
static const double least_read = 0.02;
static const double between_dialogs = 0.5;
static const double abandoned_after = 1; /* for which input lies unread */

/* With a VMIN of 1 this VTIME does nothing. A program that sets up its own input of single keys
 * overwrites it, and so is noticed even if it wants the very modes that are in force. It also shows
 * a second cinders that the terminal is in use. */
enum { MARK = 1 };

/* What was typed ahead is the command's or the shell's. Half a line can be seen only with ICANON
 * off, which would run whole ones together. */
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
    tty->raw.c_cc[VTIME] = MARK;
    tty->leaves_input = true; /* what is unread at the end is the shell's */

    const bool in_use = tty->settings.c_cc[VTIME] == MARK && !(tty->settings.c_lflag & ICANON);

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

/* A program that reads a line counts on the shell's modes, without which Enter would not end it.
 * Echo stays off: a password prompt that turned it off has left no trace of that. */
static void lend(UserTerminal *terminal, struct termios modes, double now)
{
    const struct termios *shell = &terminal->tty.settings;

    terminal->use = USE_LENT;
    terminal->only_read = tty_is_raw(&terminal->tty);
    terminal->busy_at = terminal->empty_at = now;
    if (modes.c_cc[VTIME] != MARK || !tty_in_foreground(terminal->tty.descriptor))
        return;
    modes.c_iflag = shell->c_iflag;
    modes.c_oflag = shell->c_oflag;
    modes.c_lflag |= shell->c_lflag & ~(tcflag_t)ECHO;
    tty_set_modes(&terminal->tty, modes);
}

/* Modes can also be changed for good, as by stty. Then input that nobody reads shows that nobody is
 * there; and once the command has ended, modes with echo hide no password. */
static bool is_given_back(UserTerminal *terminal, bool harmless_modes, double now)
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
        terminal->use = USE_NONE; /* the shell may have it, and would never give it back */
    return foreground &&
           is_given_back(terminal, wanted == USE_OUTPUT && modes->c_lflag & ECHO, now);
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
