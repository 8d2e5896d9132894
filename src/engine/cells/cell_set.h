/* A set of a screen's cells, with a bit for each. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { GRID_MAX_COLS = 1000, GRID_MAX_ROWS = 500 };
enum { CELLS_PER_WORD = 64 };

/* Some of the cells of one row. */
typedef struct {
    size_t row, count;
    uint16_t cols[GRID_MAX_COLS]; /* from the left */
} RowCells;

/* Starts zeroed. */
typedef struct {
    size_t cols, rows;
    size_t stride; /* words in a row */
    uint64_t *words;
} CellSet;

/* It starts full. */
bool cell_set_init(CellSet *set, size_t cols, size_t rows);
void cell_set_free(CellSet *set);
void cell_set_clear(CellSet *set);
void cell_set_add_row(CellSet *set, size_t row);

/* Both must be of one size. */
void cell_set_add_all(CellSet *set, const CellSet *more);

void cell_set_list_row(const CellSet *set, size_t row, RowCells *cells);

static inline uint64_t *cell_set_word(const CellSet *set, size_t col, size_t row)
{
    return &set->words[row * set->stride + col / CELLS_PER_WORD];
}

/* With no branch, since nobody can predict it. */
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
