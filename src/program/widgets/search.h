/* Matches a typed query against names and descriptions, ignoring case. */
#pragma once

#include <stdbool.h>

/* The kinds of match, best first. */
typedef enum {
    MATCH_NAME,
    MATCH_START,
    MATCH_WORD_IN_NAME, /* the query matches the start of a word in the name */
    MATCH_IN_NAME,
    MATCH_WORD_IN_DESCRIPTION,
    MATCH_IN_DESCRIPTION,
    MATCH_NONE
} Match;

/* An empty query matches the start of every name. */
Match search_match(const char *query, const char *name, const char *description);
bool search_is_same(const char *one, const char *other);
