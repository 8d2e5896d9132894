/* Small tests on characters and strings. Unlike the functions of ctype.h, they accept a plain char
 * and do not depend on the locale. */
#pragma once

#include <stdbool.h>
#include <string.h>

#define DIGITS "0123456789"

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool is_ascii_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}
