/* Expands the two ways to avoid repetition in a scene file: `$NAME` parameters and `like`. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* Replaces each `$NAME` in the values, and gives each section the entries that it inherits. */
bool reuse_expand(Document *document, Error *error);

/* `text` is what follows a `$`. Returns the parameter that it names, or NULL, and sets `length` to
 * the bytes used. A name is a whole word, so `$ab` is never `$a`. However, a name can end at a
 * hyphen, as in `$width-0.1`. */
const Section *reuse_reference(const Document *document, const char *text, size_t *length);

/* Returns the sections of that kind that other sections name in `like`. */
SectionSet reuse_models(const Document *document, Kind kind);

/* Returns false, with a warning, if the first unreplaced `$NAME` in a text looks like a misspelt
 * parameter. */
bool reuse_check_spelling(const Document *document, const Entry *entry, Error *warning);

/* Prefixes the error with the entry's location, and returns false. The location also names the
 * parameters that the value uses, and the section that inherits the entry. */
bool reuse_refuse(const Document *document, const Entry *entry, Error *error);

/* Like reuse_refuse, but also gives the column of `error_at`, which points into the entry's value
 * or is NULL. */
bool reuse_refuse_at(const Document *document, const Entry *entry, const char *error_at,
                     Error *error);
