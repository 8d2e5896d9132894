/* Finds the word that someone meant, or probably meant. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Start as `{.typed = word}`, offer every candidate, then read `best`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL unless a candidate came close */
    size_t distance;  /* of `best`; less is nearer */
} Suggestion;

void suggest_consider(Suggestion *suggestion, const char *candidate);

/* One of the few words that an option takes. A list of these ends with a NULL word. */
typedef struct {
    const char *word;
    int meaning;
} Choice;

/* In any letter case. If it is none of them: NULL, and an error that lists them. */
const Choice *choice_find(const char *text, const Choice *choices, Error *error);
