/* Lays out the particles of a burst when a [link] section makes ropes or a cloth of them. */
#pragma once

#include "scene/defs.h"

/* The first chain or grid that joins the bursts of that emitter, or NULL. */
const LinkDef *link_of_bursts(const SceneDef *scene, size_t emitter);

/* Like link_of_bursts, but NULL unless the link also sets the particles' spawn positions. */
const LinkDef *link_that_lays_out(const SceneDef *scene, size_t emitter);

/* The spawn position of particle `number` of `count`, relative to the centre of the emitter's
 * area. */
Vec3 link_layout_offset(const LinkDef *link, const EmitterDef *emitter, Vec2 half_area,
                        size_t number, size_t count);
