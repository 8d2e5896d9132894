/* Finds the numbers in a line and the label of each. A number with its label is called a figure. */
#pragma once

#include "numbers/quantity.h"

enum { MAX_FIGURES = 4096 };

typedef struct {
    Quantity quantity;
    Phrase label;      /* the adjacent words or the column's heading; may be empty */
    Phrase other_side; /* the words on the other side, which are a less likely label */
    bool bound;        /* the label certainly belongs to it, as before '=' or ':' */
    size_t column;     /* in a table, from 0 */
} Figure;

typedef struct {
    size_t count;
    bool in_fields; /* the line is a row of CSV or the like, so a position means a column */
    Figure at[MAX_FIGURES];
} Figures;

/* Reads a line of free text or JSON. Timestamps and identifiers are skipped. */
void figures_read(Figures *figures, const char *line, Comma comma);

/* The number that --pick needs for this figure, from 1. */
size_t figures_position(const Figures *figures, const Figure *figure);

/* Whether any figure has a comma that cannot be a thousands separator, as in 0,5. */
bool figures_show_decimal_comma(const Figures *figures);

/* Removes the first figure if it looks like Unix time in seconds or milliseconds. It is kept if it
 * is the only figure, or if its label says that it is something else. */
void figures_drop_epoch(Figures *figures);
