/* Blanks, words and numbers as people type them. Nothing here depends on the locale. */
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stddef.h>

enum { WORD_BYTES = 48, NUMBER_BYTES = 32 };

/* Past spaces, tabs, and the no-break and zero-width spaces that come with pasted text. */
const char *spelling_skip_blanks(const char *text);

/* Where the bytes from `text` to `end` stop, once blanks at their end are dropped. */
const char *spelling_trim(const char *text, const char *end);

/* Bytes of the word at `text`: letters, digits, '_' and '-'. */
size_t spelling_word_length(const char *text);

/* Copies the bytes in lower case, as many as fit. */
void spelling_lower(const char *text, size_t length, char word[WORD_BYTES]);

/* The end of `word` if the text starts with all of it, else NULL. Case is ignored, and blanks,
 * '-' and '_' are alike. */
const char *spelling_match(const char *text, const char *word);

/* The end of the decimal number that the text starts with, else NULL. It stops before `..`. */
const char *spelling_number(const char *text, double *number);

/* To six decimals, without idle zeros. Returns `text`. */
const char *spelling_of_number(double number, char text[NUMBER_BYTES]);

/* Bytes of what would be a colour at `text`: a word, after a '#' or not. */
size_t spelling_color_length(const char *text);
bool spelling_color(const char *text, Rgb *color, Error *error);
bool spelling_is_utf8(const char *text);

static inline bool spelling_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}
