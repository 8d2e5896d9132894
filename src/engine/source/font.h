/* The letters of banners. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* In pixels. The rows from FONT_ASCENT on hang below the baseline. */
enum { FONT_WIDTH = 5, FONT_ASCENT = 7, FONT_HEIGHT = 9 };

/* It has printable ASCII. */
bool font_has(char character);

/* For a character that it has, from the top left corner. */
bool font_is_inked(char character, size_t x, size_t y);
