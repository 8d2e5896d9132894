/* Creates, resizes and restarts a World. world_step gives the order of the stages in a step. */
#include "sim/world.h"

#include "emit/emit.h"
#include "emit/events.h"
#include "emit/spawn_queue.h"
#include "sim/actions.h"
#include "sim/facing.h"
#include "sim/motion.h"
#include "sim/obstacle_step.h"
#include "sim/parts.h"
#include "sim/scent_step.h"
#include "sim/solvers.h"
#include "state/formulas.h"
#include "state/pointer.h"

#include <stdlib.h>

/* The cost of the passes that visit every particle, even a pinned one. */
enum { WORK_PER_PARTICLE = 2 };

World *world_create(const SceneDef *def)
{
    World *world = malloc(sizeof *world);

    if (!world)
        return NULL;
    *world = (World){.def = def, .amount = 1, .mode = PLAY_REPEAT};
    if (!parts_create(world) || !collision_prepare(world) || !nbody_prepare(world) ||
        !formulas_prepare(world) || !spawn_queue_prepare(world) || !liquid_prepare(world) ||
        !flock_prepare(world) || !link_prepare(world) || !scent_prepare(world)) {
        world_free(world);
        return NULL;
    }
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    parts_free(world);
    collider_free(world->solvers.collider);
    barnes_hut_free(world->solvers.barnes_hut);
    liquids_free(world->solvers.liquids);
    spawn_queue_free(world->solvers.spawn_queue);
    flocks_free(world->solvers.flocks);
    scents_free(world->solvers.scents);
    links_free(world->solvers.links);
    free(world->solvers.formulas);
    free(world->solvers.bodies);
    free(world->solvers.stars);
    free(world);
}

/* The height in units changes only on a screen shorter than `min_rows`. This shifts the particles
 * with their emitter, so that what stood on the bottom edge stays on it. */
static void shift_for_height(Emitter *emitter, float growth)
{
    const Coordinate *y = &emitter->def->at.y;
    const float shift =
        emitter->part.placement.moved ? 0 : (y->low.share + y->high.share) / 2 * growth;

    emitter->last_origin.y += shift;
    for (size_t i = 0; shift != 0 && i < emitter->pool.count; i++) {
        emitter->pool.y[i] += shift;
        emitter->pool.traits[i].home.y += shift;
    }
}

void world_resize(World *world, size_t cols, size_t rows, float cell_aspect)
{
    const float old_half_width = world->space.half_width;
    const float old_half_height = world->space.half_height;

    space_resize(&world->space, cols, rows, cell_aspect, world->def->min_rows);
    for (size_t e = 0; old_half_height > 0 && e < world->def->emitter_count; e++)
        shift_for_height(&world->emitters[e], 2 * (world->space.half_height - old_half_height));
    if (old_half_width == 0 || old_half_width == world->space.half_width)
        return;

    /* Positions that were given as a fraction of the width keep that fraction, so that snow still
     * fills the screen. */
    const float stretch = world->space.half_width / old_half_width;

    world->space.pointer.x *= stretch;
    world->pointer_goal.x *= stretch;
    for (size_t i = 0; i < world->parts.count; i++)
        world->parts.items[i]->placement.to.x *= stretch;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Emitter *emitter = &world->emitters[e];
        const bool spans = emitter_def_spans_the_width(emitter->def);

        if (spans || emitter->part.placement.moved)
            emitter->last_origin.x *= stretch;
        if (!spans)
            continue;
        for (size_t i = 0; i < emitter->pool.count; i++) {
            emitter->pool.x[i] *= stretch;
            emitter->pool.traits[i].home.x *= stretch;
        }
    }
    links_update(world);
}

static void finish_spawning(World *world)
{
    events_run_spawns(world);
    for (size_t i = 0; i < world->def->emitter_count; i++)
        emit_end_step(&world->emitters[i]);
    links_update(world);
}

/* The stages that depend on time but not on motion: actions, layer fades and emission. */
static void start_what_is_due(World *world, double seconds)
{
    actions_run(world, seconds);
    parts_fade_layers(world, seconds);
    for (size_t i = 0; i < world->def->emitter_count; i++)
        emit_due(world, &world->emitters[i], seconds);
    finish_spawning(world);
}

void world_rewind(World *world, uint64_t seed)
{
    world->random = (Random){seed};
    world->steps = 0;
    world->next_id = random_bits(&world->random);
    pointer_restart(world);
}

void world_reset(World *world, uint64_t seed)
{
    world_rewind(world, seed);
    world->finished = false;
    formulas_forget(world);
    world->is_driven = false;
    scent_restart(world);
    if (world->solvers.collider)
        collider_reset(world->solvers.collider);
    for (size_t i = 0; i < world->parts.count; i++)
        part_reset(world, world->parts.items[i]);
    obstacles_rebuild(world);
}

void world_restart(World *world, uint64_t seed)
{
    world_reset(world, seed);
    actions_trigger(world, when_starting(world->picture_count > 0), false);
    start_what_is_due(world, 0);
}

void world_step(World *world)
{
    if (world->finished)
        return;
    world->steps++;
    pointer_step(world);
    parts_step(world);
    obstacles_step(world);
    link_begin_step(world);
    nbody_step(world);
    flock_step(world);
    scent_step(world);
    motion_step(world);
    link_step(world);
    liquid_step(world);
    collision_step(world);
    link_end_step(world);
    facing_step(world);
    formulas_set_looks(world);
    events_step(world);
    start_what_is_due(world, 1.0 / TICKS_PER_SECOND);
    cancel_allows(&world->cancel, WORK_PER_PARTICLE * world_particle_count(world));
}

void world_set_steps(World *world, uint64_t steps)
{
    const Tick shift = (Tick)(steps - world->steps);

    world->steps = steps;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Pool *pool = &world->emitters[e].pool;

        for (size_t i = 0; i < pool->count; i++) {
            pool->spawned[i] += shift;
            pool->dies[i] += shift;
        }
    }
}

void world_act(World *world, When when, bool backward)
{
    if (world->finished)
        return;
    if (!((unsigned)when & WHEN_FOLLOWING))
        pointer_claim(world);
    actions_trigger(world, when, backward);
    start_what_is_due(world, 0);
}

size_t world_particle_count(const World *world)
{
    size_t count = 0;

    for (size_t i = 0; i < world->def->emitter_count; i++)
        count += world->emitters[i].pool.count;
    return count;
}

bool world_has_ended(const World *world)
{
    if (world->finished || world->mode == PLAY_REPEAT)
        return world->finished;
    for (size_t i = 0; i < world->def->emitter_count; i++)
        if (world->emitters[i].pool.count > 0 || emit_has_more(&world->emitters[i]))
            return false;
    return !actions_are_pending(world);
}

static void kill_holders(Pool *pool, size_t picture, TileRun gone, Tick now)
{
    for (size_t i = 0; i < pool->count; i++) {
        const Traits *traits = &pool->traits[i];

        if (traits->picture == picture && tile_run_has(gone, traits->tile))
            pool_kill(pool, i, now);
    }
}

/* An emitter with a rate is left out. It picks tiles at random, so it reaches the new tiles without
 * help. */
static bool has_emitted_picture(const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;

    return def->emit_from == FROM_PICTURE && def->rate == 0 && def->parts == 0 &&
           emitter->part.state != STATE_STOPPED && emitter->next_burst > 0;
}

void world_change_tiles(World *world, size_t picture, const TileChange *change)
{
    if (world->finished)
        return;
    for (size_t e = 0; e < world->def->emitter_count; e++)
        for (size_t i = 0; i < change->count; i++)
            kill_holders(&world->emitters[e].pool, picture, change->removed[i], world_now(world));
    if (picture != world->picture)
        return;
    obstacles_rebuild(world);
    for (size_t e = 0; e < world->def->emitter_count; e++)
        for (size_t i = 0; has_emitted_picture(&world->emitters[e]) && i < change->count; i++)
            emit_tiles(world, &world->emitters[e], change->added[i]);
    finish_spawning(world);
}
