/* Glyphs and UTF-8. A glyph is what one cell shows: a character and its combining marks. */
#include "base/glyph.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

enum { BROKEN = -1, NON_JOINER = 0x200c, JOINER = 0x200d };

size_t glyph_decode(const char *text, int32_t *point)
{
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), point);

    return length > 0 ? (size_t)length : 1;
}

bool glyph_is_common(uint32_t point)
{
    return (point >= ' ' && point <= '~') || (point >= U'─' && point <= U'◼') || point == U'·' ||
           point == U'•' || (point >= 0x2800 && point <= 0x28ff);
}

static int columns_of(uint32_t point)
{
    return glyph_is_common(point) ? 1 : utf8proc_charwidth((utf8proc_int32_t)point);
}

static bool is_control(utf8proc_int32_t point)
{
    return glyph_role((uint32_t)point) == GLYPH_CONTROL;
}

GlyphRole glyph_role(uint32_t point)
{
    if (glyph_is_common(point))
        return GLYPH_BASE;
    if (point < ' ')
        return GLYPH_CONTROL;

    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)point);

    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF: /* the byte order mark and overrides of direction, among others */
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return point == JOINER || point == NON_JOINER ? GLYPH_MARK : GLYPH_CONTROL;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
        return GLYPH_MARK;
    case UTF8PROC_CATEGORY_CN:
        return GLYPH_UNASSIGNED;
    default: /* the vowels and final consonants of decomposed Hangul have zero width */
        return property->boundclass == UTF8PROC_BOUNDCLASS_V ||
                       property->boundclass == UTF8PROC_BOUNDCLASS_T
                   ? GLYPH_MARK
                   : GLYPH_BASE;
    }
}

Glyph glyph_with_mark(Glyph glyph, uint32_t mark)
{
    for (size_t i = 1; i < GLYPH_POINTS; i++)
        if (!glyph_point(glyph, i))
            return glyph | (Glyph)mark << (GLYPH_POINT_BITS * i);
    return glyph;
}

Glyph glyph_isolated(Glyph glyph)
{
    if (glyph_point(glyph, 2) == JOINER)
        glyph -= (Glyph)JOINER << (2 * GLYPH_POINT_BITS);
    return glyph_point(glyph, 1) == JOINER ? glyph_with_mark(glyph, NON_JOINER) : glyph;
}

size_t glyph_width(Glyph glyph)
{
    const uint32_t base = glyph_point(glyph, 0);

    return base >= 0x1100 && columns_of(base) == 2 ? 2 : 1;
}

size_t glyph_encode(Glyph glyph, char bytes[GLYPH_MAX_BYTES])
{
    size_t length = 0;

    for (size_t i = 0; i < GLYPH_POINTS && glyph_point(glyph, i); i++)
        length += (size_t)utf8proc_encode_char((utf8proc_int32_t)glyph_point(glyph, i),
                                               (utf8proc_uint8_t *)bytes + length);
    return length;
}

Glyph glyph_next(const char **text)
{
    Glyph glyph = GLYPH_NONE;

    while (**text) {
        int32_t point = BROKEN;
        const size_t length = glyph_decode(*text, &point);

        if (point == BROKEN)
            point = GLYPH_REPLACEMENT;
        if (!is_control(point)) {
            const bool is_mark = columns_of((uint32_t)point) == 0;

            if (glyph && !is_mark)
                break;
            if (glyph)
                glyph = glyph_with_mark(glyph, (uint32_t)point);
            else if (!is_mark)
                glyph = (Glyph)point;
        }
        *text += length;
    }
    return glyph;
}

void glyph_make_printable(char *text)
{
    while (*text) {
        int32_t point = BROKEN;
        const size_t length = glyph_decode(text, &point);

        if (point == BROKEN || is_control(point))
            memset(text, '?', length);
        text += length;
    }
}
