/* Finds the ends of lines: LF, CRLF, or the lone CR that rewrites a progress line. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Without branches, so that counting vectorises. */
static inline bool is_line_end(char before, char byte)
{
    return ((byte == '\n') | (byte == '\r')) & (before != '\r');
}

/* `*before` carries the last byte from one piece to the next. `length` is at least 1. */
static inline unsigned count_line_ends(char *before, const char *bytes, size_t length)
{
    unsigned count = is_line_end(*before, bytes[0]);

    for (size_t i = 1; i < length; i++)
        count += is_line_end(bytes[i - 1], bytes[i]);
    *before = bytes[length - 1];
    return count;
}
