/* Rids a line of the Unicode that would hide its numbers, or pass for letters of their labels. */
#include "numbers/plain_line.h"

#include "base/ascii.h"
#include "numbers/phrase.h"

#include <string.h>

#define MINUS_SIGN "\u2212"
#define NO_BREAK_SPACE "\u00a0"
#define NARROW_SPACE "\u202f"

/* The length of the symbol that the text starts with, such as a bar's block, an emoji or a byte
 * order mark; 0 for letters, and for the signs of units. */
static size_t symbol_length(const char *text)
{
    const unsigned char lead = (unsigned char)*text;

    if (lead == 0xC2)
        return starts_with(text, "°") || starts_with(text, "µ") ? 0 : strnlen(text, 2);
    return lead == 0xE2 || lead == 0xEF ? strnlen(text, 3) : lead >= 0xF0 ? strnlen(text, 4) : 0;
}

static char stand_in(const char *symbol)
{
    /* U+FF01 to U+FF3F are the full-width forms of '!' to '_'. */
    if (starts_with(symbol, "\xef\xbc") && symbol[2])
        return (char)(' ' + (symbol[2] & 0x3F));
    return starts_with(symbol, MINUS_SIGN) ? '-' : ' ';
}

static bool groups_thousands(const char *line, const char *symbol)
{
    return (starts_with(symbol, NO_BREAK_SPACE) || starts_with(symbol, NARROW_SPACE)) &&
           symbol > line && is_digit(symbol[-1]) &&
           strspn(symbol + symbol_length(symbol), DIGITS) == 3;
}

void plain_line_copy(char *plain, size_t size, const char *line)
{
    const char *end = line + strnlen(line, size - 1);

    if (end == line + size - 1)
        while (end > line && !is_one_of(end[-1], " \t,;:="))
            end--;
    for (const char *at = line; at < end;) {
        const size_t symbol = symbol_length(at);

        if (symbol == 0)
            *plain++ = *at++;
        else if (!groups_thousands(line, at))
            *plain++ = stand_in(at);
        at += symbol;
    }
    *plain = '\0';
}
