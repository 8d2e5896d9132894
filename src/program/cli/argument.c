/* Parses the values of options: switches, numbers, times, rates and sizes. Each error message gives
 * the cause and the fix. */
#include "cli/argument.h"

#include "base/ascii.h"
#include "base/suggest.h"
#include "cells/grid.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_RATE 1e3 /* bits a second */

bool argument_switch(const char *text, bool *on, Error *error)
{
    static const Choice choices[] = {{"yes", 1},   {"no", 0}, {"on", 1}, {"off", 0}, {"true", 1},
                                     {"false", 0}, {"1", 1},  {"0", 0},  {0}};
    const Choice *choice = text ? choice_find(text, choices, error) : &choices[0];

    if (!choice)
        return error_set(error, "'%s' is not yes or no", text);
    *on = choice->meaning;
    return true;
}

/* Parses a finite number followed by one of `units`, and multiplies the number by that unit. */
static bool read_quantity(const char *text, const Choice *units, const char *kind, double *number,
                          Error *error)
{
    char *end = NULL;
    const double written = strtod(text, &end);
    const Choice *unit = choice_find(end + strspn(end, " "), units, error);

    if (*end == ',' && is_digit(end[1]))
        return error_set(error, "'%s' has a comma; write decimals with a point, as in 1.5", text);
    if (end == text || !unit || !isfinite(written * unit->meaning))
        return error_set(error, "'%s' is not %s", text, kind);
    *number = written * unit->meaning;
    return true;
}

static bool check_range(const char *text, double number, double least, double most, Error *error)
{
    if (number < least || number > most)
        return error_set(error, "%s is out of range; give %.10g to %.10g", text, least, most);
    return true;
}

bool argument_number(const char *text, double least, double most, double *number, Error *error)
{
    static const Choice no_unit[] = {{"", 1}, {0}};

    return read_quantity(text, no_unit, "a number", number, error) &&
           check_range(text, *number, least, most, error);
}

bool argument_seconds(const char *text, double least, double most, double *seconds, Error *error)
{
    static const Choice units[] = {{"", 1}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {0}};

    return read_quantity(text, units, "a time, such as 90, 5m or 1h", seconds, error) &&
           check_range(text, *seconds, least, most, error);
}

/* Adds a hint to the error if the text looks like a file size, such as 1MB. Always returns
 * false. */
static bool explain_bytes(const char *text, Error *error)
{
    return is_digit(*text) && strpbrk(text, "bB") &&
           error_set(error,
                     "%s; to limit a recording's size, give -b in bits a second: "
                     "-b 800k makes 1 MB in ten seconds",
                     error->message);
}

bool argument_rate(const char *text, double *bits_per_second, Error *error)
{
    static const Choice units[] = {
        {"", 1},           {"k", 1000}, {"kbit", 1000}, {"M", 1000000}, {"Mbit", 1000000},
        {"G", 1000000000}, {0}};

    if (!read_quantity(text, units, "auto, off or bits a second, such as 256k or 2M",
                       bits_per_second, error))
        return explain_bytes(text, error);
    if (*bits_per_second < LEAST_RATE)
        return error_set(error, "%s is too low; give at least 1k (bits a second), or off", text);
    return true;
}

/* Parses the digits at the start of `*text` and moves past them. Returns false if there are no
 * digits or the number overflows. */
static bool take_digits(const char **text, uint64_t *number)
{
    char *end = NULL;

    if (!is_digit(**text))
        return false;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

bool argument_whole(const char *text, uint64_t *number, Error *error)
{
    const char *rest = text;

    if (!take_digits(&rest, number) || *rest)
        return error_set(error, "'%s' is not a whole number from 0 to 2^64 - 1", text);
    return true;
}

bool argument_size(const char *text, size_t *cols, size_t *rows, Error *error)
{
    const char *rest = text;
    uint64_t width = 0;
    uint64_t height = 0;

    if (!take_digits(&rest, &width) || tolower((unsigned char)*rest++) != 'x' ||
        !take_digits(&rest, &height) || *rest)
        return error_set(error, "'%s' is not COLSxROWS, as in 80x24", text) ||
               explain_bytes(text, error);
    if (width < 1 || width > GRID_MAX_COLS || height < 1 || height > GRID_MAX_ROWS)
        return error_set(error, "%s is out of range; give 1x1 to %dx%d", text, GRID_MAX_COLS,
                         GRID_MAX_ROWS);
    *cols = (size_t)width;
    *rows = (size_t)height;
    return true;
}
