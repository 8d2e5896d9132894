/* A set of a screen's cells, with a bit for each. */
#include "cells/cell_set.h"

#include <stdlib.h>
#include <string.h>

bool cell_set_init(CellSet *set, size_t cols, size_t rows)
{
    const size_t stride = (cols + CELLS_PER_WORD - 1) / CELLS_PER_WORD;

    *set = (CellSet){cols, rows, stride, malloc(stride * rows * sizeof *set->words)};
    for (size_t row = 0; set->words && row < rows; row++)
        cell_set_add_row(set, row);
    return set->words != NULL;
}

void cell_set_free(CellSet *set)
{
    free(set->words);
    *set = (CellSet){0};
}

void cell_set_clear(CellSet *set)
{
    for (size_t i = 0; i < set->stride * set->rows; i++)
        set->words[i] = 0;
}

void cell_set_add_row(CellSet *set, size_t row)
{
    memset(cell_set_word(set, 0, row), UINT8_MAX, set->stride * sizeof *set->words);
    *cell_set_word(set, set->cols - 1, row) >>= set->stride * CELLS_PER_WORD - set->cols;
}

void cell_set_add_all(CellSet *set, const CellSet *more)
{
    for (size_t i = 0; i < set->stride * set->rows; i++)
        set->words[i] |= more->words[i];
}

void cell_set_list_row(const CellSet *set, size_t row, RowCells *cells)
{
    size_t count = 0;

    for (size_t first = 0; first < set->cols; first += CELLS_PER_WORD)
        for (uint64_t left = *cell_set_word(set, first, row); left; left &= left - 1)
            cells->cols[count++] = (uint16_t)(first + (size_t)__builtin_ctzll(left));
    cells->row = row;
    cells->count = count;
}
