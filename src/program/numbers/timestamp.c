/* Recognises dates and times, so that their digits are not read as numbers. Each `after_` function
 * returns the end of its part, or NULL if the text is NULL or does not start with that part. */
#include "numbers/timestamp.h"

#include "base/ascii.h"
#include "numbers/phrase.h"

#include <string.h>

#define WEEKDAYS "Mon Tue Wed Thu Fri Sat Sun"
#define MONTHS                                                                                \
    "Jan Feb Mar Apr May Jun Jul Aug Sep Sept Oct Nov Dec January February March April June " \
    "July August September October November December"

static const char *or_else(const char *end, const char *otherwise)
{
    return end ? end : otherwise;
}

static const char *after_digits(const char *text, size_t fewest, size_t most)
{
    const size_t count = text ? strspn(text, DIGITS) : 0;

    return count >= fewest && count <= most ? text + count : NULL;
}

static const char *after_mark(const char *text, const char *marks)
{
    return text && is_one_of(*text, marks) ? text + 1 : NULL;
}

/* The separator between the parts of a date, as in "Jan  2, 2027" and "29/Dec/2026". */
static const char *after_gap(const char *text)
{
    const char *spaces = after_mark(or_else(after_mark(text, ","), text), " ");

    return spaces ? spaces + (*spaces == ' ') : after_mark(text, "-/");
}

static const char *after_name(const char *text, const char *names)
{
    Phrase word = {text, text};

    if (!text || *text < 'A' || *text > 'Z')
        return NULL;
    while (is_letter(*word.end))
        word.end++;
    return phrase_is_among(word, names) ? word.end : NULL;
}

static const char *after_year(const char *text)
{
    return text && (starts_with(text, "19") || starts_with(text, "20")) ? after_digits(text, 4, 4)
                                                                        : NULL;
}

/* A time zone's offset, such as +01:00, or -0500 after a space. */
static const char *after_offset(const char *text)
{
    const char *digits = after_mark(or_else(after_mark(text, " "), text), "+-");
    const char *hours = after_digits(digits, 2, 2);

    if (after_digits(digits, 4, 4))
        return *digits <= '1' && is_one_of(digits[2], "034") ? digits + 4 : NULL;
    return or_else(after_digits(after_mark(hours, ":"), 2, 2), *text == ' ' ? NULL : hours);
}

/* Fractions of a second. A comma may also end a CSV field, so it is accepted only before
 * milliseconds as Python and Java write them. */
static const char *after_fraction(const char *text)
{
    const char *milliseconds = after_digits(after_mark(text, ","), 3, 3);

    return after_mark(milliseconds, " ]") ? milliseconds
                                          : after_digits(after_mark(text, "."), 1, 9);
}

static const char *after_time(const char *text)
{
    const char *end = after_digits(after_mark(after_digits(text, 1, 3), ":"), 2, 2);

    if (!end)
        return NULL;
    end = or_else(after_digits(after_mark(end, ":"), 2, 2), end);
    end = or_else(after_fraction(end), end);
    end = or_else(after_name(after_mark(end, " "), "AM PM"), end);
    return or_else(after_mark(end, "Z"), or_else(after_offset(end), end));
}

static const char *after_date_in_digits(const char *text)
{
    const char *first = after_digits(text, 1, 4);

    if (!after_mark(first, "-/."))
        return NULL;

    const char mark[] = {*first, '\0'};

    return after_digits(after_mark(after_digits(first + 1, 1, 2), mark), 1, 4);
}

static const char *after_date_in_words(const char *text)
{
    const char *end = or_else(after_digits(after_gap(after_name(text, MONTHS)), 1, 2),
                              after_name(after_gap(after_digits(text, 1, 2)), MONTHS));

    return or_else(after_year(after_gap(end)), end);
}

static const char *after_date_and_time(const char *text)
{
    const char *date = or_else(after_date_in_digits(text), after_date_in_words(text));

    return or_else(after_time(after_mark(date, " T:_")), date);
}

/* As in "Sat Jan  2 04:54:31 UTC 2027". A number after the time is a year only if there is a
 * weekday. */
static const char *after_weekday_and_date(const char *text)
{
    const char *end = after_date_and_time(after_gap(after_name(text, WEEKDAYS)));
    const char *year = end ? end + strspn(end, " ABCDEFGHIJKLMNOPQRSTUVWXYZ") : NULL;

    return or_else(after_year(year), end);
}

/* As in "[   12.345678] ", which dmesg and ping -D write. */
static const char *after_bracketed_seconds(const char *text)
{
    const char *seconds = *text == '[' ? text + 1 + strspn(text + 1, " ") : NULL;
    const char *end = after_digits(after_mark(after_digits(seconds, 1, 10), "."), 3, 9);

    return after_mark(end, "]") && end[1] == ' ' ? end + 1 : NULL;
}

const char *timestamp_skip(const char *text)
{
    const char *date = or_else(after_weekday_and_date(text), after_date_and_time(text));

    return or_else(or_else(date, after_time(text)), or_else(after_bracketed_seconds(text), text));
}
