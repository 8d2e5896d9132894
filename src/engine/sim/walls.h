/* The edges of the screen, where particles bounce, wrap round or die. */
#pragma once

#include "sim/state.h"

/* `gravity` is needed to work out how fast a particle was going when it met the wall.
 * Particles that collide are bounced by collision_step instead, and likewise liquids and links. */
void walls_step(World *world, Emitter *emitter, Vec2 gravity);

/* Whether its particles bounce as their rims touch, rather than their centres. */
bool walls_meet_rim(const EmitterDef *def);

/* Ends a particle's life as a hit, so that `on_hit` and `on_wall` follow. */
void walls_kill(Pool *pool, size_t index, Tick now);

static inline float walls_floor(const Emitter *emitter, size_t index, float half_height)
{
    /* The biggest are the nearest, so theirs is the far end of a range written far..near. */
    return half_height *
           varied_at(&emitter->def->floor_at, variate_share(emitter->pool.variate[index].size));
}
