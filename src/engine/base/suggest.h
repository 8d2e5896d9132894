/* Finds the word that someone probably meant. */
#pragma once

#include <stddef.h>

/* Start as `{.typed = word}`, offer every candidate, then read `best`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL unless a candidate came close */
    size_t distance;  /* of `best`, in edits */
} Suggestion;

void suggest_consider(Suggestion *suggestion, const char *candidate);
