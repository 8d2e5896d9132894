/* Writes text over a frame, using only the colours and characters that the terminal supports. */
#pragma once

#include "base/error.h"
#include "base/maths.h"
#include "cells/grid.h"
#include "cells/view.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ROLE_TEXT,
    ROLE_QUIET,
    ROLE_ACCENT, /* keys and titles */
    ROLE_CHOSEN,
    ROLE_ALARM,
    ROLE_BORDER,
} TextRole;

/* In cells. It may be empty, or lie partly off the screen. */
typedef struct {
    int col, row, cols, rows;
} Box;

static inline bool box_contains(Box box, int col, int row)
{
    return col >= box.col && col < box.col + box.cols && row >= box.row && row < box.row + box.rows;
}

/* Nothing is written outside the box or the grid, so that any layout is safe at any size. */
typedef struct {
    Grid *grid;
    const View *view;
    Box box;
    int col, row; /* the position of the next character, within the box */
    TextRole role;
    float faded; /* 0 to 1 */
} TextWriter;

/* A writer for the whole screen. */
TextWriter writer_for_screen(Grid *grid, const View *view);

/* A writer for a part of this one's box. */
TextWriter writer_within(const TextWriter *writer, Box part);
void writer_move(TextWriter *writer, int col, int row);

/* Whether borders and other decoration should use only ASCII. */
bool writer_is_plain(const View *view);

/* Returns the width of the UTF-8 text in columns. */
int writer_width(const char *text);

void writer_put(TextWriter *writer, Glyph glyph);
void writer_print(TextWriter *writer, TextRole role, const char *text);
PRINTF_LIKE(3) void writer_format(TextWriter *writer, TextRole role, const char *format, ...);

/* Fills `cols` columns with the colour. Does nothing on a terminal without colour. */
void writer_swatch(TextWriter *writer, Rgb color, int cols);

/* Blanks the rest of the row. */
void writer_fill(TextWriter *writer, TextRole role);

/* Writes the text in at most `cols` columns, ending in dots if it is cut. */
void writer_print_cut(TextWriter *writer, TextRole role, const char *text, int cols);

/* Copies the next line of the text, broken between words to fit `cols`, and moves past it. */
void writer_next_line(const char **text, int cols, char *line, size_t size);

/* Writes from the start of the writer's row, and leaves the writer on the row after. */
void writer_print_wrapped(TextWriter *writer, TextRole role, const char *text);
int writer_wrapped_rows(const char *text, int cols);
