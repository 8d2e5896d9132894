/* Finds the first number in a line that some tool has printed. */
#pragma once

#include "follow/line_reader.h"

#include <stdbool.h>

/* Digits in a name such as eth0, in a date, a time or an address are no number. A comma groups
 * thousands in 1,234, is the decimal point in 0,42, and parts a list in 1,2,3. The number may be
 * infinite, but is never a NaN. The line is shorter than LINE_BYTES. */
bool first_number(const char *line, double *number);
