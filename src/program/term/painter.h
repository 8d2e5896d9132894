/* Paints cells with ncurses, into a buffer, so that its bytes can be counted and queued. */
#pragma once

#include "cells/view.h"
#include "term/budget.h"

typedef struct Painter Painter;

/* For a blank screen of the type that TERM names. NULL where ncurses cannot serve. */
Painter *painter_open(ColorDepth depth, bool needs_utf8);
void painter_close(Painter *painter);

/* The screen is now blank, and of this size. */
bool painter_reset(Painter *painter, size_t cols, size_t rows);

/* Ends with plain colours and the cursor at home. False if ncurses could not show every cell as it
 * is. */
bool painter_paint(Painter *painter, const Change *changes, size_t count, Buffer *out);
