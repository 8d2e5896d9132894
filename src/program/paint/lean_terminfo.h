/* A description of an ANSI terminal that is cheap for ncurses to use. */
#pragma once

#include "cells/view.h"

#include <stdio.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* Whether the ANSI terminal that TERM names has that many colours, and sets them as xterm does. */
bool lean_terminfo_suits(ColorDepth depth, int descriptor);

/* As newterm, for such a terminal. NULL where ncurses ignores the variable TERMINFO, as some builds
 * do for root. */
SCREEN *lean_terminfo_newterm(FILE *file);
