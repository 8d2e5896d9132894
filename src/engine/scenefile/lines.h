/* Reads the lines of a scene file into a document. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>
#include <stddef.h>

/* The document is to be freed whether this fails or not. */
bool lines_read(Document *document, const char *text, size_t length, Error *error);
