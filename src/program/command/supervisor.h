/* The process that the shell waits for under `-- COMMAND`. The animation and the command are both
 * below it, so it can suspend the two together, and loses no output whatever ends the animation. */
#pragma once

#include "command/pty.h"

#include <termios.h>

/* Sent to the supervisor: the user has pressed Ctrl-C, of which a raw terminal makes no signal. */
#define SUPERVISOR_CTRL_C SIGUSR1

typedef struct {
    CommandPty pty;
    int terminal;         /* the user's */
    struct termios modes; /* as the shell had them */
    pid_t animation;      /* 0 once there is none */
    int stop_pipe;        /* a pipe that is closed to end the animation */
    char *last_line;      /* LAST_LINE_SIZE bytes that the animation shares */
} Children;

/* Whether this process may use the terminal without being stopped for it. */
bool supervisor_in_foreground(int terminal);

/* Saves the output while the animation lasts, then joins the user's terminal to the command's, and
 * exits with its status. Call it with every signal blocked; it goes back to `mask`. */
_Noreturn void supervisor_run(const Children *children, const sigset_t *mask);
