/* Handles signals while the terminal is in raw mode. Signals that can wait are recorded for the
 * main loop. Any other fatal signal restores the terminal from inside its handler. */
#pragma once

#include "term/tty.h"

/* What the handler needs to restore the terminal. It must stay valid until signals_release. */
typedef struct {
    const Tty *tty;
    const char *leave_sequence; /* the bytes that restore the screen */
    bool asks;                  /* may send a query, to find the end of the replies */
} CrashRestore;

/* Returns a descriptor that becomes readable when a signal is recorded, or -1. A signal that was
 * ignored stays ignored. */
int signals_catch(const CrashRestore *restore);
void signals_release(void);

/* Returns the next recorded signal, or 0. */
int signals_take(void);

/* Whether a recorded signal will end or stop the program. */
bool signals_urgent(void);
