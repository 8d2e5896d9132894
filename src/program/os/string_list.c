/* A list of strings that owns them. */
#include "os/string_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

bool words_add(Words *words, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *word = length < 0 ? NULL : malloc((size_t)length + 1);
    char **items = word ? realloc(words->items, (words->count + 2) * sizeof *items) : NULL;

    if (!items) {
        free(word);
        return false;
    }
    va_start(arguments, format);
    vsnprintf(word, (size_t)length + 1, format, arguments);
    va_end(arguments);
    items[words->count++] = word;
    items[words->count] = NULL;
    words->items = items;
    return true;
}

bool words_contain(const Words *words, const char *word)
{
    for (size_t i = 0; i < words->count; i++)
        if (strcasecmp(words->items[i], word) == 0)
            return true;
    return false;
}

void words_free(Words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (Words){0};
}
