/* What turns changes to cells into bytes for a terminal: ncurses, or our own ANSI encoder. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "cells/ansi.h"
#include "cells/view.h"

#include <stdint.h>

typedef enum { PAINTER_AUTO, PAINTER_NCURSES, PAINTER_ANSI } PainterKind;

typedef struct {
    uint32_t col, row;
    Cell cell;
} Change;

/* One frame's changes. */
typedef struct {
    const Change *changes;
    size_t count;
    size_t ordered;    /* the first so many go first, and in order; the rest are narrow glyphs */
    const Grid *shown; /* after them */
    AnsiOrigin origin;
    bool complete; /* the screen then shows just what was wanted */
    bool limited;  /* the allowance has left out changes that were worth making */
} Update;

/* How a painter spends its bytes, which is what the budget needs to know of it. */
typedef enum {
    ORDER_BY_COLOR, /* it sets each colour once a frame, and moves the cursor more */
    ORDER_BY_ROW,   /* it sets colours wherever they change along a row */
} PaintOrder;

typedef struct Painter Painter;

struct Painter {
    PainterKind kind;
    PaintOrder order;
    size_t retyped_gap; /* it types up to this many cells again, rather than step over them */

    /* The screen is now blank, and of this size. */
    bool (*reset)(Painter *painter, size_t cols, size_t rows);

    /* False if it could not show every cell as it is. */
    bool (*paint)(Painter *painter, const Update *update, Buffer *out);
    void (*close)(Painter *painter);
};

/* NULL when out of memory. */
Painter *ansi_painter_open(void);

/* For rows that start wherever the cursor is. It leaves the cursor there after a frame, has no
 * state, and never fails. */
Painter *inline_painter(void);

/* For the type of terminal that TERM names. NULL where ncurses cannot serve, with the reason. */
Painter *curses_painter_open(ColorDepth depth, bool is_ansi, Error *error);
