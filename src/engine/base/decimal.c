/* Parses decimal numbers such as 1.25e-3, independently of the locale. */
#include "base/decimal.h"

#include "base/ascii.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 40, MAX_EXPONENT = 9999 };

static bool has_at(const char *text, size_t length, size_t at, const char *choices)
{
    return at < length && text[at] && strchr(choices, text[at]);
}

static bool has_digit_at(const char *text, size_t length, size_t at)
{
    return at < length && is_digit(text[at]);
}

size_t decimal_sign(const char *text, size_t length, bool *negative)
{
    static const char typeset_minus[] = "\u2212";
    const size_t bytes = strlen(typeset_minus);

    *negative = length >= bytes && strncmp(text, typeset_minus, bytes) == 0;
    if (*negative)
        return bytes;
    *negative = has_at(text, length, 0, "-");
    return has_at(text, length, 0, "+-");
}

/* If the text starts with an exponent such as `e-3`, adds its value to `exponent`. Returns the
 * number of bytes read. */
static size_t read_exponent(const char *text, size_t length, long *exponent)
{
    bool negative = false;
    long power = 0;

    if (!has_at(text, length, 0, "eE"))
        return 0;

    size_t at = 1 + decimal_sign(text + 1, length - 1, &negative);

    if (!has_digit_at(text, length, at))
        return 0;
    for (; has_digit_at(text, length, at); at++)
        power = power < MAX_EXPONENT ? power * 10 + (text[at] - '0') : power;
    *exponent += negative ? -power : power;
    return at;
}

/* strtod expects the locale's decimal point, so the number is rewritten without a point: 1.25
 * becomes 125e-2. A single digit, which is what most scene defaults are, skips strtod because
 * strtod is slow. */
size_t decimal_number(const char *text, size_t length, double *number)
{
    char digits[2 * MAX_DIGITS] = "0";
    size_t count = 1;
    size_t at = 0;
    long exponent = 0;

    if (!has_digit_at(text, length, has_at(text, length, 0, ".")))
        return 0;
    for (bool past_point = false;; at++) {
        if (!past_point && has_at(text, length, at, ".") && !has_at(text, length, at + 1, ".")) {
            past_point = true;
            continue;
        }
        if (!has_digit_at(text, length, at))
            break;
        exponent -= past_point;
        if (count == MAX_DIGITS)
            exponent++;
        else if (count > 1 || text[at] != '0')
            digits[count++] = text[at];
    }
    at += read_exponent(text + at, length - at, &exponent);
    if (at == 1) {
        *number = *text - '0';
        return at;
    }
    snprintf(digits + count, sizeof digits - count, "e%ld", exponent);
    *number = strtod(digits, NULL);
    return at;
}
