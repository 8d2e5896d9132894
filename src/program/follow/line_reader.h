/* Turns a program's output into lines of plain text, in fixed memory.
 *
 *     line_reader_feed(&reader, bytes, length);      as they arrive, split anywhere
 *     while ((line = line_reader_next(&reader)))
 *         ...
 *
 * A line ends at LF, CRLF or CR. It keeps its tabs and its UTF-8. Escape sequences are dropped, and
 * so are bells, and the NULs that UTF-16 has beside each digit. Other controls and broken bytes
 * become spaces.
 */
#pragma once

#include "base/glyph.h"
#include "text/text_parser.h"

enum { LINE_BYTES = 64 * 1024 }; /* including the NUL; longer lines are truncated */

/* Starts zeroed. */
typedef struct {
    bool moves_end_lines; /* set by the caller: treat backspace and backward moves as CR */
    TextParser parser;
    char before;    /* the last control character, or a space after text */
    bool rewritten; /* the unfinished line follows a bare CR, as a progress line does */
    size_t length;  /* of the unfinished line */
    char text[LINE_BYTES];
    char character[GLYPH_MAX_BYTES]; /* storage for the last non-ASCII character */
} LineReader;

/* A run of whole characters within a line, or the end of a line. */
typedef struct {
    const char *text; /* not NUL-terminated */
    size_t length;
    bool ends_line;
} LinePiece;

/* The bytes must stay valid until they are used up, which is when line_reader_next returns NULL. */
void line_reader_feed(LineReader *reader, const char *bytes, size_t length);

/* Returns the next complete line without its line ending. The text is valid until the next call on
 * this reader. */
const char *line_reader_next(LineReader *reader);

/* An alternative to line_reader_next that does not truncate long lines. */
bool line_reader_next_piece(LineReader *reader, LinePiece *piece);

/* Returns the unfinished line so far, which may be "". */
const char *line_reader_unfinished(LineReader *reader);
