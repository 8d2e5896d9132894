/* The supervisor is the process that the shell waits for under `-- COMMAND`. Only the supervisor
 * reads the terminal. The animation and the command are its descendants, so no output is lost
 * however the animation ends. */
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
    double output_at; /* when the command last wrote */
    double shown_at;  /* when output was last written to the terminal */
    bool output_ended;
    Buffer keys; /* typed, and not yet taken by the command's terminal */

    int key_signal;    /* the last signal whose key the user pressed */
    int fatal_signal;  /* the last fatal signal that was forwarded */
    int stopped_by;    /* the signal that stopped the command, until the job stops too */
    bool told_to_stop; /* the user asked for the stop, so the backlog can wait */
    bool plays_again;  /* restart the animation at `fg` */
    double held_until; /* output is held until then, so that the stop comes first */
    bool over;
    int status; /* from waitpid */
} Supervisor;

/* Spools the command's output during the animation, then relays between the two terminals, and
 * finally ends as the command did. Returns only in each new animation process. */
void supervisor_run(Supervisor *supervisor);
