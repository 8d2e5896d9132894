/* The one font of large letters. It has printable ASCII, usual punctuation, and Latin letters with
 * their accents. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In pixels. The rows from FONT_ASCENT on hang below the baseline. A few letters, such as Æ, are
 * wider than FONT_WIDTH. */
enum { FONT_WIDTH = 5, FONT_SMALL_HEIGHT = 5, FONT_ASCENT = 7, FONT_HEIGHT = 9, ACCENT_HEIGHT = 2 };

typedef enum { ACCENT_MISSING, ACCENT_ABOVE, ACCENT_BELOW } AccentPlace;

/* Rows of a letter's box. There is room for two accents above a capital, and one below a tail. */
enum {
    LETTER_CAPITALS = 2 * (ACCENT_HEIGHT + 1),
    LETTER_BASELINE = LETTER_CAPITALS + FONT_ASCENT,
    LETTER_DESCENDERS = LETTER_CAPITALS + FONT_HEIGHT,
    LETTER_ROWS = LETTER_DESCENDERS + ACCENT_HEIGHT + 1,
};

typedef struct {
    uint64_t rows[LETTER_ROWS]; /* a bit for each pixel, the leftmost lowest */
    size_t width;
    size_t top, bottom; /* its first row with ink, and the one after its last */
    bool is_missing;    /* the font lacks it, or a part of it */
} LargeLetter;

/* The pixels of a combining mark, as bits like a letter's. */
AccentPlace font_accent(uint32_t mark, uint64_t rows[ACCENT_HEIGHT]);

/* Reads one character and its marks from UTF-8, which must not be at its end, and moves past. */
LargeLetter font_next_letter(const char **text);
