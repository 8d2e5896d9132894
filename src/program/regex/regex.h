/* POSIX extended regular expressions over UTF-8, with GNU's \w, \s, \b, \< and \>.
 *
 * The C library's regexec is not used, because it can take seconds on one line and cannot be
 * interrupted. A pattern is compiled to a Glushkov automaton, which has one state for each
 * character of the pattern after repeats are expanded. A search tracks a set of states, and reads
 * each character of a line once. */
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

/* The state of a search within one line. Starts zeroed. */
typedef struct {
    StateSet expected;
    CharacterKind before;
} RegexSearch;

/* Compiles a regex that matches wherever any of the patterns does. Release it with free. */
Regex *regex_compile(const char *const *texts, size_t count, Error *error);

/* Searches the next piece of a line, which must be whole characters of valid UTF-8. Returns true as
 * soon as the line is known to match, which ends the search. */
bool regex_search(const Regex *regex, RegexSearch *search, const char *text, size_t length);

/* Whether the line matches, given that it ends here. */
bool regex_search_end(const Regex *regex, const RegexSearch *search);
