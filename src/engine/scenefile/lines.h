/* Reads the lines of a scene file into a document. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>
#include <stddef.h>

/* Offsets into what follows a key's `=`. */
typedef struct {
    size_t start, end;  /* of the value, inside any quotes */
    size_t written_end; /* past any closing quote */
    size_t comment;     /* the end of the line, if there is none */
} ValueBounds;

/* Separates a value from its quotes and from the comment after it. `text` is the rest of the line
 * after the `=`, without leading whitespace. */
ValueBounds lines_split_value(const Key *key, const char *text);

/* Call document_free afterwards, even if this fails. */
bool lines_read(Document *document, const char *text, size_t length, Error *error);
