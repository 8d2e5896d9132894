/* The 5x7 bitmap font for large letters. It has printable ASCII, common punctuation, and Latin
 * letters with accents. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In pixels. The rows from FONT_ASCENT on hang below the baseline. A few letters, such as Æ, are
 * wider than FONT_WIDTH. */
enum { FONT_WIDTH = 5, FONT_SMALL_HEIGHT = 5, FONT_ASCENT = 7, FONT_HEIGHT = 9, ACCENT_HEIGHT = 2 };

typedef enum { ACCENT_MISSING, ACCENT_ABOVE, ACCENT_BELOW } AccentPlace;

/* Row numbers in a letter's box, from the top. The box has room for two accents above a capital,
 * and for one accent below a descender. */
enum {
    LETTER_CAPITALS = 2 * (ACCENT_HEIGHT + 1),
    LETTER_BASELINE = LETTER_CAPITALS + FONT_ASCENT,
    LETTER_DESCENDERS = LETTER_CAPITALS + FONT_HEIGHT,
    LETTER_ROWS = LETTER_DESCENDERS + ACCENT_HEIGHT + 1,
};

typedef struct {
    uint64_t rows[LETTER_ROWS]; /* one bit per pixel; bit 0 is the leftmost */
    size_t width;
    size_t top, bottom; /* the first row with pixels, and the row after the last */
    bool is_missing;    /* the font lacks the character or one of its marks */
} LargeLetter;

/* Gets the pixels of a combining mark, in the format of LargeLetter.rows, and returns its
 * position. */
AccentPlace font_accent(uint32_t mark, uint64_t rows[ACCENT_HEIGHT]);

/* Reads one character and its marks from a UTF-8 string, and advances `text`. The string must not
 * be empty. */
LargeLetter font_next_letter(const char **text);
