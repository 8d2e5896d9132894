/* Text in large letters. */
#pragma once

#include "scene/source.h"

#include <stdbool.h>

/* Whether the font has every character of the text. It has printable ASCII and the newline. */
bool banner_can_write(const char *text);

/* Makes a bitmap of the text, white on clear, its lines centred; the caller frees its pixels.
 * Digits are all of one width, so that a clock stands still. False if memory runs out. */
bool banner_write(const char *text, Bitmap *bitmap);
