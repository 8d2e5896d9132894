/* Parses the unit after a number, including a prefix such as "k" or "Mi". */
#include "numbers/unit.h"

#include "base/ascii.h"
#include "base/maths.h"

#include <string.h>

#define MULTIPLES "kmgtp"
#define TAKE_MULTIPLES "B byte bytes bit bits bps Hz W Wh"
#define OTHER_UNITS "% °C °F ° dB dBm rpm fps"

static const struct {
    const char *symbol, *others;
    double seconds;
} times[] = {
    {"ns", "nsec", 1e-9},
    {"us", "µs μs usec", 1e-6},
    {"ms", "msec", 1e-3},
    {"s", "sec secs second seconds", 1},
    {"min", "mins minute minutes", 60},
    {"h", "hour hours", 3600},
    {"days", "day", 86400},
};

static const char *after_word(const char *text)
{
    if (*text == '%')
        return text + 1;
    if (starts_with(text, "°") || starts_with(text, "µ") || starts_with(text, "μ"))
        text += 2;
    while (is_ascii_letter(*text))
        text++;
    return text;
}

static double seconds_in(Phrase word)
{
    /* A capital S or H is more likely a process's state than a time. */
    if (phrase_length(word) == 1 && *word.start < 'a')
        return 0;
    for (size_t i = 0; i < COUNT_OF(times); i++)
        if (phrase_is_among(word, times[i].symbol) || phrase_is_among(word, times[i].others))
            return times[i].seconds;
    return 0;
}

/* Removes a prefix such as "k" from the word, and returns the prefix's factor. */
static double take_multiple(Phrase *word)
{
    const char letter = *word->start;
    const char *prefix = is_ascii_letter(letter) ? strchr(MULTIPLES, letter | 0x20) : NULL;

    if (!prefix)
        return 1;

    const bool binary = word->start[1] == 'i';
    const Phrase rest = {word->start + 1 + binary, word->end};
    const bool alone = phrase_length(rest) == 0;

    /* A small m is milli or minutes, unless bytes or bits follow. */
    if (letter == 'm' && (alone || !is_one_of(*rest.start, "bB")))
        return 1;
    if (!alone && !phrase_is_among(rest, TAKE_MULTIPLES))
        return 1;
    *word = rest;
    return pow(binary || alone ? 1024 : 1000, (double)(strlen(MULTIPLES) - strlen(prefix) + 1));
}

/* Whether a word after a space is a unit. It could also be a label or the next column. */
static bool is_unit_after_space(const NumberUnit *unit, Phrase word)
{
    const char *next = unit->text.end;

    if (is_alphanumeric(*next) || is_one_of(*next, "=:-") || (*next == '.' && is_letter(next[1])))
        return false;
    if (phrase_equals(word, phrase_of("min")) && *next == ' ' && is_digit(next[1]))
        return false;
    if (phrase_length(word) == 1)
        return is_one_of(*word.start, "%BkMGWs") && !(*word.start == '%' && is_letter(*next));
    return unit_is_known(unit);
}

NumberUnit unit_read(const char *text)
{
    const NumberUnit none = {{text, text}, {text, text}, .multiple = 1};
    const bool spaced = *text == ' ';
    const Phrase word = {text + spaced, after_word(text + spaced)};
    const bool is_rate =
        word.end[0] == '/' && seconds_in((Phrase){word.end + 1, after_word(word.end + 1)}) > 0;
    NumberUnit unit = {{text, is_rate ? after_word(word.end + 1) : word.end}, word, .multiple = 1};

    if (phrase_length(word) > 0) {
        unit.multiple = take_multiple(&unit.base);
        unit.seconds = is_rate ? 0 : seconds_in(word);
    }
    unit.base.end = unit.text.end;
    return !spaced || (phrase_length(word) > 0 && is_unit_after_space(&unit, word)) ? unit : none;
}

bool unit_is_known(const NumberUnit *unit)
{
    const char *slash = memchr(unit->base.start, '/', phrase_length(unit->base));
    const Phrase word = {unit->base.start, slash ? slash : unit->base.end};

    return unit->multiple > 1 || unit->seconds > 0 ||
           phrase_is_among(word, TAKE_MULTIPLES " " OTHER_UNITS);
}

bool unit_is_percent(const NumberUnit *unit)
{
    return phrase_equals(unit->base, phrase_of("%"));
}

const char *unit_of_time(double seconds)
{
    size_t i = 0;

    while (i + 1 < COUNT_OF(times) && times[i].seconds < seconds)
        i++;
    return times[i].symbol;
}
