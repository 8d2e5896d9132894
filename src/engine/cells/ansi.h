/* Encodes cells as the text and escape sequences that an ANSI terminal reads. */
#pragma once

#include "base/buffer.h"
#include "cells/block_glyph.h"
#include "cells/grid.h"

/* Appends the grid as lines of text, with no cursor movement. Colours are reset at the end of each
 * line. A grid without colour or bold produces no escape sequences. */
void ansi_lines(const Grid *grid, Buffer *out);

/* The position on the screen of a grid's top left cell, counted from 0. */
typedef struct {
    uint16_t col, row;
} AnsiOrigin;

enum { ANSI_MAX_ORIGIN = 5000 };

/* Appends the bytes that change a screen from `shown` to `wanted`, and updates `shown`. It makes no
 * assumption about the cursor or the current colours, and never scrolls. */
void ansi_changes(Grid *shown, const Grid *wanted, AnsiOrigin origin, Buffer *out);

/* Appends the bytes that paint every cell except the blanks on `background`. The screen's other
 * cells, its cursor and its current colours are left unchanged. */
void ansi_overlay(const Grid *grid, Ink background, AnsiOrigin origin, Buffer *out);

/* The rest of this file is for callers that choose the cells and their order themselves. */

/* The terminal's cursor and current colours. In a zeroed pen, both are unknown. */
typedef struct {
    size_t col, row;
    Ink foreground, background;
    bool bold;
    bool placed;   /* the position is known */
    bool inked;    /* the colours are known */
    bool overlays; /* the screen's contents are unknown, so gaps must not be retyped */
    bool raw;      /* the device is in raw mode: a line feed keeps its column */
    AnsiOrigin origin;
    Glyph last; /* the last glyph in this run of text; GLYPH_NONE after an escape sequence */
} AnsiPen;

/* Appends the bytes that put one cell on a screen that shows `shown`. */
void ansi_put(AnsiPen *pen, const Grid *shown, size_t col, size_t row, const Cell *cell,
              Buffer *out);
void ansi_set_colors(AnsiPen *pen, const Cell *cell, Buffer *out);

static inline bool ansi_pen_suits(const AnsiPen *pen, const Cell *cell)
{
    return pen->inked && pen->background == cell->background &&
           (cell->glyph == ' ' || (pen->foreground == cell->foreground && pen->bold == cell->bold));
}

/* The terminal's default background counts as black. */
bool ansi_is_black(Ink ink);

/* Whether `cell` is a black blank and the glyph beside it is a block. The two must not be sent in
 * one run of text, that is, without an escape sequence between them. A font's blocks are often a
 * pixel wider than the cell, and xterm clips them only to their run. The blank would keep a sliver
 * of the block after the block had gone. ansi_put ends the run where it is needed. */
static inline bool ansi_is_seam(const Cell *cell, Glyph beside)
{
    return cell->glyph == ' ' && glyph_is_block(beside) && ansi_is_black(cell->background);
}

/* Records in `shown` that a cell was sent. When half of a wide character is overwritten, terminals
 * differ on what happens to the other half. So that half is marked as urgent and as different from
 * any real cell, which gets it repainted. */
void ansi_note(Grid *shown, size_t col, size_t row, Cell cell);
