/* The process that the shell waits for under `-- COMMAND`. The animation and the command are both
 * below it, so it can suspend the two together, and loses no output whatever ends the animation. */
#pragma once

#include "command/last_line.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/types.h>
#include <termios.h>

/* What the animation is told of the command's output, in shared memory. */
typedef struct {
    atomic_uint lines;
    char last_line[LAST_LINE_SIZE]; /* written with no lock: at worst one frame shows a mixture */
} Progress;

typedef struct {
    int terminal;         /* the user's */
    struct termios modes; /* as the shell had them */
    pid_t animation;      /* 0 once there is none */
    int socket; /* to the animation: a byte starts it, the end of input ends it, and it sends back
                   all that it reads from the terminal */
    Progress *progress;
} Children;

/* Starts the command, saves its output while the animation lasts, then joins the user's terminal to
 * the command's, and ends as it does. Call it with every signal blocked; it goes back to `mask`.
 * Returns only if something that it needs cannot be had, and then the command has not run. */
void supervisor_run(const Children *children, char *const argv[], const sigset_t *mask);
