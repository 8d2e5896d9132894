/* A pseudo-terminal for the command alone, which tells when it wants to be seen.
 *
 * There it colours and flushes its output as it would for the user, its two streams stay in order,
 * and it never meets the modes that the animation has set. It starts in the background, so that the
 * kernel stops it if it reads from the terminal or changes its modes, as any prompt does. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

/* Sent to the leader: suspends the command with no COMMAND_PTY_STOPPED. SIGCONT resumes it. */
#define COMMAND_PTY_PAUSE SIGALRM

typedef enum {
    COMMAND_PTY_STARTED,
    COMMAND_PTY_ASKS,
    COMMAND_PTY_STOPPED, /* by this signal; 0 if another process has since resumed it */
    COMMAND_PTY_UNREAD,  /* a byte of input that it left behind */
    COMMAND_PTY_ENDED,   /* with this status from waitpid; always the last report */
} CommandPtyEvent;

typedef struct {
    CommandPtyEvent event;
    int value;
} CommandPtyReport;

typedef struct {
    pid_t leader; /* passes signals on to the command */
    int master;   /* never blocks */
    int reports;  /* readable when there is one */
} CommandPty;

/* The standard streams that are `terminal` become the new one; the others stay as they are. Call it
 * with every signal blocked, and a handler for those ignored by default; the command gets `mask`.
 * Its processes close `unshared`, which ends in -1. If this fails, the command has not run. */
bool command_pty_start(CommandPty *pty, char *const argv[], int terminal, const int *unshared,
                       const sigset_t *mask);

CommandPtyReport command_pty_take_report(const CommandPty *pty);

/* Gives it the size of `terminal`. */
void command_pty_resize(const CommandPty *pty, int terminal);
