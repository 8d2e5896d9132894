/* Reads whitespace, words, numbers and colours from a string, independently of the locale. */
#include "scenefile/lexer.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/glyph.h"
#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { DECIMALS = 6, MILLION = 1000000 };

static size_t blank_length(const char *text)
{
    enum { ZERO_WIDTH_SPACE = 0x200b, BYTE_ORDER_MARK = 0xfeff };

    if ((unsigned char)*text < 0x80)
        return *text == ' ' || *text == '\t' || *text == '\f';

    utf8proc_int32_t point = 0;
    const size_t length = glyph_decode(text, &point);

    if (point == ZERO_WIDTH_SPACE || point == BYTE_ORDER_MARK)
        return length;
    if (glyph_is_common((uint32_t)point))
        return 0;
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS ? length : 0;
}

const char *lexer_skip_blanks(const char *text)
{
    while (blank_length(text) > 0)
        text += blank_length(text);
    return text;
}

const char *lexer_trim(const char *text, const char *end)
{
    const char *last = text;

    for (text = lexer_skip_blanks(text); text < end; text = lexer_skip_blanks(text))
        last = ++text;
    return last;
}

static bool is_letter_or_digit(utf8proc_int32_t point)
{
    if (point < 0x80)
        return is_ascii_letter((char)point) || is_digit((char)point);

    const utf8proc_category_t category = utf8proc_category(point);

    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

size_t lexer_word_length(const char *text)
{
    for (size_t length = 0;;) {
        utf8proc_int32_t point = 0;
        const size_t bytes = glyph_decode(text + length, &point);

        if (!is_letter_or_digit(point) && point != '_' && point != '-')
            return length;
        length += bytes;
    }
}

static char lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

void lexer_lower(const char *text, size_t length, char word[WORD_BYTES])
{
    length = smaller(length, WORD_BYTES - 1);
    for (size_t i = 0; i < length; i++)
        word[i] = lower(text[i]);
    word[length] = '\0';
}

const char *lexer_match(const char *text, const char *word)
{
    for (; *word; word++) {
        const bool joins = *word == '_' || *word == '-' || *word == ' ';

        if (joins && blank_length(text) > 0)
            text = lexer_skip_blanks(text);
        else if (joins ? *text == '_' || *text == '-' : lower(*text) == *word)
            text++;
        else
            return NULL;
    }
    return lexer_word_length(text) == 0 ? text : NULL;
}

const char *lexer_number(const char *text, double *number)
{
    bool negative = false;
    const char *digits = text + decimal_sign(text, SIZE_MAX, &negative);
    const size_t length = decimal_number(digits, SIZE_MAX, number);

    if (!length)
        return NULL;
    if (negative && *number != 0)
        *number = -*number;
    return digits + length;
}

const char *lexer_find_outside(const char *text, char mark, const char *brackets)
{
    for (size_t depth = 0; *text && (depth > 0 || *text != mark); text++) {
        if (*text == brackets[0])
            depth++;
        else if (*text == brackets[1] && depth > 0)
            depth--;
    }
    return text;
}

const char *lexer_format_number(double number, char text[NUMBER_BYTES])
{
    const long long millionths = llround(fabs(number) * MILLION);
    int length = snprintf(text, NUMBER_BYTES, "%s%lld.%0*lld", number < 0 && millionths ? "-" : "",
                          millionths / MILLION, DECIMALS, millionths % MILLION);

    while (text[length - 1] == '0')
        length--;
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
    return text;
}

size_t lexer_color_length(const char *text)
{
    const size_t mark = *text == '#';

    return mark + lexer_word_length(text + mark);
}

bool lexer_color(const char *text, Rgb *color, Error *error)
{
    char word[WORD_BYTES];

    lexer_lower(text, lexer_color_length(text), word);
    return color_parse(word, color, error);
}

bool lexer_is_utf8(const char *text)
{
    while (*text) {
        utf8proc_int32_t point = 0;
        const size_t length = glyph_decode(text, &point);

        if (point < 0)
            return false;
        text += length;
    }
    return true;
}
