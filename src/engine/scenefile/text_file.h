/* The files that people write, scenes and config.ini: their limit, their encoding, their lines. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_FILE_BYTES = 1 << 20 };

/* Offsets are into the file's text. */
typedef struct {
    size_t number;
    size_t start;
    size_t end; /* before its line break */
} Line;

/* Starts with `text` set and the rest zeroed. */
typedef struct {
    char *text;
    size_t next; /* the offset of the next line */
    Line line;   /* the one given last */
} LineCursor;

/* Fills the empty buffer, and returns 0 or an errno value. It stops once past the limit, which is
 * enough to refuse a file however long that goes on. */
int text_file_read(const char *path, Buffer *text);

/* Refuses what is too large, binary or in UTF-16. The caller knows the place. */
bool text_file_check(const char *text, size_t length, Error *error);

/* Cuts off the next line, which ends in LF, CRLF or CR, and returns it without its indentation.
 * NULL at the end. */
char *text_file_next_line(LineCursor *cursor);
