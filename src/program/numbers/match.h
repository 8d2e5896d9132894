/* Finds the number that a pick means, among those of one line. */
#pragma once

#include "numbers/pick.h"
#include "numbers/table.h"

/* How well words fit the name, from worst to best. */
typedef enum { NAMED_NOT, NAMED_IN_PART, NAMED_IN_FULL } NameMatch;

typedef struct {
    const Figure *figure; /* NULL if none fits */
    bool sure;            /* by a heading, or by a label that is bound to it */
    bool by_row;          /* the pick names its row */
} Picked;

/* Of the best heading in the line. */
NameMatch match_heading(const Pick *pick, const Cells *heading);

Picked match_line(const Pick *pick, const Figures *figures, const char *line);
Picked match_row(const Pick *pick, const Figures *figures, const Cells *row);
