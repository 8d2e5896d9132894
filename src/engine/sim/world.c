/* A scene in motion: its parts, and the order of a step. */
#include "sim/world.h"

#include "sim/actions.h"
#include "sim/collision_step.h"
#include "sim/emit.h"
#include "sim/events.h"
#include "sim/forces.h"
#include "sim/motion.h"
#include "sim/nbody_step.h"
#include "sim/pointer.h"

#include <stdlib.h>
#include <string.h>

/* For the passes that look at every particle, even at one that is pinned. */
enum { WORK_PER_PARTICLE = 2 };

static bool create_parts(World *world)
{
    const SceneDef *def = world->def;

    world->emitters = calloc(def->emitter_count + 1, sizeof(Emitter));
    world->forces = calloc(def->force_count + 1, sizeof(Force));
    world->actions = calloc(def->action_count + 1, sizeof(Action));
    if (!world->emitters || !world->forces || !world->actions)
        return false;

    for (size_t i = 0; i < def->emitter_count; i++) {
        Emitter *emitter = &world->emitters[i];

        emitter->def = &def->emitters[i];
        /* Particles that cover each other would flicker if they changed places. */
        if (!pool_init(&emitter->pool, emitter->def->max, emitter->def->blend == BLEND_ALPHA) ||
            !curve_table_init(&emitter->radius, &emitter->def->radius))
            return false;
    }
    for (size_t i = 0; i < def->force_count; i++) {
        world->forces[i].def = &def->forces[i];
        if (!curve_table_init(&world->forces[i].strength, &def->forces[i].strength))
            return false;
    }
    for (size_t i = 0; i < def->action_count; i++)
        world->actions[i].def = &def->actions[i];
    return collision_prepare(world) && nbody_prepare(world);
}

World *world_create(const SceneDef *def)
{
    World *world = malloc(sizeof *world);

    if (!world)
        return NULL;
    *world = (World){.def = def, .amount = 1};
    if (!create_parts(world)) {
        world_free(world);
        return NULL;
    }
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    for (size_t i = 0; world->emitters && i < world->def->emitter_count; i++) {
        pool_free(&world->emitters[i].pool);
        curve_table_free(&world->emitters[i].radius);
    }
    for (size_t i = 0; world->forces && i < world->def->force_count; i++)
        curve_table_free(&world->forces[i].strength);
    collider_free(world->collider);
    barnes_hut_free(world->barnes_hut);
    free(world->bodies);
    free(world->stars);
    free(world->emitters);
    free(world->forces);
    free(world->actions);
    free(world);
}

static bool spans_the_width(const EmitterDef *def)
{
    return def->area.width.share != 0 || def->at.x.low.share != 0 || def->at.x.high.share != 0;
}

void world_resize(World *world, size_t cols, size_t rows, float cell_aspect)
{
    const float old_half_width = world->space.half_width;

    space_resize(&world->space, cols, rows, cell_aspect);
    if (old_half_width == 0 || old_half_width == world->space.half_width)
        return;

    /* What was placed by a share of the width keeps that share: snow still fills the screen. */
    const float stretch = world->space.half_width / old_half_width;

    world->space.pointer.x *= stretch;
    world->pointer_goal.x *= stretch;
    for (size_t i = 0; i < world->def->force_count; i++)
        world->forces[i].placement.to.x *= stretch;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Emitter *emitter = &world->emitters[e];
        const bool spans = spans_the_width(emitter->def);

        emitter->placement.to.x *= stretch;
        if (spans || emitter->placement.moved)
            emitter->last_origin.x *= stretch;
        if (!spans)
            continue;
        for (size_t i = 0; i < emitter->pool.count; i++) {
            emitter->pool.x[i] *= stretch;
            emitter->pool.traits[i].home.x *= stretch;
        }
    }
}

/* Everything that comes of time passing, but motion. */
static void start_what_is_due(World *world, double seconds)
{
    actions_run(world, seconds);
    for (size_t i = 0; i < world->def->emitter_count; i++)
        emit_due(world, &world->emitters[i], seconds);
    for (size_t i = 0; i < world->def->emitter_count; i++)
        events_run_births(world, &world->emitters[i]);
    for (size_t i = 0; i < world->def->emitter_count; i++) {
        Emitter *emitter = &world->emitters[i];

        pool_settle(&emitter->pool);
        emitter->births_left = emitter->pool.capacity;
    }
}

void world_restart(World *world, uint64_t seed)
{
    world->random = (Random){seed};
    world->steps = 0;
    world->next_id = random_bits(&world->random);
    pointer_restart(world);
    if (world->collider)
        collider_reset(world->collider);
    for (size_t i = 0; i < world->def->emitter_count; i++)
        emit_reset(world, &world->emitters[i]);
    for (size_t i = 0; i < world->def->force_count; i++)
        force_reset(&world->forces[i], &world->random);
    actions_reset(world);
    start_what_is_due(world, 0);
}

void world_step(World *world)
{
    const size_t emitter_count = world->def->emitter_count;

    world->steps++;
    pointer_step(world);
    for (size_t i = 0; i < world->def->force_count; i++)
        force_step(&world->forces[i]);
    nbody_step(world);
    for (size_t i = 0; i < emitter_count; i++)
        motion_step(world, i);
    collision_step(world);
    for (size_t i = 0; i < emitter_count; i++)
        events_run(world, &world->emitters[i]);
    start_what_is_due(world, 1.0 / TICKS_PER_SECOND);
    cancel_allows(&world->cancel, WORK_PER_PARTICLE * world_particle_count(world));
}

static const Emitter *emitter_named_like(const World *world, const Emitter *emitter)
{
    for (size_t i = 0; i < world->def->emitter_count; i++)
        if (strcmp(world->emitters[i].def->name, emitter->def->name) == 0)
            return &world->emitters[i];
    return NULL;
}

/* It has had its first burst, or is waiting out the delay before its only one. */
static bool starts_afresh(const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;

    return emitter->pool.count > 0 ||
           (emitter->running && def->rate == 0 && varied_bounds(&def->repeat).high == 0);
}

void world_adopt(World *world, const World *old)
{
    world_set_steps(world, old->steps);
    world->space.pointer = old->space.pointer;
    world->pointer_goal = old->pointer_goal;
    world->user_stays = old->user_stays;
    world->roam_phase = old->roam_phase;
    world->next_id = old->next_id;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Emitter *emitter = &world->emitters[e];
        const Emitter *before = emitter_named_like(old, emitter);

        if (!before || starts_afresh(emitter))
            continue;
        for (size_t i = 0; i < before->pool.count; i++) {
            const Particle particle = pool_get(&before->pool, i);

            if (particle.traits.picture == NO_PICTURE)
                pool_spawn(&emitter->pool, &particle);
        }
        pool_settle(&emitter->pool);
    }
}

void world_set_steps(World *world, uint64_t steps)
{
    const Tick shift = (Tick)(steps - world->steps);

    world->steps = steps;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Pool *pool = &world->emitters[e].pool;

        for (size_t i = 0; i < pool->count; i++) {
            pool->born[i] += shift;
            pool->dies[i] += shift;
        }
    }
}

void world_act(World *world, When when, bool backward)
{
    pointer_claim(world);
    actions_cause(world, when, backward);
    start_what_is_due(world, 0);
}

size_t world_particle_count(const World *world)
{
    size_t count = 0;

    for (size_t i = 0; i < world->def->emitter_count; i++)
        count += world->emitters[i].pool.count;
    return count;
}
