/* Recognises CSV that has no heading, and likewise fields separated by tabs or semicolons. */
#pragma once

#include "numbers/table.h"

/* What the earlier lines of a stream have shown. Starts zeroed. */
typedef struct {
    size_t columns; /* in the last line that could only be CSV; or 0 */
} CsvHistory;

/* `figures` holds the numbers of the line, read as free text. If the line is a row of fields, this
 * reads them again by column. A line such as "12,480,250" could also be a single number. It is a
 * row only if the history shows CSV, or if the user picks a column (`by_column`). */
void csv_read(CsvHistory *history, Figures *figures, const char *line, bool by_column);
