/* Renames a section, both in its heading and in every value that refers to it. */
#pragma once

#include "scenefile/scene.h"

/* Whether a formula in the entry uses the section. Formulas can use [param] and [follow]
 * sections. */
bool renaming_formula_reads(const Document *document, const Entry *entry, const Section *section);

/* Returns the new scene, or NULL with an error. Fails if any value would change its meaning. */
Scene *renaming_apply(const Scene *scene, const Section *section, const char *name, Error *error);
