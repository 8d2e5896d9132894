/* Fills the fields of a definition from its section's values and the defaults. */
#pragma once

#include "base/error.h"
#include "scenefile/braces.h"
#include "scenefile/document.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

/* `def` is the zeroed struct for that kind of section. A field that is `auto` stays zero. */
bool fields_read_keeping(const Document *document, const Section *section, void *def,
                         FormulaStore *store, Error *error);

/* Likewise, for a caller that has no use for the formulas. */
bool fields_read(const Document *document, const Section *section, void *def, Error *error);

/* The key's entry, or NULL if the section leaves it out or says `auto`. */
const Entry *fields_given(const Document *document, const Section *section, const char *key);

/* Finds the numbers, colours and sections' names in a value, as far as it is good. */
void fields_find_tokens(const Document *document, const Key *key, const char *value,
                        Tokens *tokens);

/* The struct for a section; a picture and a parameter have none. */
void *fields_def(SceneDef *scene, const Section *section);
