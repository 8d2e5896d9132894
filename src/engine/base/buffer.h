/* Bytes that grow. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. Running out of memory sets `failed` and drops what is added from then on, so a
 * writer checks once, at the end. */
typedef struct {
    char *bytes; /* NUL-terminated, or NULL until something is added */
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

/* Makes room for `extra` more bytes and a NUL. */
bool buffer_reserve(Buffer *buffer, size_t extra);
void buffer_add(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_string(Buffer *buffer, const char *string);
PRINTF_LIKE(2) void buffer_format(Buffer *buffer, const char *format, ...);

/* Removes that many bytes from the start. There must be at least so many, and more than none. */
void buffer_drop(Buffer *buffer, size_t length);

/* Empties it and keeps its memory. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
