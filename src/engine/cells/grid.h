/* A grid of cells: one frame, as a terminal would show it. A CellSet marks some of its cells. */
#pragma once

#include "base/glyph.h"
#include "base/ink.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { GRID_MAX_COLS = 1000, GRID_MAX_ROWS = 500 };
enum { CELLS_PER_WORD = 64 };

/* A list of some cells in one row. */
typedef struct {
    size_t row, count;
    uint16_t cols[GRID_MAX_COLS]; /* in ascending order */
} RowCells;

/* A set of cells, with a bit for each. Starts zeroed. */
typedef struct {
    size_t cols, rows;
    size_t stride; /* words in a row */
    uint64_t *words;
} CellSet;

/* The new set contains every cell. */
bool cell_set_init(CellSet *set, size_t cols, size_t rows);
void cell_set_free(CellSet *set);
void cell_set_clear(CellSet *set);
void cell_set_add_row(CellSet *set, size_t row);

/* The sets must have the same size. */
void cell_set_add_all(CellSet *set, const CellSet *more);

void cell_set_list_row(const CellSet *set, size_t row, RowCells *cells);

static inline uint64_t *cell_set_word(const CellSet *set, size_t col, size_t row)
{
    return &set->words[row * set->stride + col / CELLS_PER_WORD];
}

/* Has no branch, because `adds` is unpredictable. */
static inline void cell_set_add_if(CellSet *set, size_t col, size_t row, bool adds)
{
    *cell_set_word(set, col, row) |= (uint64_t)adds << col % CELLS_PER_WORD;
}

static inline void cell_set_remove(CellSet *set, size_t col, size_t row)
{
    *cell_set_word(set, col, row) &= ~((uint64_t)1 << col % CELLS_PER_WORD);
}

static inline bool cell_set_has(const CellSet *set, size_t col, size_t row)
{
    return *cell_set_word(set, col, row) >> col % CELLS_PER_WORD & 1;
}

/* A colour in 5, 6 and 5 bits, with red highest. */
typedef uint16_t Rgb565;

/* A wide character is followed by a cell with GLYPH_NONE and the same colours. */
typedef struct {
    Glyph glyph;
    Ink foreground;
    Ink background;
    bool bold;
    bool urgent;   /* text for reading, which is sent exactly and before other cells */
    Rgb565 source; /* the mean colour before it was rounded to inks, or 0 */
    Ink solid;     /* the single ink nearest to the whole cell; INK_DEFAULT if unknown or empty */
} Cell;

/* Starts zeroed. */
typedef struct {
    size_t cols, rows;
    Cell *cells;  /* row by row, from the top */
    Rgb backdrop; /* the colour of an empty cell */

    /* The cells that may have changed since this set was last cleared. Only the code that reads a
     * player's frames may clear it. In any other grid it stays full. */
    CellSet changed;
    bool *overwritten; /* for each row: whether it was overwritten after typesetting */
} Grid;

/* Makes every cell blank. On failure, the grid is unchanged. */
bool grid_resize(Grid *grid, size_t cols, size_t rows);
void grid_fill(Grid *grid, Cell cell);
void grid_free(Grid *grid);

/* The grids must have the same size. */
void grid_copy(Grid *to, const Grid *from);

/* Writes one narrow or wide character. If that overwrites half of a wide character, the other half
 * becomes a blank. A character that does not fit is dropped. */
void grid_put(Grid *grid, size_t col, size_t row, Cell cell);

/* Call this after writing in a row of a player's frame, so that the next frame restores the row. */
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
