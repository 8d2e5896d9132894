/* Finds the first number in a line that some tool has printed. */
#include "follow/first_number.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Past `mark` and the digits after it; or `text`, if it does not start with those. */
static const char *after_group(const char *text, char mark)
{
    return *text == mark && is_digit(text[1]) ? text + 1 + strspn(text + 1, DIGITS) : text;
}

/* Such as 12:30:01, 2026-12-29 or 127.0.0.1. */
static bool has_three_parts(const char *digits)
{
    const char *first = digits + strspn(digits, DIGITS);
    const char *second = after_group(first, *first);

    return *first && strchr(":-/.", *first) && second > first &&
           after_group(second, *first) > second;
}

/* Past the whole part, if `mark` groups that in threes; otherwise NULL. */
static const char *after_thousands(const char *digits, char mark)
{
    const size_t leading = strspn(digits, DIGITS);
    const char *end = digits + leading;

    while (after_group(end, mark) - end == 4)
        end += 4;
    if (leading < 1 || leading > 3 || *digits == '0' || end == digits + leading)
        return NULL;
    return after_group(end, mark) == end ? end : NULL;
}

/* 1.234 has a decimal point, but 1.234.567 and 1.234,5 have none. */
static const char *after_dotted_thousands(const char *digits)
{
    const char *end = after_thousands(digits, '.');

    if (!end || (end - strchr(digits, '.') == 4 && after_group(end, ',') == end))
        return NULL;
    return end;
}

/* Copies the number as strtod reads it: no groups, and a point for a decimal comma. */
static double read_unsigned(const char *digits)
{
    char plain[FIRST_NUMBER_MAX_LINE];
    const char *by_commas = after_thousands(digits, ',');
    const char *grouped = by_commas ? by_commas : after_dotted_thousands(digits);
    const char *rest = grouped ? grouped : digits + strspn(digits, DIGITS);
    const char *fraction_end = after_group(rest, ',');
    size_t length = 0;

    for (; digits < rest; digits++)
        if (is_digit(*digits))
            plain[length++] = *digits;
    if (fraction_end > rest && after_group(fraction_end, ',') == fraction_end &&
        after_group(fraction_end, '.') == fraction_end) {
        plain[length++] = '.';
        rest++;
    }

    const size_t tail = strspn(rest, DIGITS ".eE+-");

    memcpy(plain + length, rest, tail);
    plain[length + tail] = '\0';
    return strtod(plain, NULL);
}

/* A name runs on through hyphens and points, as in x86-64 and eth0.100. */
static const char *after_name(const char *name)
{
    return name + strspn(name, LETTERS DIGITS "-.");
}

bool first_number(const char *line, double *number)
{
    for (const char *at = line; *at;) {
        const bool starts_number = is_digit(*at) || (*at == '.' && is_digit(at[1]));

        if (!starts_number) {
            at = strchr(LETTERS, *at) ? after_name(at) : at + 1;
        } else if (has_three_parts(at) && !after_dotted_thousands(at)) {
            at += strspn(at, DIGITS ":-/.+TZ");
        } else {
            *number = at > line && at[-1] == '-' ? -read_unsigned(at) : read_unsigned(at);
            return true;
        }
    }
    return false;
}
