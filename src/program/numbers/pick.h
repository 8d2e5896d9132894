/* Parses --pick, which selects one number of each line. */
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { PICK_BYTES = 64 };

/* A zeroed pick selects the first percentage, or else the first number. */
typedef struct {
    char name[PICK_BYTES]; /* a label, a heading or a unit, perhaps as ROW.NAME; or empty */
    size_t position;       /* a column of CSV, or else a count of numbers, from 1; or 0 */
} Pick;

bool pick_read(Pick *pick, const char *text, Error *error);
bool pick_is_given(const Pick *pick);
