/* Parses the values of options: switches, numbers, times, rates and sizes. Each error message gives
 * the cause and the fix. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Accepts yes/no, on/off, true/false and 1/0. A NULL text means yes. */
bool argument_switch(const char *text, bool *on, Error *error);

bool argument_number(const char *text, double least, double most, double *number, Error *error);
bool argument_whole(const char *text, uint64_t *number, Error *error);

/* `90`, `90s`, `1.5m` or `2h`. */
bool argument_seconds(const char *text, double least, double most, double *seconds, Error *error);

/* `9600`, `256k` or `2M`. */
bool argument_rate(const char *text, double *bits_per_second, Error *error);

/* `80x24`. */
bool argument_size(const char *text, size_t *cols, size_t *rows, Error *error);
