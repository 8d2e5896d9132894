/* A phrase is a span of text within a line. Every non-ASCII byte counts as a letter. */
#pragma once

#include "base/ascii.h"

#include <stdbool.h>
#include <stddef.h>

#define BLANKS " \t"

typedef struct {
    const char *start, *end;
} Phrase;

/* The arguments for "%.*s". */
#define PHRASE_ARGUMENTS(phrase) (int)phrase_length(phrase), (phrase).start

static inline bool is_letter(char byte)
{
    return is_ascii_letter(byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

static inline bool is_alphanumeric(char byte)
{
    return is_letter(byte) || is_digit(byte);
}

/* Unlike strchr, this never matches the NUL. */
bool is_one_of(char byte, const char *set);

static inline size_t phrase_length(Phrase phrase)
{
    return (size_t)(phrase.end - phrase.start);
}

Phrase phrase_of(const char *text);
bool phrase_has(Phrase phrase, char byte);

/* Removes the bytes in `set` from both ends. */
Phrase phrase_trim(Phrase phrase, const char *set);

/* These three ignore the case of ASCII letters. */
bool phrase_equals(Phrase phrase, Phrase other);
bool phrase_is_among(Phrase phrase, const char *words); /* `words` is separated by spaces */
const char *phrase_find(Phrase phrase, Phrase words);   /* whole words only; NULL if absent */
