/* Cells to the bytes that an ANSI terminal reads. */
#pragma once

#include "base/buffer.h"
#include "cells/block_glyph.h"
#include "cells/grid.h"

/* Adds the grid as lines of text: no cursor movement, and colours reset by each line's end.
 * A grid without colour or bold gives no escape sequence at all. */
void ansi_lines(const Grid *grid, Buffer *out);

/* The cell of the screen, counted from 0, that a grid's top left cell is painted on. */
typedef struct {
    uint16_t col, row;
} AnsiOrigin;

enum { ANSI_MAX_ORIGIN = 5000 };

/* Adds what turns a screen that shows `shown` into `wanted`, and brings `shown` up to date.
 * Assumes nothing of the cursor or the colours in force, and never scrolls. */
void ansi_changes(Grid *shown, const Grid *wanted, AnsiOrigin origin, Buffer *out);

/* Adds what paints the cells that are not blanks on `background`. The screen's other cells, its
 * cursor and the colours in force are left as they were. */
void ansi_overlay(const Grid *grid, Ink background, AnsiOrigin origin, Buffer *out);

/* The rest is for a caller that chooses the cells and their order. */

/* The cursor and the colours in force. A zeroed pen knows neither. */
typedef struct {
    size_t col, row;
    Ink foreground, background;
    bool bold;
    bool placed, inked;
    bool overlays; /* what is on the screen is unknown, so no gap may be retyped */
    bool raw;      /* the device is in raw mode: a line feed keeps its column */
    AnsiOrigin origin;
    Glyph last; /* in this run of text; GLYPH_NONE after a sequence */
} AnsiPen;

/* Adds what puts the cell on a screen that shows `shown`. */
void ansi_put(AnsiPen *pen, const Grid *shown, size_t col, size_t row, const Cell *cell,
              Buffer *out);
void ansi_set_colors(AnsiPen *pen, const Cell *cell, Buffer *out);

static inline bool ansi_pen_suits(const AnsiPen *pen, const Cell *cell)
{
    return pen->inked && pen->background == cell->background &&
           (cell->glyph == ' ' || (pen->foreground == cell->foreground && pen->bold == cell->bold));
}

/* The terminal's own background is taken to be. */
bool ansi_is_black(Ink ink);

/* Whether that is a dark blank, and the glyph beside it a block. A font's blocks are often a pixel
 * wider than the cell. xterm clips them to the run of text that they came in, so such a blank in
 * the same run keeps a sliver after the block has gone. ansi_put ends the run after a block. */
static inline bool ansi_is_seam(const Cell *cell, Glyph beside)
{
    return cell->glyph == ' ' && glyph_is_block(beside) && ansi_is_black(cell->background);
}

/* Brings `shown` up to date. Terminals differ on what becomes of the other half of a wide glyph
 * that is overwritten, so that is left urgent, and unlike any real cell. */
void ansi_note(Grid *shown, size_t col, size_t row, Cell cell);
