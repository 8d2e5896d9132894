/* Text in large letters. */
#pragma once

#include "source/source.h"

#include <stdbool.h>

/* Whether the font has every character of the text. It has printable ASCII and the newline. */
bool banner_can_write(const char *text);

/* Makes a bitmap of the text, white on clear, its lines centred; the caller frees its pixels.
 * Digits are all of one width, so that a clock stands still. A character that the font lacks is
 * left blank. False if memory runs out, or past 4 million pixels, which no screen could show. */
bool banner_write(const char *text, Bitmap *bitmap);
