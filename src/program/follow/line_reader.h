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

enum { LINE_BYTES = 64 * 1024 }; /* with the NUL; the rest of a longer line is dropped */

/* Starts zeroed. */
typedef struct {
    bool moves_end_lines; /* an option: a backspace, or a sequence that moves back, is like CR */
    TextParser parser;
    char before;    /* the last control, or a space after text */
    bool rewritten; /* the unfinished line follows a bare CR, as a progress line does */
    size_t length;  /* of the unfinished line */
    char text[LINE_BYTES];
    char character[GLYPH_MAX_BYTES]; /* the last that is not ASCII */
} LineReader;

/* Some whole characters of a line, or its end. */
typedef struct {
    const char *text; /* with no NUL */
    size_t length;
    bool ends_line;
} LinePiece;

/* The bytes must last until line_reader_next returns NULL, which it does when they are used up. */
void line_reader_feed(LineReader *reader, const char *bytes, size_t length);

/* The next line that has ended, without its end. It lasts until the next call of any of these. */
const char *line_reader_next(LineReader *reader);

/* In place of line_reader_next, for a caller that wants all of a line of any length. */
bool line_reader_next_piece(LineReader *reader, LinePiece *piece);

/* What has come of the line that has not ended yet; possibly "". */
const char *line_reader_unfinished(LineReader *reader);
