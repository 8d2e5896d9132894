/* Particle events, which trigger other emitters. Each pass visits only the pool slots that were
 * filled when the pass began, and an emitter emits at most its pool's capacity in one step. So a
 * chain of events that triggers itself costs no more than its pools can hold. */
#include "emit/events.h"

#include "emit/emit.h"
#include "state/space.h"

enum { WORK_PER_TRIGGER = 60 };

static Emitter *pick_emitter(World *world, SectionSet choices)
{
    /* Counting bits is a function call on many processors, and there is usually only one choice. */
    const int count = (choices & (choices - 1)) ? __builtin_popcountll(choices) : choices != 0;

    for (size_t skipped = random_index(&world->random, (size_t)count); skipped > 0; skipped--)
        choices &= choices - 1;
    return choices ? &world->emitters[__builtin_ctzll(choices)] : NULL;
}

static bool by_chance(World *world, float chance)
{
    return chance >= 1 || random_share(&world->random) < chance;
}

static bool may_trigger(World *world)
{
    return cancel_allows(&world->cancel, WORK_PER_TRIGGER);
}

static void trigger(World *world, const Emitter *emitter, size_t index, const Triggers *triggers)
{
    const Parent parent = {emitter, index, pool_get(&emitter->pool, index)};

    for (size_t i = 0; i < triggers->count && may_trigger(world); i++) {
        Emitter *child = pick_emitter(world, triggers->items[i].emitters);

        if (child && by_chance(world, triggers->items[i].chance))
            emit_children(world, child, &parent, 0);
    }
}

/* Triggers the child at the child's rate, each time from where the parent was at that moment. */
static void emit_along(World *world, const Emitter *emitter, size_t index, Emitter *child,
                       float chance)
{
    const double rate = child->def->rate > 0 ? child->def->rate : TICKS_PER_SECOND;
    const Tick age = world_now(world) - emitter->pool.spawned[index];
    const double due = rate * age / TICKS_PER_SECOND;
    const int64_t first = (int64_t)(rate * (age - 1.0) / TICKS_PER_SECOND) + 1;

    if (age == 0)
        return;
    for (int64_t n = first; n <= (int64_t)due && child->spawns_left > 0 && may_trigger(world);
         n++) {
        if (!by_chance(world, chance))
            continue;

        const Parent parent = {emitter, index, pool_get(&emitter->pool, index)};

        emit_children(world, child, &parent, (float)((due - (double)n) / rate));
    }
}

/* Triggers the child in each box of the child's `snap` grid that the parent has just entered. */
static void emit_by_cells(World *world, const Emitter *emitter, size_t index, Emitter *child,
                          float chance)
{
    const Pool *pool = &emitter->pool;

    if (emitter->def->pinned || pool->spawned[index] == world_now(world))
        return;

    const SnapPath path =
        snap_path(&world->space, child->def->snap, vec3_flat(pool_place(pool, index)),
                  vec3_flat(pool_velocity(pool, index)));

    if (path.count == 0)
        return;

    const Vec2 way = vec2_subtract(path.to, path.from);
    Parent parent = {emitter, index, pool_get(pool, index)};

    for (size_t n = 1; n <= path.count && child->spawns_left > 0 && may_trigger(world); n++) {
        parent.particle.at = vec2_add(path.from, vec2_scale(way, (float)n / (float)path.count));
        if (by_chance(world, chance))
            emit_children(world, child, &parent, 0);
    }
}

static void run_along(World *world, const Emitter *emitter)
{
    const Triggers *along = &emitter->def->along;

    for (size_t item = 0; item < along->count; item++) {
        for (size_t i = 0, count = emitter->pool.count; i < count && may_trigger(world); i++) {
            Emitter *child = pick_emitter(world, along->items[item].emitters);

            if (child && snap_is_set(child->def->snap))
                emit_by_cells(world, emitter, i, child, along->items[item].chance);
            else if (child)
                emit_along(world, emitter, i, child, along->items[item].chance);
        }
    }
}

static void run_hits(World *world, Emitter *emitter)
{
    for (size_t i = 0, count = emitter->pool.count; i < count; i++) {
        if (emitter->pool.traits[i].hit) {
            emitter->pool.traits[i].hit = false;
            trigger(world, emitter, i, &emitter->def->on_hit);
        }
    }
}

static const Triggers *triggers_at_death(const EmitterDef *def, const Traits *traits)
{
    if (traits->killed)
        return &def->on_kill;
    return traits->killed_by_wall ? &def->on_wall : &def->on_death;
}

static void run_deaths(World *world, const Emitter *emitter)
{
    const Pool *pool = &emitter->pool;
    const size_t count = pool->count;
    const Tick now = world_now(world);

    for (size_t i = pool_next_dead(pool, 0, now); i < count; i = pool_next_dead(pool, i + 1, now))
        trigger(world, emitter, i, triggers_at_death(emitter->def, &pool->traits[i]));
}

static void run_events(World *world, Emitter *emitter)
{
    const EmitterDef *def = emitter->def;

    run_along(world, emitter);
    if (def->on_hit.count > 0)
        run_hits(world, emitter);
    if (def->on_death.count > 0 || def->on_kill.count > 0 || def->on_wall.count > 0)
        run_deaths(world, emitter);
    pool_remove_dead(&emitter->pool, world_now(world));
}

static void run_spawn_events(World *world, Emitter *emitter)
{
    if (emitter->def->on_birth.count == 0)
        return;
    for (size_t i = 0, count = emitter->pool.count; i < count; i++) {
        if (emitter->pool.traits[i].is_new) {
            emitter->pool.traits[i].is_new = false;
            trigger(world, emitter, i, &emitter->def->on_birth);
        }
    }
}

void events_step(World *world)
{
    for (size_t i = 0; i < world->def->emitter_count; i++)
        run_events(world, &world->emitters[i]);
}

void events_run_spawns(World *world)
{
    for (size_t i = 0; i < world->def->emitter_count; i++)
        run_spawn_events(world, &world->emitters[i]);
}
