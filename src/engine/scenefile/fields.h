/* Parses a section's values into its definition struct, and fills in the defaults. */
#pragma once

#include "base/error.h"
#include "scenefile/braces.h"
#include "scenefile/document.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

/* `def` is the zeroed struct for that kind of section. A field that is `auto` stays zero. Formulas
 * go into `store`. */
bool fields_read_keeping(const Document *document, const Section *section, void *def,
                         FormulaStore *store, Error *error);

/* Like fields_read_keeping, but discards the formulas. */
bool fields_read(const Document *document, const Section *section, void *def, Error *error);

/* Returns the key's entry, or NULL if the key is absent or is `auto`. */
const Entry *fields_given(const Document *document, const Section *section, const char *key);

/* Lists the numbers, colours and section names in a value, up to the first error. */
void fields_find_tokens(const Document *document, const Key *key, const char *value,
                        Tokens *tokens);

/* Returns the definition struct of a section, or NULL for a picture or a parameter. */
void *fields_def(SceneDef *scene, const Section *section);
