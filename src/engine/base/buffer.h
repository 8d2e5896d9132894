/* A growable array of bytes, also used to build strings. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

/* Initialise with zeros. If memory runs out, `failed` is set and all later additions are ignored,
 * so the caller only needs to check once, at the end. */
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

/* Removes `length` bytes from the start. `length` must be from 1 to the buffer's length. */
void buffer_drop(Buffer *buffer, size_t length);

/* Empties the buffer and clears `failed`, but keeps the memory for reuse. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
