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

/* The same, a cell at a time, for a caller that chooses the cells and counts the bytes. */

/* The cursor and the colours in force. A zeroed pen knows neither. */
typedef struct {
    size_t col, row;
    Ink foreground, background;
    bool bold;
    bool placed, inked;
    bool after_block; /* the last glyph was a block element */
} AnsiPen;

enum { ANSI_MAX_CELL_BYTES = 80 };

/* Writes what puts the cell on a screen that shows `shown`, and returns the end of it. */
char *ansi_put(AnsiPen *pen, const Grid *shown, size_t col, size_t row, const Cell *cell,
               char *out);

/* Brings `shown` up to date. Terminals differ on what becomes of the other half of a wide glyph
 * that is overwritten, so that is left urgent, and unlike any real cell. */
void ansi_note(Grid *shown, size_t col, size_t row, Cell cell);
