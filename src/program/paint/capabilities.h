/* What the terminal can do, from TERM, terminfo and the locale. */
#pragma once

#include "base/error.h"
#include "cells/view.h"

#include <stdbool.h>

enum { CAPABILITY_BYTES = 64 };

typedef struct {
    const char *name; /* the value of TERM, or "" */
    bool described; /* terminfo has an entry; otherwise the terminal is assumed to be like xterm */
    bool ansi;      /* it understands the output of cells/ansi.h, and queries */
    bool modern;    /* it also accepts xterm's modes and queries, or safely ignores them */
    bool may_be_gnu_screen, may_be_alacritty;
    bool scrolls_at_last_cell; /* if true, `ansi` is false */
    bool needs_flow_control;
    ColorDepth depth;
    Repertoire repertoire;
    size_t cols, rows; /* used if the terminal reports no size */
    /* Both are "" if the terminal has no alternate screen. */
    char enter_screen[CAPABILITY_BYTES], leave_screen[CAPABILITY_BYTES];
    char hide_cursor[CAPABILITY_BYTES], show_cursor[CAPABILITY_BYTES];
    char plain[CAPABILITY_BYTES], clear[CAPABILITY_BYTES];
} Capabilities;

/* Fails for a terminal that cannot move its cursor. */
bool capabilities_find(Capabilities *capabilities, int descriptor, Error *error);

/* Adapts the capabilities for playing below the cursor, where the terminal cannot be queried. */
void capabilities_make_inline(Capabilities *capabilities);
