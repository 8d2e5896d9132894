/* POSIX extended regular expressions over UTF-8, with GNU's \w, \s, \b, \< and \>.
 *
 * regexec can take seconds over one line, and cannot be interrupted. So a pattern becomes
 * a Glushkov automaton, with a state for each character that it has once its repeats are written
 * out. A search is in a set of those states, and reads each character of a line once. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { REGEX_MAX_BYTES = 1000, REGEX_MAX_STATES = 500 };

typedef struct Regex Regex;

/* A bit for each state, and one for having matched. */
typedef struct {
    uint64_t words[REGEX_MAX_STATES / 64 + 1];
} StateSet;

typedef enum { CHARACTER_NONE, CHARACTER_OF_WORD, CHARACTER_OTHER, CHARACTER_KINDS } CharacterKind;

/* In one line. Starts zeroed. */
typedef struct {
    StateSet expected;
    CharacterKind before;
} RegexSearch;

/* Matches what any of the texts does. Release it with free. */
Regex *regex_compile(const char *const *texts, size_t count, Error *error);

/* Reads the next piece of a line, which is whole characters of valid UTF-8. Returns whether the
 * line is now known to match; the search is then over. */
bool regex_search(const Regex *regex, RegexSearch *search, const char *text, size_t length);

/* Whether the line matches, given that it ends here. */
bool regex_search_end(const Regex *regex, const RegexSearch *search);
