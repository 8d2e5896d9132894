/* Shortens what ncurses has written for an ANSI terminal. */
#pragma once

#include "base/buffer.h"
#include "cells/grid.h"

/* What a frame is to leave on the screen, and which cells may not show that yet. */
typedef struct {
    const Grid *shown;
    const bool *is_changed; /* for each cell; NULL if that is not known */
} Repaint;

/* Adds bytes with the same effect. `written` starts and ends in the terminal's own colours, and
 * sets no style but bold and indexed colours. Its text keeps its order. */
void peephole_shorten(const Buffer *written, Repaint repaint, Buffer *out);
