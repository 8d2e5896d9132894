/* What one cell shows: a character and its combining marks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Up to GLYPH_POINTS code points of 21 bits, the base character lowest, so that a character
 * without marks is just its code point. Never a control character. */
typedef uint64_t Glyph;

enum {
    GLYPH_POINTS = 3,
    GLYPH_POINT_BITS = 21,
    GLYPH_MAX_BYTES = 4 * GLYPH_POINTS,
    GLYPH_NONE = 0, /* in a grid: the right half of a double-width character */
    GLYPH_REPLACEMENT = 0xfffd,
};

/* What a code point is to a terminal. */
typedef enum {
    GLYPH_BASE,
    GLYPH_MARK,    /* takes no column: a combining mark, or the zero-width joiner or non-joiner */
    GLYPH_CONTROL, /* never to be printed */
    GLYPH_UNASSIGNED, /* and so of no known width */
} GlyphRole;

GlyphRole glyph_role(uint32_t point);

/* The base character at index 0, then the marks; 0 where there is none. */
static inline uint32_t glyph_point(Glyph glyph, size_t index)
{
    return (uint32_t)(glyph >> (GLYPH_POINT_BITS * index)) & ((1U << GLYPH_POINT_BITS) - 1);
}

/* The length of its base character in UTF-8. */
static inline size_t glyph_bytes(Glyph glyph)
{
    const uint32_t base = glyph_point(glyph, 0);

    return 1U + (base >= 0x80) + (base >= 0x800) + (base >= 0x10000);
}

/* Marks past the second are dropped. */
Glyph glyph_with_mark(Glyph glyph, uint32_t mark);

/* The glyph to send where each cell must keep its column. After a zero-width joiner some terminals
 * draw the next character into the same cell and others do not, so a last joiner gets a non-joiner
 * behind it, or is dropped if there is no room for one. */
Glyph glyph_isolated(Glyph glyph);

/* Columns: 1 or 2. */
size_t glyph_width(Glyph glyph);

/* Writes UTF-8, unterminated, and returns its length. */
size_t glyph_encode(Glyph glyph, char bytes[GLYPH_MAX_BYTES]);

/* Reads one code point of UTF-8, and returns the bytes that it took. A broken byte gives -1. */
size_t glyph_decode(const char *text, int32_t *point);

/* Reads the next character and its marks from a UTF-8 string and moves past them. Control
 * characters are skipped and broken bytes read as U+FFFD. GLYPH_NONE at the end. */
Glyph glyph_next(const char **text);

/* Overwrites the bytes of control characters and of broken UTF-8 with '?'. */
void glyph_make_printable(char *text);

/* What most scenes are made of: printable ASCII, dots, lines, blocks, shapes and braille. Each is
 * one column wide, and only the space is a blank. To ask this first keeps utf8proc's 300 kB of
 * tables out of memory. */
bool glyph_is_common(uint32_t point);
