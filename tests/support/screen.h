/* Uses libvterm to compute what a terminal would show after the bytes fed to it. */
#pragma once

#include "cells/grid.h"

typedef struct Screen Screen;

Screen *screen_open(size_t cols, size_t rows);
void screen_close(Screen *screen);
void screen_resize(Screen *screen, size_t cols, size_t rows);
void screen_feed(Screen *screen, const char *bytes, size_t length);

/* Takes the terminal's answers to the queries fed so far, and returns their length. */
size_t screen_answers(Screen *screen, char *bytes, size_t capacity);

/* The results of these functions are valid until the screen is next fed or resized. A space has no
 * foreground. Text is UTF-8, with no spaces at the end of a row, and screen_text ends each row with
 * a newline. */
const Grid *screen_grid(Screen *screen);
const char *screen_text(Screen *screen);
const char *screen_row(Screen *screen, size_t row);

/* Cells with a glyph or a background. */
size_t screen_lit_cells(Screen *screen);
