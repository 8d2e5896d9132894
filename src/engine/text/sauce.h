/* Reads SAUCE, the metadata record (title, author, width) that follows a Ctrl-Z at the end of an
 * ANSI art file. */
#pragma once

#include "base/buffer.h"

#include <stddef.h>
#include <stdint.h>

#define SAUCE_UNDECIDED SIZE_MAX

/* The display settings from a record. All zero for a text without a record. */
typedef struct {
    size_t cols;      /* the width at which the art wraps */
    bool ice_colors;  /* the blink attribute means a bright background */
    bool is_latin_1;  /* Amiga art, which uses Latin-1 instead of code page 437 */
    size_t art_bytes; /* the number of bytes before the record */
} Sauce;

/* Returns the length of the record at the start of `bytes`, including its Ctrl-Z and comments.
 * Returns 0 if no record starts there, or SAUCE_UNDECIDED if more bytes are needed to decide. */
size_t sauce_length(const char *bytes, size_t length);

/* Reads the first record in a text. Returns zeros unless that record describes ASCII or ANSI
 * art. */
Sauce sauce_find(const char *bytes, size_t length);

/* Appends the text to `out`. The art before the record is converted to UTF-8, unless it is already
 * valid UTF-8. */
void sauce_decode(const Sauce *sauce, const char *bytes, size_t length, Buffer *out);
