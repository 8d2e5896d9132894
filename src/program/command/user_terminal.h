/* The user's terminal as the supervisor holds it: which modes it is in, and whose it is. */
#pragma once

#include "term/tty.h"

typedef enum {
    USE_NONE,   /* it is the shell's: the job is stopped, in the background or over */
    USE_RELAY,  /* raw, and read by the supervisor */
    USE_OUTPUT, /* the command has ended, so typing waits for the shell */
    USE_LENT,   /* another program has taken it, so it is neither read nor set */
} TerminalUse;

typedef struct {
    Tty tty;
    TerminalUse use;
    double reader_since; /* of another process in a read; INFINITY if there is none */
    bool only_read;      /* the program that has taken it changed no modes */
    double busy_at;      /* when that program last showed that it is there */
    double empty_at;     /* when no input was last seen waiting for it */
} UserTerminal;

/* False unless the stream is a terminal that this job has to itself, with nothing typed ahead. */
bool user_terminal_open(UserTerminal *terminal, int stream, bool flow_control);

/* Takes it for `wanted` if it is free, and notices a hang-up, or that another program has taken it
 * or given it back. Call it often, and before each read. */
void user_terminal_update(UserTerminal *terminal, TerminalUse wanted, double now);

/* Restores the shell's modes. */
void user_terminal_release(UserTerminal *terminal);
