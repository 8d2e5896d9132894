/* Shortens what ncurses has written for an ANSI terminal. */
#pragma once

#include "base/buffer.h"

/* Adds bytes with the same effect. `written` starts and ends in the terminal's own colours, and
 * sets no style but bold and indexed colours. Its text keeps its order. */
void peephole_shorten(const Buffer *written, Buffer *out);
