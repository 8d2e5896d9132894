/* Finding things by what the user types, in any letter case. */
#pragma once

#include <stdbool.h>

/* From the best. */
typedef enum {
    MATCH_NAME,
    MATCH_START,
    MATCH_IN_NAME,
    MATCH_WORD, /* the start of one in the description */
    MATCH_IN_DESCRIPTION,
    MATCH_NONE
} Match;

/* An empty query matches the start of every name. */
Match search_match(const char *query, const char *name, const char *description);
bool search_is_same(const char *one, const char *other);
