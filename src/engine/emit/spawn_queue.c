/* Evaluates an emitter's formulas for new particles, a batch at a time. */
#include "emit/spawn_queue.h"

#include "force/formula_force.h"
#include "state/formulas.h"

#include <stdlib.h>
#include <string.h>

/* A formula counts as discontinuous if its changes over the two halves of a step differ by more
 * than this plus the smaller change. */
static const float sharpest_bend = 0.1F;

/* The queue is empty between one group of particles and the next. */
struct SpawnQueue {
    Pool pool;
    Launch launches[BATCH_SIZE];
    const SpawnContext *context; /* `context` and `batch` are valid only during a flush */
    FormulaBatch batch;
};

bool spawn_queue_prepare(World *world)
{
    if (!world->solvers.formulas)
        return true;

    SpawnQueue *queue = world->solvers.spawn_queue = calloc(1, sizeof *queue);

    return queue && pool_init(&queue->pool, BATCH_SIZE,
                              POOL_NUMBERS | (world->def->has_depth ? POOL_DEPTH : 0));
}

void spawn_queue_free(SpawnQueue *queue)
{
    if (queue)
        pool_free(&queue->pool);
    free(queue);
}

static const Formula *formula_for(const SpawnQueue *queue, ParticleNumber number)
{
    return queue->context->emitter->def->formulas[number];
}

/* Interpolates a formula's value `ago` seconds before the end of the step, on the parabola through
 * its values at the start, the middle and the end. */
static float value_ago(float start, float middle, float end, float ago)
{
    const float halves = clamp(ago * 2 * TICKS_PER_SECOND, 0, 2);
    const float early = middle - start, late = end - middle;

    if (!(fabsf(late - early) <= sharpest_bend + at_most(fabsf(early), fabsf(late))))
        return end;
    return end - halves * late + halves * (halves - 1) / 2 * (late - early);
}

/* Evaluates a formula for each particle at the moment within the step when it was spawned, so that
 * a stream does not form clumps. The values are 0 if the key has no formula. */
static void run_at_spawn(SpawnQueue *queue, ParticleNumber number, float *values)
{
    const Formula *formula = formula_for(queue, number);
    const size_t count = queue->pool.count;

    if (!formula) {
        memset(values, 0, count * sizeof *values);
        return;
    }
    formula_batch_run(&queue->batch, formula, 0, values);
    if (formula_uses(formula) & USES_TIME && queue->launches[0].ago > 0) {
        float starts[BATCH_SIZE], middles[BATCH_SIZE];

        formula_batch_run(&queue->batch, formula, -1, starts);
        formula_batch_run(&queue->batch, formula, -0.5F, middles);
        for (size_t i = 0; i < count; i++)
            values[i] = value_ago(starts[i], middles[i], values[i], queue->launches[i].ago);
    }
    if (number > PARTICLE_Z)
        keep_in_range(number, values, count);
}

/* Evaluates the formulas from `first` to `last`. None of them sees the result of another. Returns
 * false if none of those keys has a formula. */
static bool run_together(SpawnQueue *queue, ParticleNumber first, ParticleNumber last,
                         float values[][BATCH_SIZE])
{
    bool any = false;

    for (ParticleNumber number = first; number <= last; number++) {
        run_at_spawn(queue, number, values[number - first]);
        any |= formula_for(queue, number) != NULL;
    }
    return any;
}

static void launch_again(SpawnQueue *queue, size_t index)
{
    Particle particle = pool_get(&queue->pool, index);

    launch_apply(queue->context, &queue->launches[index], &particle);
    pool_set(&queue->pool, index, &particle);
}

static void add_place(SpawnQueue *queue)
{
    float values[3][BATCH_SIZE];

    if (!run_together(queue, PARTICLE_X, PARTICLE_Z, values))
        return;
    for (size_t i = 0; i < queue->pool.count; i++) {
        const Vec3 shift = {values[0][i], values[1][i], values[2][i]};
        Launch *launch = &queue->launches[i];

        if (vec3_dot(shift, shift) <= FARTHEST_PLACE * FARTHEST_PLACE &&
            vec3_dot(launch->at, launch->at) <= FARTHEST_PLACE * FARTHEST_PLACE) {
            launch->at = vec3_add(launch->at, shift);
            launch->offset = vec3_add(launch->offset, shift);
            launch_again(queue, i);
        } else {
            queue->pool.traits[i].killed = true;
        }
    }
}

static void aim(SpawnQueue *queue)
{
    float values[2][BATCH_SIZE];

    if (!run_together(queue, PARTICLE_DIRECTION, PARTICLE_SPEED, values))
        return;
    for (size_t i = 0; i < queue->pool.count; i++) {
        queue->launches[i].direction += values[0][i];
        queue->launches[i].speed += values[1][i];
        launch_again(queue, i);
    }
}

static void add_velocity(SpawnQueue *queue)
{
    Pool *pool = &queue->pool;
    float *const velocities[] = {pool->vx, pool->vy, pool->vz};
    float values[3][BATCH_SIZE];

    run_together(queue, PARTICLE_VX, PARTICLE_VZ, values);
    for (size_t axis = 0; axis < 3 && velocities[axis]; axis++)
        for (size_t i = 0; i < pool->count; i++)
            velocities[axis][i] = within_top_speed(velocities[axis][i] + values[axis][i]);
}

static void set_properties(SpawnQueue *queue)
{
    const SpawnContext *context = queue->context;
    const bool inherits_charge =
        context->group->parent && context->emitter->def->inherit & INHERIT_CHARGE;
    float values[3][BATCH_SIZE];

    if (!run_together(queue, PARTICLE_LIFE, PARTICLE_CHARGE, values))
        return;
    for (size_t i = 0; i < queue->pool.count; i++) {
        Particle particle = pool_get(&queue->pool, i);

        if (formula_for(queue, PARTICLE_LIFE))
            spawn_set_lifetime(&particle, values[0][i], context->progress,
                               world_now(context->world));
        if (formula_for(queue, PARTICLE_MASS))
            particle.mass = values[1][i];
        if (formula_for(queue, PARTICLE_CHARGE) && !inherits_charge)
            particle.traits.charge = values[2][i];
        pool_set(&queue->pool, i, &particle);
    }
}

/* Moves each particle from the moment when it was spawned to the end of the step. */
static void catch_up(SpawnQueue *queue)
{
    const SpawnContext *context = queue->context;
    Pool *pool = &queue->pool;
    Guides guides;

    guides_on(context->world, context->emitter->part.index, &guides);
    guides_launch(&guides, pool);
    for (size_t i = 0; i < pool->count; i++) {
        Particle particle = pool_get(pool, i);

        launch_catch_up(context, &queue->launches[i], &particle);
        particle.head_start = queue->launches[i].ago;
        pool_set(pool, i, &particle);
    }
    guides_place(&guides, pool);
}

void spawn_queue_flush(const SpawnContext *context)
{
    Emitter *emitter = context->emitter;
    SpawnQueue *queue = context->world->solvers.spawn_queue;

    if (queue->pool.count == 0)
        return;
    queue->context = context;
    formula_batch_init(&queue->batch, context->world, &queue->pool, 0);
    add_place(queue);
    aim(queue);
    add_velocity(queue);
    set_properties(queue);
    catch_up(queue);
    /* Their ages have changed. */
    formula_batch_init(&queue->batch, context->world, &queue->pool, 0);
    formula_batch_set_looks(&queue->batch, emitter->def);
    for (size_t i = 0; i < queue->pool.count; i++) {
        Particle particle = pool_get(&queue->pool, i);

        if (emitter->def->density > 0)
            particle.mass = spawn_mass_by_density(emitter, &particle);
        if (!particle.traits.killed)
            pool_spawn(&emitter->pool, &particle);
    }
    pool_clear(&queue->pool);
}

void spawn_queue_add(const SpawnContext *context, const Particle *particle, const Launch *launch)
{
    SpawnQueue *queue = context->world->solvers.spawn_queue;

    queue->launches[queue->pool.count] = *launch;
    pool_spawn(&queue->pool, particle);
    if (queue->pool.count == BATCH_SIZE)
        spawn_queue_flush(context);
}
