/* Whether a key has any effect, given what the rest of its section says. */
#pragma once

#include "scene/defs.h"
#include "scenefile/document.h"

#include <stdbool.h>

bool relevance_holds(const SceneDef *scene, const Section *section, Relevance relevance);
