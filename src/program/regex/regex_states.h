/* The private definition of Regex, shared by the compiler and the search. */
#pragma once

#include "base/maths.h"
#include "regex/regex.h"

#include <utf8proc.h>
#include <wctype.h>

enum { STATE_MATCHED = REGEX_MAX_STATES, ASCII_COUNT = 128 };

/* The code points from `low` to `high`, or a character class if `is_of_class` is set. */
typedef struct {
    uint32_t low, high;
    int (*is_of_class)(wint_t point);
} CharacterRange;

/* The characters that one item of a pattern matches: a literal, a dot or a bracket expression. */
typedef struct {
    size_t first, count; /* a span of Regex.ranges */
    bool negated;
    StateSet states; /* several states if the item is repeated */
} CharacterSet;

/* A state either matches a character or is an anchor, such as ^, that holds between two
 * characters. */
struct Regex {
    size_t state_count, set_count, range_count;
    StateSet start;
    StateSet next[REGEX_MAX_STATES];
    StateSet holding[CHARACTER_KINDS][CHARACTER_KINDS]; /* anchors, by [before][after] */
    CharacterSet sets[REGEX_MAX_STATES];
    CharacterRange ranges[REGEX_MAX_BYTES];

    /* Lookup tables that regex_prepare computes from the other fields. */
    StateSet taking[ASCII_COUNT];
    bool may_start[UINT8_MAX + 1]; /* whether a match can start with this byte */
};

/* Fills the lookup tables. */
void regex_prepare(Regex *regex);

static inline int is_of_word(wint_t point)
{
    return point == '_' || iswalnum(point);
}

/* Decodes one character of valid UTF-8, and advances `text`. */
static inline uint32_t next_code_point(const char **text)
{
    utf8proc_int32_t point;
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &point);

    *text += length > 0 ? length : 1;
    return (uint32_t)point;
}

static inline bool states_have(const StateSet *set, size_t state)
{
    return set->words[state / 64] >> state % 64 & 1;
}

static inline void states_add(StateSet *set, size_t state)
{
    set->words[state / 64] |= (uint64_t)1 << state % 64;
}

static inline void states_join(StateSet *set, const StateSet *other)
{
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        set->words[i] |= other->words[i];
}

static inline StateSet states_in_both(const StateSet *a, const StateSet *b)
{
    StateSet both = *a;

    for (size_t i = 0; i < COUNT_OF(both.words); i++)
        both.words[i] &= b->words[i];
    return both;
}

static inline bool states_are_none(const StateSet *set)
{
    uint64_t any = 0;

    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        any |= set->words[i];
    return any == 0;
}
