/* A piece of a line, and the words in it. Letters are those of ASCII and all bytes beyond it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define BLANKS " \t"

typedef struct {
    const char *start, *end;
} Phrase;

/* The arguments for "%.*s". */
#define PHRASE_ARGUMENTS(phrase) (int)phrase_length(phrase), (phrase).start

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool is_ascii_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool is_letter(char byte)
{
    return is_ascii_letter(byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

static inline bool is_alphanumeric(char byte)
{
    return is_letter(byte) || is_digit(byte);
}

/* Unlike strchr, never for the NUL. */
bool is_one_of(char byte, const char *set);

static inline size_t phrase_length(Phrase phrase)
{
    return (size_t)(phrase.end - phrase.start);
}

Phrase phrase_of(const char *text);

/* Without the bytes of `set` at either end. */
Phrase phrase_trim(Phrase phrase, const char *set);

/* These three ignore the case of ASCII letters. */
bool phrase_equals(Phrase phrase, Phrase other);
bool phrase_is_among(Phrase phrase, const char *words); /* which spaces separate */
const char *phrase_find(Phrase phrase, Phrase words);   /* not within a longer word; or NULL */
