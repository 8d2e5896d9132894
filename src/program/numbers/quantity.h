/* One number with its unit, as tools and people write it. */
#pragma once

#include "numbers/unit.h"

/* What a comma between digits means. */
typedef enum {
    COMMA_GUESSED,    /* thousands in 1,234, the decimal point in 0,42, and a list in 1,2,3 */
    COMMA_DECIMAL,    /* the same, but 1,234 is less than 2, as between semicolons */
    COMMA_AND_POINTS, /* as COMMA_DECIMAL, and 1.234 is over a thousand */
    COMMA_SEPARATES,  /* as in JSON */
} Comma;

typedef struct {
    double number;   /* as written, so before the unit's multiple; always finite */
    Phrase digits;   /* with the sign */
    NumberUnit unit; /* its text ends where the quantity does */
} Quantity;

/* Whether the text starts with one. "2m30s" is 150 s. */
bool quantity_read(Quantity *quantity, const char *text, Comma comma);

/* As it was written, where that is short and plain. The unit is left out if it does not fit. */
void quantity_format(const Quantity *quantity, char *text, size_t size);
