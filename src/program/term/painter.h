/* What turns changes to cells into bytes for a terminal: ncurses, or our own ANSI encoder. */
#pragma once

#include "cells/ansi.h"
#include "cells/view.h"

#include <stdint.h>

typedef struct {
    uint32_t col, row;
    Cell cell;
} Change;

/* Roughly the bytes that it takes to set one colour. */
typedef struct {
    float basic; /* the terminal's own, or one of the first 16 */
    float indexed, exact;
} InkCosts;

typedef struct Painter Painter;

struct Painter {
    InkCosts ink_costs;

    /* The screen is now blank, and of this size. */
    bool (*reset)(Painter *painter, size_t cols, size_t rows);

    /* Returns the bytes that a change costs after those that brought the pen here, and moves the
     * pen on. A painter that learns this by encoding it adds those bytes to `out`, and the caller
     * takes them off again if it drops the change. */
    size_t (*cost)(AnsiPen *pen, const Grid *shown, const Change *change, Buffer *out);

    /* Adds whatever `cost` has not, for the changes that were kept. False if it could not show
     * every cell as it is. */
    bool (*paint)(Painter *painter, const Change *changes, size_t count, Buffer *out);
    void (*close)(Painter *painter);
};

/* Has no state, and never fails. */
Painter *ansi_painter(void);

/* Likewise, for rows that start wherever the cursor is. It leaves the cursor there after a frame.
 */
Painter *ansi_inline_painter(void);

/* For the type of terminal that TERM names. NULL where ncurses cannot serve. */
Painter *curses_painter_open(ColorDepth depth, bool needs_utf8);
