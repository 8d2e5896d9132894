/* Finds the first number in a line that some tool has printed. */
#include "follow/first_number.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define MINUS_SIGN "\xe2\x88\x92" /* U+2212 */

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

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

    if (!*first || !strchr(":-/.", *first))
        return false;

    const char *second = after_group(first, *first);

    return second > first && after_group(second, *first) > second;
}

/* And not the next of a list, as in 1,2,3 and 1,2.5. */
static bool has_decimal_comma(const char *text)
{
    const char *end = after_group(text, ',');

    return end > text && after_group(end, ',') == end && after_group(end, '.') == end;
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

/* Points group thousands only before a decimal comma, as in 1.234,5. */
static const char *after_whole_part(const char *digits)
{
    const char *by_commas = after_thousands(digits, ',');
    const char *by_points = after_thousands(digits, '.');

    if (by_commas)
        return by_commas;
    return by_points && has_decimal_comma(by_points) ? by_points : digits + strspn(digits, DIGITS);
}

/* Copies the number as strtod reads it: no groups, and a point for a decimal comma. */
static double read_unsigned(const char *digits)
{
    char plain[LINE_BYTES];
    const char *rest = after_whole_part(digits);
    size_t length = 0;

    for (; digits < rest; digits++)
        if (is_digit(*digits))
            plain[length++] = *digits;
    if (has_decimal_comma(rest)) {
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
    while (is_letter(*name) || is_digit(*name) ||
           ((*name == '-' || *name == '.') && is_digit(name[1])))
        name++;
    return name;
}

bool first_number(const char *line, double *number)
{
    for (const char *at = line; *at;) {
        const int before = at > line ? at[-1] : ' ';
        const bool starts_number =
            is_digit(*at) || (*at == '.' && before != '.' && is_digit(at[1]));

        if (!starts_number) {
            at = is_letter(*at) ? after_name(at) : at + 1;
        } else if (has_three_parts(at)) {
            at += strspn(at, DIGITS ":-/.+TZ");
        } else {
            const bool negative =
                before == '-' || (at - line >= 3 && memcmp(at - 3, MINUS_SIGN, 3) == 0);

            *number = negative ? -read_unsigned(at) : read_unsigned(at);
            return true;
        }
    }
    return false;
}
