/* Finds the number in a line that --pick selects. */
#pragma once

#include "numbers/pick.h"
#include "numbers/table.h"

/* How well a label matches the picked name, from worst to best. */
typedef enum { NAMED_NOT, NAMED_IN_PART, NAMED_IN_FULL } NameMatch;

typedef struct {
    const Figure *figure; /* NULL if nothing matches */
    bool sure;            /* it matched a heading or a bound label */
    bool by_row;          /* the pick names its row */
} Picked;

/* The best match between the pick and any cell of the heading. */
NameMatch match_heading(const Pick *pick, const Cells *heading);

Picked match_line(const Pick *pick, const Figures *figures, const char *line);
Picked match_row(const Pick *pick, const Figures *figures, const Cells *row);
