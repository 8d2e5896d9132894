/* The edges of the screen, where particles bounce, wrap around or die. */
#pragma once

#include "state/state.h"

/* `gravity` is needed to compute a particle's speed at the moment when it met the wall. This does
 * not bounce colliding discs, liquids or links, because their solvers do that. */
void walls_step(World *world, Emitter *emitter, Vec2 gravity);

/* Whether the emitter's particles bounce when their rims touch, and not their centres. */
bool walls_meet_rim(const EmitterDef *def);

/* Kills a particle and marks it as hit, so that `on_hit` and `on_wall` run. */
void walls_kill(Pool *pool, size_t index, Tick now);

/* The walls that an emitter's particles bounce off, for a solver. `floor` is the floor's height. A
 * side without such a wall is infinite. */
static inline Bounds walls_bounds(const EmitterDef *def, const Space *space, float floor)
{
    const float side = def->sides == WALL_BOUNCE ? space->half_width : INFINITY;

    return (Bounds){{-side, def->floor == WALL_BOUNCE ? floor : -INFINITY},
                    {side, def->ceiling == WALL_BOUNCE ? space->half_height : INFINITY}};
}

/* The height of the floor for one particle. */
static inline float walls_floor(const Emitter *emitter, size_t index, float half_height)
{
    /* The size variate picks the height. Big particles look nearer, so they get the second value of
     * a range that is written far..near. */
    return half_height *
           varied_at(&emitter->def->floor_at, variate_share(emitter->pool.variate[index].size));
}
