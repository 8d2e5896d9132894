/* Decides whether a key has any effect, given the other keys of its section. */
#pragma once

#include "scene/defs.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* `relevance` is the condition in Key.relevance. */
bool relevance_holds(const SceneDef *scene, const Section *section, const char *relevance);

/* Whether the section's `at` is a position on the screen, and not an offset from a parent
 * particle. */
bool relevance_has_place(const SceneDef *scene, const Section *section);
