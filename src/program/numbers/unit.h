/* What follows a number: a multiple as in "KiB/s" or "4.0K", a time as in "ms", or another unit. */
#pragma once

#include "numbers/phrase.h"

typedef struct {
    Phrase text;     /* with the space before it, if it has one; or empty */
    Phrase base;     /* without that space and the multiple, as in "B/s" */
    double multiple; /* 1 if it has none */
    double seconds;  /* 0 unless it is a time */
} NumberUnit;

/* Any letters that touch the number are its unit. After a space, only a well-known unit is.
 * A multiple is a power of 1000 before a unit (MB). With an i (MiB), or alone as du and curl write
 * it (M), it is a power of 1024. */
NumberUnit unit_read(const char *text);

/* Whether it is more than some letters. */
bool unit_is_known(const NumberUnit *unit);
bool unit_is_percent(const NumberUnit *unit);

/* The symbol of a time that `unit_read` gave, such as "ms". */
const char *unit_of_time(double seconds);
