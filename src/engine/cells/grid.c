/* A grid of cells, and sets of cells. */
#include "cells/grid.h"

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

bool grid_resize(Grid *grid, size_t cols, size_t rows)
{
    Grid fresh = {.cols = cols, .rows = rows};

    fresh.cells = malloc(cols * rows * sizeof(Cell));
    fresh.overwritten = calloc(rows, sizeof(bool));
    if (!fresh.cells || !fresh.overwritten || !cell_set_init(&fresh.changed, cols, rows)) {
        grid_free(&fresh);
        return false;
    }
    grid_fill(&fresh, cell_blank(INK_DEFAULT));
    grid_free(grid);
    *grid = fresh;
    return true;
}

void grid_fill(Grid *grid, Cell cell)
{
    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        grid->cells[i] = cell;
}

void grid_copy(Grid *to, const Grid *from)
{
    memcpy(to->cells, from->cells, from->cols * from->rows * sizeof *from->cells);
    to->backdrop = from->backdrop;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    free(grid->overwritten);
    cell_set_free(&grid->changed);
    *grid = (Grid){0};
}

void grid_overwrite_row(Grid *grid, size_t row)
{
    grid->overwritten[row] = true;
    cell_set_add_row(&grid->changed, row);
}

void grid_put(Grid *grid, size_t col, size_t row, Cell cell)
{
    const size_t width = glyph_width(cell.glyph);

    if (row >= grid->rows || col + width > grid->cols)
        return;

    Cell *place = grid_at(grid, col, row);

    if (col > 0 && place->glyph == GLYPH_NONE)
        place[-1].glyph = ' ';
    if (col + width < grid->cols && place[width].glyph == GLYPH_NONE)
        place[width].glyph = ' ';
    place[0] = cell;
    if (width == 2) {
        place[1] = cell;
        place[1].glyph = GLYPH_NONE;
    }
}
