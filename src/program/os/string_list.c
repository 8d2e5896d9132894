/* A list of strings that owns them. */
#include "os/string_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool string_list_add(StringList *list, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *string = length < 0 ? NULL : malloc((size_t)length + 1);
    char **items = string ? realloc(list->items, (list->count + 2) * sizeof *items) : NULL;

    if (!items) {
        free(string);
        return false;
    }
    va_start(arguments, format);
    vsnprintf(string, (size_t)length + 1, format, arguments);
    va_end(arguments);
    items[list->count++] = string;
    items[list->count] = NULL;
    list->items = items;
    return true;
}

bool string_list_add_words(StringList *list, const char *text)
{
    const char *const separators = ", \t";

    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        const size_t length = strcspn(text, separators);

        if (!string_list_add(list, "%.*s", (int)length, text))
            return false;
        text += length;
    }
    return true;
}

void string_list_remove_last(StringList *list)
{
    free(list->items[--list->count]);
    list->items[list->count] = NULL;
}

bool string_list_contains(const StringList *list, const char *string)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcasecmp(list->items[i], string) == 0)
            return true;
    return false;
}

void string_list_free(StringList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (StringList){0};
}
