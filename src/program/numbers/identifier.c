/* Recognises names, addresses, versions and hashes, so that their digits are not read as
 * numbers. */
#include "numbers/identifier.h"

#include "base/ascii.h"

#include <string.h>

#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define AFTER_URLS BLANKS "\",;"

enum { SHORTEST_HASH = 7, LONGEST_GROUP = 12 };

/* Skips a word, including parts joined by one of `marks`, as in x86-64 and eth0.100. */
static const char *after_joined(const char *text, const char *marks)
{
    while (is_alphanumeric(*text) || (is_one_of(*text, marks) && is_alphanumeric(text[1])))
        text++;
    return text;
}

/* Whether `mark` joins three or more groups of those digits. */
static bool has_three_groups(const char *text, const char *digits, char mark)
{
    for (int group = 0; group < 2; group++) {
        const size_t length = strspn(text, digits);

        if (length == 0 || length > LONGEST_GROUP || text[length] != mark)
            return false;
        text += length + 1;
    }
    return is_one_of(*text, digits);
}

/* Whether the text starts with an IPv6 or MAC address. */
static bool is_hex_address(const char *text)
{
    const char *first = text + strspn(text, HEX_DIGITS);
    const char *second = *first == ':' ? first + 1 + strspn(first + 1, HEX_DIGITS) : first;

    return first - text <= 4 && *first == ':' && *second == ':';
}

/* Skips a path, and its query if it is part of a URL. */
static const char *after_path(const char *text)
{
    while (is_alphanumeric(*text) || is_one_of(*text, "/-.%+~@"))
        text++;
    return *text == '?' ? text + strcspn(text, AFTER_URLS) : text;
}

/* Skips a name and its suffix: a process ID, a file's line and column, or a metric's labels. */
static const char *after_name(const char *text)
{
    const char *end = after_joined(text, "-./@");

    if (starts_with(end, "://"))
        return end + strcspn(end, AFTER_URLS);
    if (*end == '{') {
        const char *brace = end + 1 + strcspn(end + 1, "{}");

        return starts_with(brace, "} ") ? brace + 1 : end;
    }
    if (!is_one_of(*end, "[:") || !is_digit(end[1]))
        return end;

    const char *close = end + 1 + strspn(end + 1, DIGITS);

    if (*end == '[')
        return *close == ']' ? close + 1 : end;
    return *close == ':' ? close + strspn(close, DIGITS ":") : end;
}

/* Whether text that starts with a digit is really a name, like 0x1f, 1920x1080, 64-bit or
 * 1234abc. */
static bool continues_as_name(const char *text)
{
    const size_t hex = strspn(text, HEX_DIGITS);
    Quantity quantity;

    if (!quantity_read(&quantity, text, COMMA_SEPARATES))
        return true;

    const char *end = quantity.unit.text.end;
    const size_t letters = phrase_length(quantity.unit.text);

    if (hex >= SHORTEST_HASH && !is_alphanumeric(text[hex]) && text + hex == end && letters > 0)
        return letters > 1 || end[-1] != 'B';
    return is_digit(*end) || *end == '_' || (*end == '-' && is_ascii_letter(end[1]));
}

/* Whether the digits end a label, like the 0 in "Core 0: +48.0". */
static bool ends_label(const char *text)
{
    const char *colon = text + strspn(text, DIGITS);

    return *colon == ':' && is_one_of(colon[1], BLANKS) &&
           is_digit(colon[1 + strspn(colon + 1, BLANKS "+-")]);
}

const char *identifier_skip(const char *text)
{
    if (is_hex_address(text))
        return after_joined(text + strspn(text, HEX_DIGITS ":"), "./%");
    if (is_ascii_letter(*text) || *text == '_')
        return after_name(text);
    if (*text == '/')
        return after_path(text);
    if (*text == '#') /* a run of '#' is a progress bar */
        return text[1] == '#' ? text + strspn(text, "#") : after_joined(text + 1, "-./");
    if (!is_digit(*text))
        return text;
    if (has_three_groups(text, DIGITS, '.') || has_three_groups(text, HEX_DIGITS, '-') ||
        ends_label(text) || continues_as_name(text))
        return after_joined(text, "-./:");
    return text;
}
