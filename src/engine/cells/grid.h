/* A screenful of cells. */
#pragma once

#include "base/glyph.h"
#include "base/ink.h"
#include "cells/cell_set.h"

#include <stdbool.h>
#include <stddef.h>

/* A colour in 5, 6 and 5 bits, with red highest. */
typedef uint16_t Rgb565;

/* A double-width glyph is followed by a cell with GLYPH_NONE and the same colours. */
typedef struct {
    Glyph glyph;
    Ink foreground;
    Ink background;
    bool bold;
    bool urgent;   /* text to be read: sent exactly, and before anything else */
    Rgb565 source; /* the mean colour that its inks are rounded from, or 0 */
    Ink solid;     /* the one ink that is nearest to all of it, where that is known and not empty */
} Cell;

/* Starts zeroed. */
typedef struct {
    size_t cols, rows;
    Cell *cells;  /* row by row, from the top */
    Rgb backdrop; /* how an empty one looks */

    /* The cells that may have changed since its reader last cleared this. Only a reader of a
     * player's frames may do so; in any other grid it stays full. */
    CellSet changed;
    bool *overwritten; /* for each row: it is no longer as it was typeset */
} Grid;

/* Leaves every cell blank, or fails and leaves the grid as it was. */
bool grid_resize(Grid *grid, size_t cols, size_t rows);
void grid_fill(Grid *grid, Cell cell);
void grid_free(Grid *grid);

/* Both must be of one size. */
void grid_copy(Grid *to, const Grid *from);

/* Puts one glyph, of either width, and blanks any half of a wide one that it leaves behind.
 * A glyph that does not fit is dropped. */
void grid_put(Grid *grid, size_t col, size_t row, Cell cell);

/* For whatever writes in that row of a player's frame, which the next frame then restores. */
void grid_overwrite_row(Grid *grid, size_t row);

static inline Cell *grid_at(const Grid *grid, size_t col, size_t row)
{
    return &grid->cells[row * grid->cols + col];
}

static inline Cell cell_blank(Ink background)
{
    return (Cell){.glyph = ' ', .background = background};
}

static inline bool cell_is_blank(const Cell *cell, Ink background)
{
    return cell->glyph == ' ' && cell->background == background;
}

static inline Ink cell_solid(const Cell *cell)
{
    return cell->solid != INK_DEFAULT && cell->glyph != ' ' ? cell->solid : cell->background;
}

static inline bool cell_equal(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->foreground == b->foreground &&
           a->background == b->background && a->bold == b->bold;
}
