/* Parses the unit after a number, such as "KiB/s", "K" or "ms". */
#pragma once

#include "numbers/phrase.h"

typedef struct {
    Phrase text;     /* the whole unit, including any space before it; may be empty */
    Phrase base;     /* without the space and the prefix, such as "B/s" */
    double multiple; /* the prefix's factor, or 1 */
    double seconds;  /* the length in seconds of a unit of time, or 0 */
} NumberUnit;

/* Any letters directly after the number are its unit. After a space, only a known unit is accepted.
 * A prefix before a unit (MB) is a power of 1000. A prefix with an i (MiB), or alone as du and curl
 * write it (M), is a power of 1024. */
NumberUnit unit_read(const char *text);

/* Whether the unit is a recognised one, rather than arbitrary letters. */
bool unit_is_known(const NumberUnit *unit);
bool unit_is_percent(const NumberUnit *unit);

/* The symbol, such as "ms", for a value of NumberUnit.seconds. */
const char *unit_of_time(double seconds);
