/* A pseudo-terminal for the command alone, which tells when it wants to be seen.
 *
 * There it colours and flushes its output as it would for the user, its two streams stay in order,
 * and it never meets the modes that the animation has set. It starts in the background, so that the
 * kernel stops it if it reads from the terminal or changes its modes, as any prompt does. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

enum {
    STATUS_CANNOT_RUN = 126,
    STATUS_NOT_FOUND = 127,
    STATUS_SIGNALLED = 128, /* plus the signal */
};

/* Sent to the leader: suspends the command with no COMMAND_PTY_STOPPED. SIGCONT resumes it. */
#define COMMAND_PTY_PAUSE SIGUSR1

/* One byte each. */
typedef enum {
    COMMAND_PTY_ASKS = 'a',
    COMMAND_PTY_STOPPED = 's',
    COMMAND_PTY_INTERRUPTED = 'i', /* it has died of SIGINT, which a status of 130 does not prove */
} CommandPtyReport;

typedef struct {
    pid_t leader; /* passes signals on to the command, and exits with its status */
    int master;   /* never blocks */
    int reports;  /* ends when the leader does */
} CommandPty;

/* The standard streams that are `terminal` become the new one; the others stay as they are. Call it
 * with every signal blocked, and a handler for those ignored by default; the command gets `mask`.
 * False if there is no terminal to be had. */
bool command_pty_start(CommandPty *pty, char *const argv[], int terminal, const sigset_t *mask);

/* Gives it the size of `terminal`. */
void command_pty_resize(const CommandPty *pty, int terminal);

/* Becomes the command, or says why not and exits as a shell would. */
__attribute__((noreturn)) void command_pty_exec(char *const argv[]);
