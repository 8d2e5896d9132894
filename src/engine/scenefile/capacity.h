/* Sizes the particle pools of emitters with `max = auto`, within the limit for a whole scene. */
#pragma once

#include "base/error.h"
#include "scene/defs.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* Sets the `max` of each such emitter, or fails if the scene needs too many particles.
 * `tile_holders` are the emitters that may have to hold a whole picture. */
bool capacity_share(SceneDef *scene, const Document *document, SectionSet tile_holders,
                    Error *error);

/* Numbers of particles, for a scene and its layers together. */
typedef struct {
    size_t needed; /* the least that the emitters' keys require */
    size_t held;   /* the room in the pools */
} Capacity;

Capacity capacity_of(const SceneDef *scene);

/* Multiplies the spare room in each pool by `share`. The pools of layers are not changed. */
void capacity_shrink(SceneDef *scene, double share);

/* Gives the automatic pools of a reloaded scene at least their old sizes, as far as the limit
 * allows. Otherwise lowering a rate would remove particles that are alive. */
void capacity_keep(SceneDef *scene, const SceneDef *old);
