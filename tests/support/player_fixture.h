/* Plays scenes given as text, with no terminal. */
#pragma once

#include "player/player.h"
#include "support/perceived_color.h"

/* Unicode, 256 colours, the scene's own glyphs and the terminal's own background. */
View fixture_view(size_t cols, size_t rows);

/* Opens a player with seed 1. */
PRINTF_LIKE(2) Player *fixture_open(const View *view, const char *format, ...);
Player *fixture_open_seeded(const View *view, const char *text, uint64_t seed);

/* Advances by `seconds`, and returns the frame. */
const Grid *fixture_frame(Player *player, double seconds);

/* Returns the first cell that shows anything. Fails the test if there is none. */
const Cell *fixture_first_lit(const Grid *grid);
