/* A painter encodes changes to cells as bytes for a terminal. It uses either ncurses or the ANSI
 * encoder in cells/ansi.h. */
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
    size_t ordered;    /* this many must be sent first, in order; the rest are narrow glyphs */
    const Grid *shown; /* the screen after the changes */
    AnsiOrigin origin;
    bool complete; /* the screen then matches the wanted frame exactly */
    bool limited;  /* changes that were worth making did not fit the allowance */
} Update;

/* The order in which a painter sends cells. The budget needs it to estimate their cost. */
typedef enum {
    ORDER_BY_COLOR, /* it sets each colour once a frame, and moves the cursor more */
    ORDER_BY_ROW,   /* it sets colours wherever they change along a row */
} PaintOrder;

typedef struct Painter Painter;

struct Painter {
    PainterKind kind;
    PaintOrder order;
    size_t retyped_gap; /* it retypes a gap of up to this many cells instead of skipping it */

    /* Tells the painter that the screen is blank and has this size. */
    bool (*reset)(Painter *painter, size_t cols, size_t rows);

    /* Returns false if some cell could not be shown correctly. */
    bool (*paint)(Painter *painter, const Update *update, Buffer *out);
    void (*close)(Painter *painter);
};

/* NULL when out of memory. */
Painter *ansi_painter_open(void);

/* For rows that start wherever the cursor is. After a frame, the cursor is back at that start. This
 * painter has no state and never fails. */
Painter *inline_painter(void);

/* For the terminal that TERM names. Returns NULL and sets `error` if ncurses cannot be used. */
Painter *curses_painter_open(ColorDepth depth, bool is_ansi, Error *error);
