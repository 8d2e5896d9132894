/* A pseudo-terminal for the command alone, with the command in its foreground.
 *
 * There it colours and flushes its output as it would for the user, its two streams stay in order,
 * and it never meets the modes that the animation needs. Another process leads the session: a
 * leader cannot be stopped by Ctrl-Z, and its exit hangs up on all that it has left running. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

typedef struct {
    pid_t leader;
    int master, slave; /* neither blocks */
    int socket;        /* to the leader; readable when it has a report */
    tcflag_t first_modes;
} CommandPty;

/* Descriptors that are `terminal` become the new one, and so do variables that name it,
 * such as GPG_TTY. If this fails, the command has not run. */
bool command_pty_start(CommandPty *pty, char *const argv[], int terminal);
void command_pty_close(const CommandPty *pty);

/* Has the leader send the command a signal. Signals are sent in the order of these calls. */
void command_pty_signal(const CommandPty *pty, int number);

/* The command's next status from waitpid: it has stopped, gone on or ended. */
int command_pty_take_report(const CommandPty *pty);

/* Whether the command waits in a read, or has changed echo or line editing as a prompt does. */
bool command_pty_wants_input(const CommandPty *pty);

/* Closes our end of the slave, and returns how many characters were left unread in it. */
size_t command_pty_drop_input(CommandPty *pty);

/* Gives it the size of `terminal`. */
void command_pty_resize(const CommandPty *pty, int terminal);
