/* Computes the values that a scene leaves as `auto`, and checks the rules that involve several
 * keys. */
#pragma once

#include "base/error.h"
#include "scene/defs.h"
#include "scenefile/document.h"

#include <stdbool.h>

bool resolve_scene(SceneDef *scene, const Document *document, Error *error);

/* Checks `snap` and the keys that refer to pictures. Call this after the pictures are loaded. */
bool resolve_check_looks(const SceneDef *scene, const Document *document, Error *error);
