/* Takes the escape sequences out of a terminal's output, and keeps track of its colours. */
#pragma once

#include "source/text_style.h"

#include <stdbool.h>
#include <stdint.h>

/* Starts with `at` and `end` set and the rest zeroed. */
typedef struct {
    const char *at, *end;
    TextStyle style; /* of the code point given last */
} TextScan;

/* Gives the next code point outside any sequence, which may be a control character. A byte that
 * is not UTF-8 reads as U+FFFD. False at the end. */
bool text_scan_next(TextScan *scan, int32_t *point);
