/* Where the particles of a burst are born when a link makes ropes or a cloth of them. */
#pragma once

#include "scene/defs.h"

/* The first chain or grid that joins that emitter's bursts, or NULL. */
const LinkDef *link_of_bursts(const SceneDef *scene, size_t emitter);

/* The same, but only if it places the emitter's particles in its area. */
const LinkDef *link_that_lays_out(const SceneDef *scene, size_t emitter);

/* From the middle of that area. */
Vec3 link_layout_offset(const LinkDef *link, const EmitterDef *emitter, Vec2 half_area,
                        size_t number, size_t count);
