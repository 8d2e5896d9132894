/* A phrase is a span of text within a line. These functions trim, compare and search phrases. */
#include "numbers/phrase.h"

#include <string.h>
#include <strings.h>

bool is_one_of(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

Phrase phrase_of(const char *text)
{
    return (Phrase){text, text + strlen(text)};
}

bool phrase_has(Phrase phrase, char byte)
{
    return memchr(phrase.start, byte, phrase_length(phrase));
}

Phrase phrase_trim(Phrase phrase, const char *set)
{
    while (phrase.start < phrase.end && is_one_of(*phrase.start, set))
        phrase.start++;
    while (phrase.start < phrase.end && is_one_of(phrase.end[-1], set))
        phrase.end--;
    return phrase;
}

bool phrase_equals(Phrase phrase, Phrase other)
{
    const size_t length = phrase_length(phrase);

    return length == phrase_length(other) &&
           (length == 0 || strncasecmp(phrase.start, other.start, length) == 0);
}

bool phrase_is_among(Phrase phrase, const char *words)
{
    while (*words) {
        const Phrase word = {words, words + strcspn(words, " ")};

        if (phrase_equals(phrase, word))
            return true;
        words = word.end + (*word.end == ' ');
    }
    return false;
}

/* Whether `at`, which is within the phrase or at its end, is in the middle of a word. */
static bool splits_word(Phrase phrase, const char *at)
{
    return at > phrase.start && at < phrase.end && is_alphanumeric(at[-1]) && is_alphanumeric(*at);
}

const char *phrase_find(Phrase phrase, Phrase words)
{
    const size_t length = phrase_length(words);

    for (size_t i = 0; length > 0 && i + length <= phrase_length(phrase); i++) {
        const Phrase part = {phrase.start + i, phrase.start + i + length};

        if (!splits_word(phrase, part.start) && !splits_word(phrase, part.end) &&
            phrase_equals(part, words))
            return part.start;
    }
    return NULL;
}
