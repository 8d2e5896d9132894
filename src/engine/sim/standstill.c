/* Predicts how long a world is going to stay unchanged, so that the program can sleep. */
#include "sim/standstill.h"

#include "force/forces.h"
#include "sim/parts.h"
#include "state/pointer.h"

/* A formula that reads one of these variables changes over time. */
static const unsigned passing_time =
    USES_TIME | USES_BANDS | 1U << VARIABLE_AGE | 1U << VARIABLE_PROGRESS;

/* Units per second. A velocity is seldom exactly 0, because motion.c adds a tiny push to avoid
 * denormal numbers. */
static const float slowest_motion = 1e-7F;

bool emitter_stands_still(const Emitter *emitter)
{
    const Pool *pool = &emitter->pool;

    for (size_t i = 0; !emitter->def->pinned && i < pool->count; i++)
        if (fabsf(pool->vx[i]) + fabsf(pool->vy[i]) + (pool->vz ? fabsf(pool->vz[i]) : 0) >
            slowest_motion)
            return false;
    return true;
}

/* Whether the force's push on a particle at rest is going to stay the same. */
static bool is_steady(const World *world, const Force *force)
{
    const ForceDef *def = force->def;

    if (force->part.state != STATE_RUNNING)
        return force->level == 0;

    const Field field = force_field(world, force);

    return (def->type == FORCE_GRAVITY || def->type == FORCE_WIND || def->type == FORCE_BUOYANCY ||
            def->type == FORCE_DRAG || def->type == FORCE_QUADRATIC_DRAG) &&
           force_is_uniform(&field) && force->level == 1 && def->duration == 0 && def->gust == 0 &&
           !def->steer;
}

/* Steady forces that have not moved a particle yet never will. But they may press it against a
 * wall, and each such hit has its own chance of triggering `on_hit`. */
static bool may_be_disturbed(const World *world, const Emitter *emitter)
{
    for (size_t i = 0; i < world->def->force_count; i++)
        if (section_set_has(world->def->forces[i].only, emitter->part.index) &&
            (emitter->def->on_hit.count > 0 || !is_steady(world, &world->forces[i])))
            return true;
    return false;
}

static double emitter_standstill(const World *world, const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;
    int32_t ticks = INT32_MAX;

    if (pool->count > 0 && (!emitter_stands_still(emitter) || def->along.count > 0 ||
                            (!def->pinned && may_be_disturbed(world, emitter))))
        return 0;
    for (size_t i = 0; i < pool->count; i++)
        ticks = min_int(ticks, (int32_t)(pool->dies[i] - world_now(world)));

    const double next_spawn = def->rate > 0 ? 0 : emitter->next_burst;
    const double until_spawn =
        emitter->part.state == STATE_RUNNING ? next_spawn - emitter->part.age : (double)INFINITY;

    return fmin(until_spawn, (double)ticks / TICKS_PER_SECOND - def->shrink);
}

static double layer_standstill(const LayerState *layer, PlayMode mode)
{
    const float duration = layer->def->duration;
    const Place *at = &layer->def->at;

    if (layer->level == 0)
        return layer_wait(layer, mode);
    if (layer->level < 1 || layer->part.state != STATE_RUNNING || at->x.follows_pointer ||
        at->y.follows_pointer)
        return 0;
    return duration > 0 ? duration - layer->part.age : (double)INFINITY;
}

double world_standstill(const World *world)
{
    const SceneDef *def = world->def;
    double seconds = pointer_is_the_users(world) ? world->until_roaming : (double)INFINITY;

    if (world->finished)
        return INFINITY;
    if (def->formula_uses & passing_time || def->reads_pointer || def->link_count > 0)
        return 0;
    for (size_t i = 0; i < def->emitter_count && seconds > 0; i++)
        seconds = fmin(seconds, emitter_standstill(world, &world->emitters[i]));
    for (const Action *it = world->actions; it < world->actions + def->action_count; it++)
        seconds = fmin(fmin(seconds, it->until_effect), fmin(it->until_every, it->until_idle));
    for (size_t i = 0; i < def->obstacle_count; i++)
        if (world->obstacle_states[i].eased < 1 || world->obstacles[i].travel > 0)
            return 0;
    for (size_t i = 0; i < def->layer_count; i++)
        seconds = fmin(seconds, layer_standstill(&world->layers[i], world->mode));
    return fmax(seconds, 0);
}
