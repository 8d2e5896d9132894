/* Picks one number from each line of a stream. The picker remembers the heading and follows a
 * single row of a table, so that all the numbers it returns measure the same thing. */
#pragma once

#include "numbers/advice.h"
#include "numbers/csv.h"
#include "numbers/match.h"

enum { PICKER_LINE_BYTES = 64 * 1024 }; /* including the NUL */

/* Starts zeroed, except for `pick`. It can be copied. */
typedef struct {
    Pick pick;
    Advice advice;
    bool sure; /* a name has matched with certainty, so weaker matches are ignored */

    char heading[PICKER_LINE_BYTES]; /* or empty */
    char separator;                  /* of the heading */
    NameMatch heading_match;
    bool decimal_commas; /* a row had a decimal comma, so 1.200 means 1200 */
    bool has_rows;       /* a row has followed the heading */
    bool after_blank;    /* the last line was blank */

    CsvHistory csv;

    bool keeps_to_row;
    char row[PICK_BYTES]; /* the name of the first row that gave a number; or empty */
    size_t column;        /* the CSV column of the first number, from 1; or 0 */

    char line[PICKER_LINE_BYTES]; /* the last line, with Unicode symbols replaced */
    size_t held;                  /* bytes of `line` that hold an incomplete record */
    bool in_object;               /* that record began with a line of just "{" */
} Picker;

/* Returns whether the line contains the picked number. The text that `quantity` points to is valid
 * until the next call. */
bool picker_take(Picker *picker, const char *line, Quantity *quantity);
