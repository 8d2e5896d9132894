/* Parses and formats a number with its unit, such as "1,234.5 kB". */
#pragma once

#include "numbers/unit.h"

/* What a comma between digits means. */
typedef enum {
    COMMA_GUESSED,    /* thousands in 1,234, the decimal point in 0,42, and a list in 1,2,3 */
    COMMA_DECIMAL,    /* likewise, but 1,234 is a decimal, as between semicolons */
    COMMA_AND_POINTS, /* like COMMA_DECIMAL, and 1.234 means 1234 */
    COMMA_SEPARATES,  /* it only separates numbers, as in JSON */
} Comma;

typedef struct {
    double number;   /* as written, without the unit's multiple; always finite */
    Phrase digits;   /* with the sign */
    NumberUnit unit; /* `unit.text.end` is the end of the whole quantity */
} Quantity;

/* Reads a quantity at the start of the text, if there is one. "2m30s" is read as 150 s. */
bool quantity_read(Quantity *quantity, const char *text, Comma comma);

/* Writes the number as it appeared, if that is short and plain. The unit is omitted if it does not
 * fit. */
void quantity_format(const Quantity *quantity, char *text, size_t size);
