/* Chooses which cells to change, so that the bytes go where they show. */
#pragma once

#include "base/buffer.h"
#include "cells/grid.h"

typedef struct Budget Budget;

typedef struct {
    uint32_t col, row;
    Cell cell;
} Change;

/* Valid until the next call on the budget. */
typedef struct {
    const Change *changes;
    size_t count;
    bool complete; /* the screen now shows just what was wanted */
} Update;

/* For a blank screen. NULL when out of memory. */
Budget *budget_open(size_t cols, size_t rows);
void budget_close(Budget *budget);

/* Adds ANSI bytes that bring the screen nearer to `wanted`: at most `allowance` of them, or else a
 * single cell. Urgent cells go first. A frame that stands still ends up exact. */
Update budget_spend(Budget *budget, const Grid *wanted, size_t allowance, Buffer *out);
