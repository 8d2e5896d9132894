/* Splits a formula's text into tokens: numbers, names and signs (operators and punctuation). */
#include "formula/token.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/maths.h"

#include <string.h>

enum { MAX_SPELLING = 1000 };

/* Typographic characters that are often pasted from documents, and their plain equivalents. */
static const struct {
    const char *typeset, *plain;
} typography[] = {
    {"\u00a0", " "},  {"\u2009", " "},  {"\u200b", " "},   {"\u202f", " "},  {"\u2010", "-"},
    {"\u2011", "-"},  {"\u2013", "-"},  {"\u2212", "-"},   {"\u00d7", "*"},  {"\u00b7", "*"},
    {"\u22c5", "*"},  {"\u2217", "*"},  {"\u00f7", "/"},   {"\u2264", "<="}, {"\u2265", ">="},
    {"\u2260", "!="}, {"\u03c0", "pi"}, {"\u03c4", "tau"},
};

static bool is_letter(char c)
{
    return is_ascii_letter(c) || c == '_';
}

static size_t sign_length(const char *text, size_t length)
{
    static const char pairs[][2] = {"<=", ">=", "==", "!=", "**", "&&",
                                    "||", "<>", "=<", "=>", ".."};
    size_t bytes = 1;

    for (size_t i = 0; i < COUNT_OF(pairs) && length > 1; i++)
        if (memcmp(text, pairs[i], 2) == 0)
            return 2;
    while ((text[0] & 0x80) && bytes < smaller(length, 4) && (text[bytes] & 0xc0) == 0x80)
        bytes++;
    return bytes;
}

/* Reads the token at the start of the text. A space is returned as a sign, for the caller to
 * skip. */
static FormulaToken first_token(const char *text, size_t length)
{
    FormulaToken token = {.kind = FORMULA_SIGN, .spelling = text};

    token.length = decimal_number(text, length, &token.number);
    if (token.length) {
        token.kind = FORMULA_NUMBER;
    } else if (is_letter(text[0])) {
        token.kind = FORMULA_NAME;
        while (token.length < length &&
               (is_letter(text[token.length]) || is_digit(text[token.length])))
            token.length++;
    } else {
        token.length = sign_length(text, length);
    }
    token.spelling_length = (int)smaller(token.length, MAX_SPELLING);
    for (size_t i = 0; i < COUNT_OF(typography) && (text[0] & 0x80); i++) {
        if (strlen(typography[i].typeset) == token.length &&
            memcmp(typography[i].typeset, text, token.length) == 0) {
            token.spelling = typography[i].plain;
            token.spelling_length = (int)strlen(token.spelling);
            token.kind = is_letter(token.spelling[0]) ? FORMULA_NAME : FORMULA_SIGN;
        }
    }
    return token;
}

FormulaToken formula_token(const char *text, size_t length, size_t from)
{
    while (from < length) {
        FormulaToken token = first_token(text + from, length - from);

        token.start = from;
        if (!token.spelling[0] || !strchr(" \t\r\n", token.spelling[0]))
            return token;
        from += token.length;
    }
    return (FormulaToken){.kind = FORMULA_END, .start = length, .spelling = ""};
}
