/* Cells to the bytes that an ANSI terminal reads. */
#pragma once

#include "base/buffer.h"
#include "cells/grid.h"

/* Adds the grid as lines of text: no cursor movement, and colours reset by each line's end.
 * A grid without colour or bold gives no escape sequence at all. */
void ansi_lines(const Grid *grid, Buffer *out);

/* Adds what turns a screen that shows `shown` into `wanted`, and brings `shown` up to date.
 * Assumes nothing of the cursor or the colours in force, and never scrolls. */
void ansi_changes(Grid *shown, const Grid *wanted, Buffer *out);
