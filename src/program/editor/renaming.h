/* Gives a section another name, in its heading and wherever a value names it. */
#pragma once

#include "scenefile/scene.h"

/* Whether a formula in the entry reads the section, as a parameter or a [follow] can be read. */
bool renaming_formula_reads(const Document *document, const Entry *entry, const Section *section);

/* The new scene, or NULL and an error. It is refused if a value would change its meaning. */
Scene *renaming_apply(const Scene *scene, const Section *section, const char *name, Error *error);
