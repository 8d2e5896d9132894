/* The n-body stage: mutual gravity among the particles of all emitters that one such force acts
 * on. */
#include "force/forces.h"
#include "sim/solvers.h"

#include <stdlib.h>

bool nbody_prepare(World *world)
{
    const SceneDef *def = world->def;
    SectionSet attracted = 0;

    for (size_t i = 0; i < def->force_count; i++)
        if (def->forces[i].type == FORCE_MUTUAL_GRAVITY)
            attracted |= def->forces[i].only;

    const size_t capacity = emitters_capacity(def, attracted);

    if (capacity == 0)
        return true;
    world->solvers.barnes_hut = barnes_hut_create(capacity);
    world->solvers.stars = malloc(capacity * sizeof(Star));
    return world->solvers.barnes_hut && world->solvers.stars;
}

static size_t gather(World *world, SectionSet emitters)
{
    size_t count = 0;

    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const Pool *pool = &world->emitters[e].pool;

        for (size_t i = 0; section_set_has(emitters, e) && i < pool->count; i++)
            world->solvers.stars[count++] =
                (Star){.at = {pool->x[i], pool->y[i]}, .mass = pool->mass[i]};
    }
    return count;
}

static void pull(const Field *field, Pool *pool, const Star *stars, Tick now)
{
    Batch batch;

    for (size_t first = 0; first < pool->count; first += BATCH_SIZE) {
        batch_init(&batch, pool, first);
        force_weigh(field, pool, first, now, &batch);
        for (size_t i = first; i < first + batch.count; i++) {
            const Vec2 kick = vec2_scale(stars[i].pull, batch.strength[i - first] * STEP_SECONDS);

            pool->vx[i] = within_top_speed(pool->vx[i] + kick.x);
            pool->vy[i] = within_top_speed(pool->vy[i] + kick.y);
        }
    }
}

static void attract(World *world, const Force *force)
{
    const Field field = force_field(world, force);
    const SectionSet only = force->def->only;
    const Star *stars = world->solvers.stars;

    barnes_hut_pull(world->solvers.barnes_hut, world->solvers.stars, gather(world, only),
                    force->def->core, &world->cancel);
    for (size_t e = 0; e < world->def->emitter_count && !world->cancel.requested; e++) {
        Emitter *emitter = &world->emitters[e];

        if (!section_set_has(only, e))
            continue;
        if (!emitter->def->pinned)
            pull(&field, &emitter->pool, stars, world_now(world));
        stars += emitter->pool.count;
    }
}

void nbody_step(World *world)
{
    for (size_t i = 0; world->solvers.barnes_hut && i < world->def->force_count; i++) {
        const Force *force = &world->forces[i];

        if (force->def->type == FORCE_MUTUAL_GRAVITY && force->level > 0 &&
            !world->cancel.requested)
            attract(world, force);
    }
}
