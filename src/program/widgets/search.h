/* Finding things by what the user types, in any letter case. */
#pragma once

#include <stdbool.h>

/* From the best. */
typedef enum {
    MATCH_NAME,
    MATCH_START,
    MATCH_WORD_IN_NAME, /* the start of one */
    MATCH_IN_NAME,
    MATCH_WORD_IN_DESCRIPTION,
    MATCH_IN_DESCRIPTION,
    MATCH_NONE
} Match;

/* An empty query matches the start of every name. */
Match search_match(const char *query, const char *name, const char *description);
bool search_is_same(const char *one, const char *other);
