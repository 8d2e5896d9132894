/* What the terminal can do, from TERM, terminfo and the locale. */
#pragma once

#include "base/error.h"
#include "cells/view.h"

#include <stdbool.h>

enum { ABILITY_BYTES = 64 };

typedef struct {
    bool described; /* by terminfo; otherwise it is taken for one like xterm */
    bool ansi;      /* reads what cells/ansi.h writes, and queries */
    bool modern;    /* and can be sent xterm's modes and queries, if only to ignore them */
    bool needs_flow_control;
    ColorDepth depth;
    Repertoire repertoire;
    size_t cols, rows;                                             /* for when it reports no size */
    char enter_screen[ABILITY_BYTES], leave_screen[ABILITY_BYTES]; /* "" with no alternate one */
    char hide_cursor[ABILITY_BYTES], show_cursor[ABILITY_BYTES];
    char plain[ABILITY_BYTES], clear[ABILITY_BYTES];
} Abilities;

/* Fails for a terminal that cannot move its cursor. */
bool abilities_find(Abilities *abilities, int descriptor, Error *error);
