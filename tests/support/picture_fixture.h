/* Reads picture files from memory, and compares what they show with a drawing in letters.
 * R, G and B are pure colours, 1 to 6 are greys in steps of 40, '.' is clear and '/' ends a row. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

#define BYTES(literal) literal, sizeof(literal) - 1

/* Each letter becomes a square of `side` pixels. The caller frees it. */
Bitmap picture_drawn(const char *letters, size_t side);

Buffer picture_bytes(const char *bytes, size_t length);

/* The file without its last `count` bytes. */
Buffer picture_cut(Buffer file, size_t count);

/* Inserts the bytes at offset `at`. */
void picture_insert(Buffer *file, size_t at, const char *bytes, size_t length);

/* All of these free the file. */
Bitmap picture_accepted(Buffer file);
void assert_shows(Buffer file, const char *letters);
void assert_refused(Buffer file, const char *cause);

/* For a lossy file: the middle of each square is within a few levels of its letter. */
void assert_shows_squares(Buffer file, size_t side, const char *letters);

/* Checks that every truncation is reported, unless it removes only the last `spare` bytes. */
void assert_every_cut_is_noticed(Buffer file, size_t spare);
