/* One line that tells a person the place, the cause and the fix. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Always safe to print: control characters and broken UTF-8 in it have become '?'. */
typedef struct {
    char message[512];
} Error;

/* All three return false, so that a check can end in `return error_set(...)`. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);

/* Puts the place, and ": ", before a message that gives the cause. */
PRINTF_LIKE(2) bool error_place(Error *error, const char *format, ...);

bool error_out_of_memory(Error *error);
