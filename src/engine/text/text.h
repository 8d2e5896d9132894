/* A whole text, kept as it was written, since where it wraps and moves depends on the screen. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "text/sauce.h"
#include "text/text_screen.h"

typedef struct {
    Buffer written;
    bool return_ends_line;
    size_t bad_line; /* the first that is not UTF-8, counting from 1; or 0 */
    Sauce sauce;
    size_t widest;   /* its longest line, once text_find_art or text_treat_as_art has measured it */
    size_t art_cols; /* the widest of the lines that must not wrap; 0 if any may */
} Text;

/* Keeps the bytes, as text_sanitize leaves them. Art that has a SAUCE record is converted to UTF-8.
 *
 * CR goes back to the start of the line, as a progress bar needs. But it ends a line in a text that
 * has no LF and no CSI sequence other than colours, unless the text starts with CR and does not end
 * with one, which is a progress bar still running.
 *
 * False if memory runs out; the text is to be freed either way. */
bool text_read(Text *text, const char *bytes, size_t length);
void text_free(Text *text);

/* Finds the lines that wrapping would garble: two or more in a row that are drawn with symbols or
 * set in columns, as in figlet's letters, pictures and tables. False if memory runs out. */
bool text_find_art(Text *text);

/* Likewise, but every line counts. */
bool text_treat_as_art(Text *text);

/* Opens a screen that grows, and writes the text on it from the top left corner. The screen has the
 * width that a SAUCE record gives, or else is widened if art would wrap. False if memory runs out;
 * it is to be closed either way. */
bool text_lay_out(const Text *text, size_t cols, size_t rows, TextScreen *screen);

/* Adds what a wide screen would show as plain UTF-8, with one blank between words and none round
 * lines, and no empty lines at either end. `cells` gets a TextCell for each of those bytes: the one
 * that it comes from. False if memory runs out. */
bool text_words(const Text *text, Buffer *words, Buffer *cells);

/* False if it is all UTF-8. */
bool text_encoding_notice(const Text *text, Error *notice);
