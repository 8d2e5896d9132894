/* What differs between two versions of a scene, and what that takes while it plays. */
#pragma once

#include "scene/defs.h"
#include "scenefile/keys.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t old_index; /* of the section of the same kind and name; NO_SECTION if it is new */
    bool changed;
    unsigned effects; /* of KeyEffect, for all its keys that differ */
} SectionDiff;

/* Sections are in the order of the new version. */
typedef struct {
    bool changed;
    bool in_place; /* the new values can be written over the old, and nothing allocated */
    SectionDiff emitters[MAX_SECTIONS], forces[MAX_SECTIONS], obstacles[MAX_SECTIONS],
        actions[MAX_SECTIONS], follows[MAX_SECTIONS];
} SceneDiff;

/* Values are compared, not their spelling. Pictures differ unless the two share them. */
SceneDiff scene_diff(const SceneDef *old, const SceneDef *def);
