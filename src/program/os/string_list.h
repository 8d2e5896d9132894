/* A list of strings that owns them. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct {
    size_t count;
    char **items; /* ends in NULL, or is NULL while empty */
} Words;

/* Adds the formatted word; false if memory runs out. */
PRINTF_LIKE(2) bool words_add(Words *words, const char *format, ...);

/* In any letter case. */
bool words_contain(const Words *words, const char *word);

/* Leaves it empty and ready for use. */
void words_free(Words *words);
