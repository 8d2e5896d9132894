/* Signals while the terminal is taken. Those that can wait are noted for the main loop; any other
 * that is fatal gives the terminal back on the spot. */
#pragma once

#include "term/tty.h"

/* What a dying process needs. All of it must last until signals_release. */
typedef struct {
    const Tty *tty;
    const char *leave_sequence; /* the bytes that restore the screen */
    bool asks;                  /* may send a query, to learn when the last reply is in */
} CrashRestore;

/* Returns a descriptor that is readable when a signal has been noted, or -1. A signal that was
 * being ignored still is. */
int signals_catch(const CrashRestore *restore);
void signals_release(void);

/* The next signal noted, or 0. */
int signals_take(void);

/* Whether one has been noted that ends or stops the program. */
bool signals_urgent(void);
