/* Runs a pattern's automaton over a line. A character costs at most one union for each state. */
#include "regex/regex_states.h"

#include <string.h>

static CharacterKind kind_of(uint32_t point)
{
    return is_of_word((wint_t)point) ? CHARACTER_OF_WORD : CHARACTER_OTHER;
}

static bool set_has(const Regex *regex, const CharacterSet *set, uint32_t point)
{
    for (size_t i = set->first; i < set->first + set->count; i++) {
        const CharacterRange *range = &regex->ranges[i];

        if (range->is_of_class ? range->is_of_class((wint_t)point)
                               : point >= range->low && point <= range->high)
            return !set->negated;
    }
    return set->negated;
}

static StateSet states_taking(const Regex *regex, uint32_t point)
{
    StateSet states = {0};

    for (size_t i = 0; i < regex->set_count; i++)
        if (set_has(regex, &regex->sets[i], point))
            states_join(&states, &regex->sets[i].states);
    return states;
}

static StateSet states_after(const Regex *regex, const StateSet *states)
{
    StateSet after = {0};

    for (size_t i = 0; i < COUNT_OF(states->words); i++)
        for (uint64_t left = states->words[i]; left; left &= left - 1)
            states_join(&after, &regex->next[64 * i + (size_t)__builtin_ctzll(left)]);
    return after;
}

/* Adds the start states, because a match may begin anywhere. Also adds the states that follow the
 * anchors which hold here. */
static StateSet states_in_reach(const Regex *regex, StateSet states, StateSet anchors)
{
    states_join(&states, &regex->start);
    for (;;) {
        const StateSet passed = states_in_both(&states, &anchors);

        if (states_are_none(&passed))
            return states;

        const StateSet after = states_after(regex, &passed);

        states_join(&states, &after);
        for (size_t i = 0; i < COUNT_OF(anchors.words); i++)
            anchors.words[i] ^= passed.words[i];
    }
}

void regex_prepare(Regex *regex)
{
    StateSet anchors = {0};

    for (CharacterKind before = 0; before < CHARACTER_KINDS; before++)
        for (CharacterKind after = 0; after < CHARACTER_KINDS; after++)
            states_join(&anchors, &regex->holding[before][after]);

    const StateSet first = states_in_reach(regex, (StateSet){0}, anchors);

    memset(regex->may_start, true, sizeof regex->may_start);
    for (uint32_t point = 0; point < ASCII_COUNT; point++) {
        regex->taking[point] = states_taking(regex, point);

        const StateSet taken = states_in_both(&first, &regex->taking[point]);

        regex->may_start[point] = !states_are_none(&taken) || states_have(&first, STATE_MATCHED);
    }
}

static bool take_character(const Regex *regex, RegexSearch *search, uint32_t point)
{
    const CharacterKind kind = kind_of(point);
    const StateSet reached =
        states_in_reach(regex, search->expected, regex->holding[search->before][kind]);
    const StateSet taking =
        point < ASCII_COUNT ? regex->taking[point] : states_taking(regex, point);
    const StateSet taken = states_in_both(&reached, &taking);

    *search = (RegexSearch){states_after(regex, &taken), kind};
    return states_have(&reached, STATE_MATCHED) || states_have(&search->expected, STATE_MATCHED);
}

/* The fast path: skips bytes that cannot start a match, which is most of a typical line. */
static const char *skip_idle(const Regex *regex, RegexSearch *search, const char *text,
                             const char *end)
{
    const char *at = text;

    while (at < end && !regex->may_start[(unsigned char)*at])
        at++;
    if (at > text)
        search->before = kind_of((unsigned char)at[-1]);
    return at;
}

bool regex_search(const Regex *regex, RegexSearch *search, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        if (states_are_none(&search->expected))
            text = skip_idle(regex, search, text, end);
        if (text < end && take_character(regex, search, next_code_point(&text)))
            return true;
    }
    return false;
}

bool regex_search_end(const Regex *regex, const RegexSearch *search)
{
    const StateSet reached =
        states_in_reach(regex, search->expected, regex->holding[search->before][CHARACTER_NONE]);

    return states_have(&reached, STATE_MATCHED);
}
