/* Reads whitespace, words, numbers and colours from a string, independently of the locale. */
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stddef.h>

enum { WORD_BYTES = 48, NUMBER_BYTES = 32 };

/* Skips spaces, tabs, and the no-break and zero-width spaces that pasted text can contain. */
const char *lexer_skip_blanks(const char *text);

/* Returns the end of the text between `text` and `end`, without trailing whitespace. */
const char *lexer_trim(const char *text, const char *end);

/* Returns the length in bytes of the word at `text`: letters, digits, '_' and '-'. */
size_t lexer_word_length(const char *text);

/* Copies the bytes in lower case, as many as fit. */
void lexer_lower(const char *text, size_t length, char word[WORD_BYTES]);

/* If the text starts with the whole of `word`, returns the end of the match; otherwise NULL. Case
 * is ignored, and whitespace, '-' and '_' match each other. */
const char *lexer_match(const char *text, const char *word);

/* Reads a decimal number and returns its end, or NULL if there is none. Stops before `..`. */
const char *lexer_number(const char *text, double *number);

/* Returns the first `mark` that is outside any pair of `brackets`, or the end of the text. */
const char *lexer_find_outside(const char *text, char mark, const char *brackets);

/* Formats with up to six decimals and no trailing zeros. Returns `text`. */
const char *lexer_format_number(double number, char text[NUMBER_BYTES]);

/* Returns the length in bytes of a possible colour at `text`: a word with an optional '#'. */
size_t lexer_color_length(const char *text);
bool lexer_color(const char *text, Rgb *color, Error *error);
bool lexer_is_utf8(const char *text);
