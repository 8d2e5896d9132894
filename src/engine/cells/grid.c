/* A screenful of cells. */
#include "cells/grid.h"

#include <stdlib.h>
#include <string.h>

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
