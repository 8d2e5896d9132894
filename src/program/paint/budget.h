/* Chooses which cells to change in each frame, so that limited bytes go where they improve the
 * picture most. */
#pragma once

#include "paint/painter.h"

typedef struct Budget Budget;

/* Assumes that the screen is blank. NULL if memory runs out. */
Budget *budget_open(size_t cols, size_t rows);
void budget_close(Budget *budget);

/* Chooses changes that bring the screen closer to `wanted`. They are estimated to fit in
 * `allowance` bytes, except that one change is always allowed. Urgent cells come first. If the
 * frames stop changing, the screen ends up exact. The update is valid until the next call. */
Update budget_spend(Budget *budget, const Painter *painter, const Grid *wanted, size_t allowance);

/* Reports the real size of the last update, which is used to correct later estimates. */
void budget_note_bytes(Budget *budget, size_t bytes);
