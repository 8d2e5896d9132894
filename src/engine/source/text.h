/* A program's output as lines of coloured characters, not yet wrapped to any screen. */
#pragma once

#include "base/glyph.h"
#include "base/ink.h"

#include <stdbool.h>
#include <stddef.h>

/* No more is kept than the largest screen can show. */
enum { TEXT_MAX_LINES = 500, TEXT_MAX_CELLS = 1000 * TEXT_MAX_LINES };
enum { TEXT_TAB_WIDTH = 8 };

/* One column of a line. Besides a character, the glyph may be GLYPH_NONE, the right half of a
 * double-width one, or '\t', a column that a tab went past. */
typedef struct {
    Glyph glyph;
    Ink foreground, background;
    bool bold;
} TextCell;

typedef struct {
    size_t count, capacity;
    TextCell *cells;
    size_t line_count;
    size_t *line_ends; /* line n is the cells from line_ends[n - 1] up to line_ends[n] */
} Text;

/* Keeps SGR colours, obeys LF, CR, tab and backspace, and drops every other control and escape
 * sequence. False if memory runs out; the text is to be freed either way. */
bool text_read(Text *text, const char *bytes, size_t length);
void text_free(Text *text);
