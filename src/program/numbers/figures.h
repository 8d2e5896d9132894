/* The numbers of a line, each with the words that name it. */
#pragma once

#include "numbers/quantity.h"

enum { MAX_FIGURES = 4096 };

typedef struct {
    Quantity quantity;
    Phrase label;      /* the words beside it that name it, or its column's heading; or empty */
    Phrase other_side; /* the words on its other side, which are less likely to */
    bool bound;        /* the label is surely its own, as after '=' or ':' */
    size_t column;     /* in a table, from 0 */
} Figure;

typedef struct {
    size_t count;
    Figure at[MAX_FIGURES];
} Figures;

/* Of prose or JSON. Timestamps and identifiers are left out. */
void figures_read(Figures *figures, const char *line, Comma comma);

/* Whether one has a comma that cannot part thousands, as in 0,5. */
bool figures_show_decimal_comma(const Figures *figures);

/* Leaves out a first number that counts the seconds or milliseconds since 1970, if others follow
 * it and its label does not say otherwise. */
void figures_drop_epoch(Figures *figures);
