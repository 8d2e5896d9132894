/* A list of strings that owns them. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct {
    size_t count;
    char **items; /* ends in NULL, or is NULL while empty */
} StringList;

/* Adds the formatted string; false if memory runs out. */
PRINTF_LIKE(2) bool string_list_add(StringList *list, const char *format, ...);

/* Adds each word between commas and blanks; false if memory runs out. */
bool string_list_add_words(StringList *list, const char *text);

/* The list must not be empty. */
void string_list_remove_last(StringList *list);

/* Ignores letter case. */
bool string_list_contains(const StringList *list, const char *string);

/* Leaves the list empty and ready for reuse. */
void string_list_free(StringList *list);
