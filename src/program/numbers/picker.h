/* Takes one number from each line of a stream. It remembers the heading, and keeps to one row of a
 * table, so that every number it gives measures the same thing. */
#pragma once

#include "numbers/advice.h"
#include "numbers/match.h"

enum { PICKER_LINE_BYTES = 64 * 1024 }; /* with the NUL */

/* Starts zeroed, but for its pick. It can be copied. */
typedef struct {
    Pick pick;
    Advice advice;
    bool sure; /* a number has been found by a sure name, so weaker fits no longer count */

    char heading[PICKER_LINE_BYTES]; /* or empty */
    char separator;                  /* of the heading */
    NameMatch heading_match;
    bool decimal_commas; /* a row has had one, so 1.200 is over a thousand */
    bool has_rows;       /* since the heading */
    bool after_blank;    /* the last line was blank */

    bool keeps_to_row;
    char row[PICK_BYTES]; /* the name of the first row that gave a number; or empty */
    size_t column;        /* of CSV, from 1, where the first number was; or 0 */

    char line[PICKER_LINE_BYTES]; /* the last, made plain */
    size_t held;                  /* bytes of it that wait for the rest of their row */
    bool in_object;               /* those began with a line of just "{" */
} Picker;

/* Whether the line has the number. Its text lasts until the next call. */
bool picker_take(Picker *picker, const char *line, Quantity *quantity);
