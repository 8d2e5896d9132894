/* Compares two versions of a scene. */
#pragma once

#include "scene/change.h"

/* Compares values, not their spelling. Pictures count as changed unless both versions share the
 * same Pictures object. */
SceneDiff scene_diff(const SceneDef *old, const SceneDef *def);
