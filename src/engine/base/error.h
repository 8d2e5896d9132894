/* Error messages for the user: one line that gives the place, the cause and what to do. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* The message is always safe to print: control characters and invalid UTF-8 are replaced by '?'. */
typedef struct {
    char message[512];
} Error;

/* All three return false, so that a check can end in `return error_set(...)`. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);

/* Prefixes the existing message with a place, such as a file name, and ": ". */
PRINTF_LIKE(2) bool error_place(Error *error, const char *format, ...);

bool error_out_of_memory(Error *error);
