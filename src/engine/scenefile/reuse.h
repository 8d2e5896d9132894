/* The two ways in which a scene file says a thing once: `$NAME` and `like`. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* Replaces each `$NAME` in the values, and gives each section the entries that it inherits. */
bool reuse_expand(Document *document, Error *error);

/* The parameter that the text after a `$` names, and the bytes that it takes; else NULL. A name is
 * a whole word, so `$ab` is never `$a`, but it may end at a hyphen, as in `$width-0.1`. */
const Section *reuse_reference(const Document *document, const char *text, size_t *length);

/* The sections of that kind which others are like. */
SectionSet reuse_models(const Document *document, Kind kind);

/* False, with a warning, if the first `$NAME` that is left in a text is nearly a parameter's. */
bool reuse_check_spelling(const Document *document, const Entry *entry, Error *warning);

/* Puts the entry's place before the cause that the error holds, and returns false. The place names
 * the parameters in the value, and the section that inherits it. */
bool reuse_refuse(const Document *document, const Entry *entry, Error *error);

/* Likewise, with the column of `fault`, which is in the entry's value or NULL. */
bool reuse_refuse_at(const Document *document, const Entry *entry, const char *fault, Error *error);
