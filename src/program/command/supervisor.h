/* The process that the shell waits for under `-- COMMAND`. The animation and the command are both
 * below it, so it can suspend the two together, and loses no output whatever ends the animation. */
#pragma once

#include "command/pty.h"

#include <termios.h>

/* Sent to the minder: the user has pressed Ctrl-C, of which a raw terminal makes no signal. */
#define MINDER_CTRL_C SIGUSR1

typedef struct {
    Booth booth;
    int terminal;         /* the user's */
    struct termios modes; /* as the shell had them */
    pid_t animation;      /* 0 once there is none */
    int dismissal;        /* a pipe that is closed to end the animation */
    char *last_line;      /* SPOOL_LINE_SIZE bytes that the animation shares */
} Charges;

/* Whether this process may use the terminal without being stopped for it. */
bool minder_in_foreground(int terminal);

/* Saves the output while the animation lasts, then joins the user's terminal to the command's, and
 * exits with its status. Call it with every signal blocked; it goes back to `mask`. */
_Noreturn void minder_run(const Charges *charges, const sigset_t *mask);
