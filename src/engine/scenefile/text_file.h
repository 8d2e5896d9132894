/* Reads the text files that users write, scenes and config.ini: checks their size and encoding, and
 * splits them into lines. */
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
    Line line;   /* the line that was returned last */
} LineCursor;

/* Reads a file into the empty buffer, and returns 0 or an errno value. Stops just past the size
 * limit, so that an endless file can be rejected. */
int text_file_read(const char *path, Buffer *text);

/* Rejects a file that is too large, binary or in UTF-16. The caller adds the file's name to the
 * error. */
bool text_file_check(const char *text, size_t length, Error *error);

/* Returns the next line without its indentation, or NULL at the end. The line break (LF, CRLF or
 * CR) is overwritten with a NUL. */
char *text_file_next_line(LineCursor *cursor);
