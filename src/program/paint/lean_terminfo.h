/* Builds a minimal terminfo entry for an ANSI terminal, which makes ncurses faster. */
#pragma once

#include "cells/view.h"

#include <stdio.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* Whether the ANSI terminal in TERM has the colours for `depth`, and sets them as xterm does. */
bool lean_terminfo_suits(ColorDepth depth, int descriptor);

/* Like newterm, with the minimal entry. Returns NULL if ncurses ignores the variable TERMINFO, as
 * some builds do for root. */
SCREEN *lean_terminfo_newterm(FILE *file);
