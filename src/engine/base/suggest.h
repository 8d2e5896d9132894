/* Matches a typed word against known words, and finds the suggestion for "did you mean ...?". */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Initialise as `{.typed = word}`, call suggest_consider for every candidate, then read `best`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL if no candidate is similar enough */
    size_t distance;  /* from `typed` to `best`; smaller is more similar */
} Suggestion;

void suggest_consider(Suggestion *suggestion, const char *candidate);

/* One of the words that an option accepts. An array of choices ends with a NULL word. */
typedef struct {
    const char *word;
    int meaning;
} Choice;

/* Finds the choice that matches the text, ignoring case. If there is none, returns NULL and sets an
 * error that lists the choices. */
const Choice *choice_find(const char *text, const Choice *choices, Error *error);
