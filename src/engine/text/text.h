/* A complete text, such as a file or a program's output. It is stored as bytes and laid out again
 * for each screen size, because wrapping and cursor movement depend on that size. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "text/sauce.h"
#include "text/text_screen.h"

typedef struct {
    Buffer written;
    bool return_ends_line;
    size_t bad_line; /* the first line that is not UTF-8, counting from 1; or 0 */
    Sauce sauce;
    size_t widest;   /* the longest line's width; set by text_find_art or text_treat_as_art */
    size_t art_cols; /* the width of the widest line that must not wrap, or 0 */
} Text;

/* Copies the bytes and sanitizes them (see text_sanitize). Art with a SAUCE record is converted to
 * UTF-8.
 *
 * Normally CR returns to the start of the line, as progress bars expect. But in a text with no LF
 * and no CSI sequences other than colours, CR is a line ending. The exception is a text that starts
 * with CR and does not end with CR, which is treated as an unfinished progress bar.
 *
 * Returns false if memory runs out. Call text_free in either case. */
bool text_read(Text *text, const char *bytes, size_t length);
void text_free(Text *text);

/* Finds the lines that wrapping would garble, such as figlet output, pictures and tables. These are
 * two or more consecutive lines that are drawn with symbols or arranged in columns. Returns false
 * if memory runs out. */
bool text_find_art(Text *text);

/* Like text_find_art, but marks every line as art. */
bool text_treat_as_art(Text *text);

/* Opens a growing screen, and writes the text to it from the top left corner. If the text has a
 * SAUCE record, the screen gets the record's width. Otherwise the screen is widened if art would
 * wrap. Returns false if memory runs out. Close the screen in either case. */
bool text_lay_out(const Text *text, size_t cols, size_t rows, TextScreen *screen);

/* Appends the text that a very wide screen would show to `words`, as plain UTF-8. Words are
 * separated by one space, lines are trimmed, and leading and trailing empty lines are removed. For
 * each byte in `words`, `cells` gets the TextCell that the byte came from. Returns false if memory
 * runs out. */
bool text_words(const Text *text, Buffer *words, Buffer *cells);

/* If the text is not valid UTF-8, writes a warning to `notice` and returns true. */
bool text_encoding_notice(const Text *text, Error *notice);
