/* Matches a typed query against names and descriptions, ignoring case. */
#include "widgets/search.h"

#include "base/glyph.h"

#include <wctype.h>

static Glyph in_lower_case(Glyph glyph)
{
    const uint32_t base = glyph_point(glyph, 0);

    return glyph - base + (uint32_t)towlower((wint_t)base);
}

/* What follows the prefix, or NULL if the text does not start with it. */
static const char *after_prefix(const char *text, const char *prefix)
{
    while (*prefix)
        if (in_lower_case(glyph_next(&text)) != in_lower_case(glyph_next(&prefix)))
            return NULL;
    return text;
}

static bool contains(const char *text, const char *query, bool as_start_of_word)
{
    for (Glyph before = ' '; *text; before = glyph_next(&text))
        if ((before == ' ' || !as_start_of_word) && after_prefix(text, query))
            return true;
    return false;
}

Match search_match(const char *query, const char *name, const char *description)
{
    const char *rest = after_prefix(name, query);

    if (rest)
        return *rest ? MATCH_START : MATCH_NAME;
    if (contains(name, query, true))
        return MATCH_WORD_IN_NAME;
    if (contains(name, query, false))
        return MATCH_IN_NAME;
    if (contains(description, query, true))
        return MATCH_WORD_IN_DESCRIPTION;
    return contains(description, query, false) ? MATCH_IN_DESCRIPTION : MATCH_NONE;
}

bool search_is_same(const char *one, const char *other)
{
    const char *rest = after_prefix(one, other);

    return rest && *rest == '\0';
}
