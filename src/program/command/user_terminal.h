/* Tracks the modes of the user's terminal for the supervisor, and which program is using it. */
#pragma once

#include "term/tty.h"

typedef enum {
    USE_NONE,   /* the shell has it: the job is stopped, in the background or finished */
    USE_RELAY,  /* raw, and read by the supervisor */
    USE_OUTPUT, /* the command has ended, so typing waits for the shell */
    USE_LENT,   /* another program has it, so we neither read it nor set its modes */
} TerminalUse;

typedef struct {
    Tty tty;
    TerminalUse use;
    double reader_since; /* when another process began a read; INFINITY if none has */
    bool only_read;      /* the other program has changed no modes */
    double busy_at;      /* when the other program last showed any activity */
    double empty_at;     /* when the input queue was last seen empty */
} UserTerminal;

/* Fails unless `stream` is a terminal that only this job is using, with nothing typed ahead. */
bool user_terminal_open(UserTerminal *terminal, int stream, bool flow_control);

/* Sets the terminal up for `wanted` if it is free. Also detects a hang-up, and another program
 * taking or releasing the terminal. Call this often, and before each read. */
void user_terminal_update(UserTerminal *terminal, TerminalUse wanted, double now);

/* Restores the shell's modes. */
void user_terminal_release(UserTerminal *terminal);
