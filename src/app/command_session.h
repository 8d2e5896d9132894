/* A command on a pseudo-terminal of its own, which tells when it wants to be seen.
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

/* Sent to the leader: suspends the command with no SESSION_STOPPED. SIGCONT resumes it. */
#define SESSION_PAUSE SIGUSR1

/* One byte each. */
typedef enum { SESSION_ASKS = 'a', SESSION_STOPPED = 's' } SessionReport;

typedef struct {
    pid_t leader; /* passes signals on to the command, and exits with its status */
    int master;   /* never blocks */
    int reports;  /* ends when the leader does */
} Session;

/* The standard streams that are `terminal` become the new one; the others stay as they are. Call it
 * with every signal blocked; the command gets `mask`. False if there is no terminal to be had. */
bool session_start(Session *session, char *const argv[], int terminal, const sigset_t *mask);

/* Gives it the size of `terminal`. */
void session_resize(const Session *session, int terminal);

/* Becomes the command, or says why not and exits as a shell would. */
_Noreturn void session_exec(char *const argv[]);
