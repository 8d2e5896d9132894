/* Parses and formats a number with its unit, such as "1,234.5 kB". */
#include "numbers/quantity.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST 1e99 /* keeps products and differences finite */

enum { LONGEST_NUMBER = 64, LONGEST_AS_WRITTEN = 8 };

/* Skips `mark` and the digits after it. Returns `text` if it does not start with those. */
static const char *after_group(const char *text, char mark)
{
    return *text == mark && is_digit(text[1]) ? text + 1 + strspn(text + 1, DIGITS) : text;
}

/* Whether the text starts with a decimal comma, rather than a list's comma as in 1,2,3 or 1,2.5. */
static bool has_decimal_comma(const char *text)
{
    const char *end = after_group(text, ',');

    return end > text && after_group(end, ',') == end && after_group(end, '.') == end;
}

/* Returns the end of the integer part if `mark` separates at least `groups` groups of three digits
 * in it. Returns NULL otherwise. */
static const char *after_thousands(const char *digits, char mark, int groups)
{
    const size_t leading = strspn(digits, DIGITS);
    const char *end = digits + leading;

    if (leading < 1 || leading > 3 || *digits == '0')
        return NULL;
    for (; after_group(end, mark) - end == 4 && end - digits < LONGEST_NUMBER; groups--)
        end += 4;
    return groups <= 0 && after_group(end, mark) == end ? end : NULL;
}

static const char *after_whole_part(const char *digits, Comma comma)
{
    const char *by_commas = comma == COMMA_SEPARATES ? NULL : after_thousands(digits, ',', 1);
    const char *by_points = comma == COMMA_SEPARATES ? NULL : after_thousands(digits, '.', 1);
    const char *by_apostrophes = after_thousands(digits, '\'', 1);

    if (by_commas &&
        (comma == COMMA_GUESSED || *by_commas == '.' || after_thousands(digits, ',', 2)))
        return by_commas;
    if (by_points && (has_decimal_comma(by_points) || comma == COMMA_AND_POINTS ||
                      (comma == COMMA_DECIMAL && after_thousands(digits, '.', 2))))
        return by_points;
    return by_apostrophes ? by_apostrophes : digits + strspn(digits, DIGITS);
}

static const char *after_exponent(const char *text)
{
    const char *digits = is_one_of(*text, "eE") ? text + 1 + is_one_of(text[1], "+-") : text;

    return digits > text && is_digit(*digits) ? digits + strspn(digits, DIGITS) : text;
}

/* For strtod, the number is copied without thousands separators and with a decimal point. */
static bool read_number(Quantity *quantity, const char *text, Comma comma)
{
    const char *digits = text + is_one_of(*text, "+-");

    if (!is_digit(digits[*digits == '.']))
        return false;

    const char *point = after_whole_part(digits, comma);
    const char mark = comma != COMMA_SEPARATES && has_decimal_comma(point) ? ',' : '.';
    const char *end = after_exponent(after_group(point, mark));
    char plain[LONGEST_NUMBER + 1];
    size_t length = 0;

    if (end - text > LONGEST_NUMBER)
        return false;
    for (const char *at = text; at < end; at++)
        if (at < digits || at >= point || is_digit(*at))
            plain[length++] = (char)(*at == ',' ? '.' : *at);
    plain[length] = '\0';
    *quantity = (Quantity){strtod(plain, NULL), {text, end}, unit_read(end)};
    return fabs(quantity->number) <= LARGEST;
}

/* Within a compound time such as 1h30m, "m" means minutes. */
static double seconds_in(const NumberUnit *unit)
{
    return phrase_length(unit->text) == 1 && *unit->text.start == 'm' ? 60 : unit->seconds;
}

/* Joins the parts of a time such as 1h30m, in the unit of the last. */
static void add_smaller_times(Quantity *time)
{
    Quantity next;

    while (seconds_in(&time->unit) > 0 && is_digit(*time->unit.text.end) &&
           read_number(&next, time->unit.text.end, COMMA_GUESSED) && seconds_in(&next.unit) > 0 &&
           seconds_in(&next.unit) < seconds_in(&time->unit)) {
        next.unit.seconds = seconds_in(&next.unit);
        next.number = time->number * seconds_in(&time->unit) / next.unit.seconds +
                      copysign(next.number, time->number);
        next.digits.start = time->digits.start;
        *time = next;
    }
}

bool quantity_read(Quantity *quantity, const char *text, Comma comma)
{
    if (!read_number(quantity, text, comma))
        return false;
    add_smaller_times(quantity);
    return true;
}

void quantity_format(const Quantity *quantity, char *text, size_t size)
{
    const size_t length = phrase_length(quantity->digits);
    const double magnitude = fabs(quantity->number);

    if (length > 0 && length <= LONGEST_AS_WRITTEN &&
        strspn(quantity->digits.start, DIGITS "-.") >= length &&
        fabs(strtod(quantity->digits.start, NULL) - quantity->number) < 1)
        snprintf(text, size, "%.*s", PHRASE_ARGUMENTS(quantity->digits));
    else
        snprintf(text, size, magnitude >= 1e6 && magnitude < 1e14 ? "%.0f" : "%.7g",
                 quantity->number);

    const size_t used = strlen(text);

    if (used + phrase_length(quantity->unit.text) < size)
        snprintf(text + used, size - used, "%.*s", PHRASE_ARGUMENTS(quantity->unit.text));
}
