/* Shortens what ncurses has written for an ANSI terminal. */
#pragma once

#include "base/buffer.h"
#include "cells/grid.h"

/* What the screen should show after a frame, and which cells the frame changes. */
typedef struct {
    const Grid *shown;
    const CellSet *changed; /* NULL if the changed cells are not known */
} Repaint;

/* Appends shorter bytes that have the same effect as `written`, with the text in the same order.
 * `written` must start and end in the default colours, and use only bold and indexed colours. */
void peephole_shorten(const Buffer *written, Repaint repaint, Buffer *out);
