/* Chooses which cells to change, so that the bytes go where they show. */
#pragma once

#include "term/painter.h"

typedef struct Budget Budget;

/* Valid until the next call on the budget. */
typedef struct {
    const Change *changes;
    size_t count;
    const Grid *shown; /* after them */
    bool complete;     /* the screen now shows just what was wanted */
} Update;

/* For a blank screen. NULL when out of memory. */
Budget *budget_open(size_t cols, size_t rows);
void budget_close(Budget *budget);

/* Chooses changes that bring the screen nearer to `wanted`, and that the painter prices at no more
 * than `allowance` bytes; or else a single one. Urgent cells go first. A frame that stands still
 * ends up exact. `out` is the painter's, and the caller has it paint the update next. */
Update budget_spend(Budget *budget, const Painter *painter, const Grid *wanted, size_t allowance,
                    Buffer *out);
