/* The collision stage: copies the particles of every emitter with `collide` to the collider, and
 * copies the results back. */
#include "sim/obstacle_step.h"
#include "sim/solvers.h"
#include "sim/walls.h"

#include <stdlib.h>

bool collision_prepare(World *world)
{
    size_t capacity = 0;

    for (size_t i = 0; i < world->def->emitter_count; i++)
        if (world->def->emitters[i].collide)
            capacity += world->def->emitters[i].max;
    if (capacity == 0)
        return true;
    world->solvers.collider = collider_create(capacity);
    world->solvers.bodies = malloc(capacity * sizeof(Body));
    return world->solvers.collider && world->solvers.bodies;
}

static Body body_of(const World *world, const Emitter *emitter, size_t i, ObstacleSet obstacles)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;
    const Tick now = world_now(world);
    const float floor =
        def->floor == WALL_BOUNCE ? walls_floor(emitter, i, world->space.half_height) : 0;
    const Bounds walls = walls_bounds(def, &world->space, floor);

    return (Body){
        .at = {pool->x[i], pool->y[i]},
        .velocity = vec2_scale((Vec2){pool->vx[i], pool->vy[i]}, def->pinned ? 0 : 1),
        .radius = emitter_radius(emitter, i, now) * emitter_shrinkage(emitter, i, now),
        .mass = def->pinned ? PINNED_MASS : pool->mass[i],
        .bounce = def->bounce,
        .friction = def->friction,
        .static_friction = def->static_friction,
        .obstacles = obstacles,
        .sticks = def->obstacles == WALL_KILL,
        .low = walls.low,
        .high = walls.high,
        .id = pool->traits[i].id,
    };
}

static void take_back(Emitter *emitter, const Body *bodies, Tick now)
{
    Pool *pool = &emitter->pool;

    for (size_t i = 0; i < pool->count; i++) {
        pool->traits[i].hit |= bodies[i].hit;
        if (bodies[i].stuck)
            walls_kill(pool, i, now);
        if (emitter->def->pinned)
            continue;
        pool->x[i] = bodies[i].at.x;
        pool->y[i] = bodies[i].at.y;
        pool->vx[i] = bodies[i].velocity.x;
        pool->vy[i] = bodies[i].velocity.y;
    }
}

void collision_step(World *world)
{
    size_t count = 0;

    if (!world->solvers.collider || world->cancel.requested)
        return;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const Emitter *emitter = &world->emitters[e];
        const ObstacleSet obstacles = obstacles_against(world, e);

        for (size_t i = 0; emitter->def->collide && i < emitter->pool.count; i++)
            world->solvers.bodies[count++] = body_of(world, emitter, i, obstacles);
    }
    collider_step(world->solvers.collider, world->solvers.bodies, count, STEP_SECONDS,
                  &world->cancel);
    count = 0;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Emitter *emitter = &world->emitters[e];

        if (emitter->def->collide) {
            take_back(emitter, world->solvers.bodies + count, world_now(world));
            count += emitter->pool.count;
        }
    }
}
