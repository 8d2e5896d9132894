/* Runs the command in the foreground of its own pseudo-terminal.
 *
 * There the command colours and flushes its output as usual, its two streams stay in order, and the
 * animation's terminal modes do not affect it. A separate process leads the session, because Ctrl-Z
 * cannot stop a session leader, and a leader's exit hangs up on the processes that it started. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

typedef struct {
    pid_t leader;
    int master, slave; /* both are non-blocking */
    int socket;        /* to the leader; readable when it has a report */
    tcflag_t first_modes;
} CommandPty;

/* Starts the command. Descriptors and variables, such as GPG_TTY, that refer to `terminal` are
 * changed to the new terminal. If this fails, the command has not run. */
bool command_pty_start(CommandPty *pty, char *const argv[], int terminal);
void command_pty_close(const CommandPty *pty);

/* Has the leader send the command a signal. Signals are sent in the order of these calls. */
void command_pty_signal(const CommandPty *pty, int number);

/* Reads the command's next status from waitpid: stopped, continued or ended. */
int command_pty_take_report(const CommandPty *pty);

/* Whether the command waits in a read, or has changed echo or line editing as a prompt does. */
bool command_pty_wants_input(const CommandPty *pty);

/* Closes our descriptor of the slave, and returns how many typed characters were still unread. */
size_t command_pty_drop_input(CommandPty *pty);

/* Copies the size of `terminal` to the pseudo-terminal. */
void command_pty_resize(const CommandPty *pty, int terminal);
