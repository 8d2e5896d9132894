/* Glyphs and UTF-8. A glyph is what one cell shows: a character and its combining marks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Packs up to GLYPH_POINTS code points of 21 bits each. The base character is in the lowest bits,
 * so a character without marks equals its code point. A glyph is never a control character. */
typedef uint64_t Glyph;

enum {
    GLYPH_POINTS = 3,
    GLYPH_POINT_BITS = 21,
    GLYPH_MAX_BYTES = 4 * GLYPH_POINTS,
    GLYPH_NONE = 0, /* in a grid: the right half of a wide character */
    GLYPH_REPLACEMENT = 0xfffd,
};

/* How a terminal treats a code point. */
typedef enum {
    GLYPH_BASE,
    GLYPH_MARK,       /* zero width: a combining mark, a joiner or a non-joiner */
    GLYPH_CONTROL,    /* must never be printed */
    GLYPH_UNASSIGNED, /* not assigned by Unicode, so its width is unknown */
} GlyphRole;

GlyphRole glyph_role(uint32_t point);

/* Returns one code point of the glyph: the base character at index 0, then the marks. Returns 0 if
 * there is no mark at that index. */
static inline uint32_t glyph_point(Glyph glyph, size_t index)
{
    return (uint32_t)(glyph >> (GLYPH_POINT_BITS * index)) & ((1U << GLYPH_POINT_BITS) - 1);
}

/* Returns the number of bytes in the UTF-8 of the base character. */
static inline size_t glyph_bytes(Glyph glyph)
{
    const uint32_t base = glyph_point(glyph, 0);

    return 1U + (base >= 0x80) + (base >= 0x800) + (base >= 0x10000);
}

/* Adds a combining mark. If the glyph already has two marks, the new mark is dropped. */
Glyph glyph_with_mark(Glyph glyph, uint32_t mark);

/* Returns a form of the glyph that cannot merge with the next cell. After a zero-width joiner, some
 * terminals draw the next character into the same cell and others do not. So a trailing joiner is
 * followed by a non-joiner, or is dropped if there is no room for the non-joiner. */
Glyph glyph_isolated(Glyph glyph);

/* Returns the width in columns: 1 or 2. */
size_t glyph_width(Glyph glyph);

/* Writes the glyph as UTF-8, without a terminating NUL, and returns the number of bytes. */
size_t glyph_encode(Glyph glyph, char bytes[GLYPH_MAX_BYTES]);

/* Decodes one code point of UTF-8, and returns its length in bytes. For invalid UTF-8, sets `point`
 * to -1 and returns 1. */
size_t glyph_decode(const char *text, int32_t *point);

/* Reads the next character and its marks from a UTF-8 string, and advances `text` past them.
 * Control characters are skipped, and invalid bytes are read as U+FFFD. Returns GLYPH_NONE at the
 * end of the string. */
Glyph glyph_next(const char **text);

/* Overwrites the bytes of control characters and of invalid UTF-8 with '?'. */
void glyph_make_printable(char *text);

/* Whether the code point is among those that most scenes use: printable ASCII, dots, lines, blocks,
 * shapes and braille. All of them are one column wide, and only the space is whitespace. Test this
 * before calling utf8proc, so that its 300 kB of tables are usually never paged in. */
bool glyph_is_common(uint32_t point);
