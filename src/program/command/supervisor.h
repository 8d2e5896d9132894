/* The process that the shell waits for under `-- COMMAND`. It alone reads the terminal. The
 * animation and the command are both below it, so it loses no output whatever ends the animation.
 */
#pragma once

#include "command/animation_process.h"
#include "command/pty.h"
#include "command/spool.h"

typedef struct {
    UserTerminal terminal;
    AnimationProcess animation;
    CommandPty pty;
    const char *name; /* of the command */

    Spool spool;
    LastLine line;
    char last_byte;   /* of the output */
    double output_at; /* when that came */
    double shown_at;  /* when the terminal last took some */
    bool output_ended;
    Buffer keys; /* typed, and not yet taken by the command's terminal */

    int key_signal;   /* the last that the user has pressed the key for */
    int fatal_signal; /* the last that was passed on */
    int stopped_by;   /* the signal that has stopped the command, while the job has yet to follow */
    bool told_to_stop; /* by the user, who then need not wait for the backlog */
    bool plays_again;  /* at `fg`, since the animation was ended only to stop */
    double held_until; /* the backlog, for the stop to come first */
    bool over;
    int status; /* from waitpid */
} Supervisor;

/* Saves the command's output while the animation lasts, then joins the user's terminal to the
 * command's, and ends as the command does. Returns only in each new process for the animation. */
void supervisor_run(Supervisor *supervisor);
