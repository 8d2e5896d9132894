/* Which of a scene's emitters are liquid. */
#pragma once

#include "scene/defs.h"

/* Whether the force, while it runs, makes that emitter's particles a liquid. */
static inline bool liquid_includes(const ForceDef *force, const SceneDef *scene, size_t index)
{
    return force->type == FORCE_LIQUID && section_set_has(force->only, index) &&
           !scene->emitters[index].pinned && !scene->emitters[index].collide;
}

/* The first force that makes the emitter's particles a liquid, or NULL. */
static inline const ForceDef *liquid_force_of(const SceneDef *scene, size_t index)
{
    for (size_t i = 0; i < scene->force_count; i++)
        if (liquid_includes(&scene->forces[i], scene, index))
            return &scene->forces[i];
    return NULL;
}
