/* Blanks, words and numbers as people type them. Nothing here depends on the locale. */
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stddef.h>

enum { WORD_BYTES = 48, NUMBER_BYTES = 32 };

/* Past spaces, tabs, and the no-break and zero-width spaces that come with pasted text. */
const char *lexer_skip_blanks(const char *text);

/* Where the bytes from `text` to `end` stop, once blanks at their end are dropped. */
const char *lexer_trim(const char *text, const char *end);

/* Bytes of the word at `text`: letters, digits, '_' and '-'. */
size_t lexer_word_length(const char *text);

/* Copies the bytes in lower case, as many as fit. */
void lexer_lower(const char *text, size_t length, char word[WORD_BYTES]);

/* The end of `word` if the text starts with all of it, else NULL. Case is ignored, and blanks,
 * '-' and '_' are alike. */
const char *lexer_match(const char *text, const char *word);

/* The end of the decimal number that the text starts with, else NULL. It stops before `..`. */
const char *lexer_number(const char *text, double *number);

/* The first `mark` that is not between the two `brackets`, or the end of the text. */
const char *lexer_find_outside(const char *text, char mark, const char *brackets);

/* To six decimals, without idle zeros. Returns `text`. */
const char *lexer_format_number(double number, char text[NUMBER_BYTES]);

/* Bytes of what would be a colour at `text`: a word, after a '#' or not. */
size_t lexer_color_length(const char *text);
bool lexer_color(const char *text, Rgb *color, Error *error);
bool lexer_is_utf8(const char *text);
