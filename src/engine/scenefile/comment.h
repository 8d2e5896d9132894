/* Tells a value from its quotes and from the comment after it. */
#pragma once

#include "scenefile/keys.h"

#include <stddef.h>

/* Offsets into what follows a key's `=`. */
typedef struct {
    size_t start, end;  /* of the value, inside any quotes */
    size_t written_end; /* past any closing quote */
    size_t comment;     /* the end of the line, if there is none */
} ValueBounds;

/* `text` runs from the first byte after the `=` that is no blank to the end of the line. */
ValueBounds comment_split(const Key *key, const char *text);
