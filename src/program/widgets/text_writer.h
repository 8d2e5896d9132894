/* Writes text over a frame, in the colours and characters that the screen has. */
#pragma once

#include "base/error.h"
#include "cells/grid.h"
#include "cells/view.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    TONE_TEXT,
    TONE_QUIET,
    TONE_ACCENT, /* keys and titles */
    TONE_CHOSEN,
    TONE_ALARM,
    TONE_BORDER,
} Tone;

/* In cells. It may be empty, or lie partly off the screen. */
typedef struct {
    int col, row, cols, rows;
} Box;

/* Nothing is written outside the box or the grid, so that any layout is safe at any size. */
typedef struct {
    Grid *grid;
    const View *view;
    Box box;
    int col, row; /* of the next character, within the box */
    Tone tone;
    float faded; /* 0 to 1 */
} Pen;

static inline int pen_least(int a, int b)
{
    return a < b ? a : b;
}

static inline int pen_most(int a, int b)
{
    return a > b ? a : b;
}

/* A pen for the whole screen. */
Pen pen_take(Grid *grid, const View *view);

/* A pen for a part of this one's box. */
Pen pen_within(const Pen *pen, Box part);
void pen_move(Pen *pen, int col, int row);

/* Whether to keep to ASCII in what is only decoration. */
bool pen_is_plain(const View *view);

/* Columns that the UTF-8 text takes. */
int pen_width(const char *text);

void pen_put(Pen *pen, Glyph glyph);
void pen_write(Pen *pen, Tone tone, const char *text);
PRINTF_LIKE(3) void pen_format(Pen *pen, Tone tone, const char *format, ...);

/* Blanks the rest of the row. */
void pen_fill(Pen *pen, Tone tone);

/* Writes the text in at most `cols` columns, ending in dots if it is cut. */
void pen_write_cut(Pen *pen, Tone tone, const char *text, int cols);

/* Copies the next line of the text, broken between words to fit `cols`, and moves past it. */
void pen_next_line(const char **text, int cols, char *line, size_t size);

/* Writes from the start of the pen's row, and leaves the pen on the row after. */
void pen_write_wrapped(Pen *pen, Tone tone, const char *text);
int pen_wrapped_rows(const char *text, int cols);
