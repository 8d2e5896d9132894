/* Newborn particles wait here for their formulas, which are worked out a batch at a time. */
#include "sim/nursery.h"

#include "sim/formula_force.h"
#include "sim/formulas.h"

#include <string.h>

/* The two halves of a step differ by more than this, and than the lesser of them, only where a
 * formula jumps. */
static const float sharpest_bend = 0.1F;

typedef struct {
    const SpawnContext *context;
    const Formula *const *formulas;
    Pool *pool;
    Launch *launches;
    FormulaBatch batch;
} Litter;

/* On the parabola through the values at the start, the middle and the end of the step. */
static float value_ago(float start, float middle, float end, float ago)
{
    const float halves = clamp(ago * 2 * TICKS_PER_SECOND, 0, 2);
    const float early = middle - start, late = end - middle;

    if (!(fabsf(late - early) <= sharpest_bend + at_most(fabsf(early), fabsf(late))))
        return end;
    return end - halves * late + halves * (halves - 1) / 2 * (late - early);
}

/* Gives each particle the value at its own moment within the step, so that a stream has no beads.
 * All 0 if there is no such formula. */
static void run_at_birth(Litter *litter, ParticleNumber number, float *values)
{
    const Formula *formula = litter->formulas[number];
    const size_t count = litter->pool->count;

    if (!formula) {
        memset(values, 0, count * sizeof *values);
        return;
    }
    formula_batch_run(&litter->batch, formula, 0, values);
    if (formula_uses(formula) & USES_TIME && litter->launches[0].ago > 0) {
        float starts[BATCH_SIZE], middles[BATCH_SIZE];

        formula_batch_run(&litter->batch, formula, -1, starts);
        formula_batch_run(&litter->batch, formula, -0.5F, middles);
        for (size_t i = 0; i < count; i++)
            values[i] = value_ago(starts[i], middles[i], values[i], litter->launches[i].ago);
    }
    if (number > PARTICLE_Z)
        keep_in_range(number, values, count);
}

/* Runs those from `first` to `last`, none of which sees another's result. False if there are none.
 */
static bool run_together(Litter *litter, ParticleNumber first, ParticleNumber last,
                         float values[][BATCH_SIZE])
{
    bool any = false;

    for (ParticleNumber number = first; number <= last; number++) {
        run_at_birth(litter, number, values[number - first]);
        any |= litter->formulas[number] != NULL;
    }
    return any;
}

static void launch_again(Litter *litter, size_t index)
{
    Particle particle = pool_get(litter->pool, index);

    launch_apply(litter->context, &litter->launches[index], &particle);
    pool_set(litter->pool, index, &particle);
}

static void add_place(Litter *litter)
{
    float values[3][BATCH_SIZE];

    if (!run_together(litter, PARTICLE_X, PARTICLE_Z, values))
        return;
    for (size_t i = 0; i < litter->pool->count; i++) {
        const Vec3 shift = {values[0][i], values[1][i], values[2][i]};
        Launch *launch = &litter->launches[i];

        if (vec3_dot(shift, shift) <= FARTHEST_PLACE * FARTHEST_PLACE &&
            vec3_dot(launch->at, launch->at) <= FARTHEST_PLACE * FARTHEST_PLACE) {
            launch->at = vec3_add(launch->at, shift);
            launch->offset = vec3_add(launch->offset, shift);
            launch_again(litter, i);
        } else {
            litter->pool->traits[i].killed = true;
        }
    }
}

static void aim(Litter *litter)
{
    float values[2][BATCH_SIZE];

    if (!run_together(litter, PARTICLE_DIRECTION, PARTICLE_SPEED, values))
        return;
    for (size_t i = 0; i < litter->pool->count; i++) {
        litter->launches[i].direction += values[0][i];
        litter->launches[i].speed += values[1][i];
        launch_again(litter, i);
    }
}

static void add_velocity(Litter *litter)
{
    Pool *pool = litter->pool;
    float *const velocities[] = {pool->vx, pool->vy, pool->vz};
    float values[3][BATCH_SIZE];

    run_together(litter, PARTICLE_VX, PARTICLE_VZ, values);
    for (size_t axis = 0; axis < 3 && velocities[axis]; axis++)
        for (size_t i = 0; i < pool->count; i++)
            velocities[axis][i] = within_top_speed(velocities[axis][i] + values[axis][i]);
}

static void give_bodies(Litter *litter)
{
    const SpawnContext *context = litter->context;
    const bool inherits_charge =
        context->group->parent && context->emitter->def->inherit & INHERIT_CHARGE;
    float values[3][BATCH_SIZE];

    if (!run_together(litter, PARTICLE_LIFE, PARTICLE_CHARGE, values))
        return;
    for (size_t i = 0; i < litter->pool->count; i++) {
        Particle particle = pool_get(litter->pool, i);

        if (litter->formulas[PARTICLE_LIFE])
            birth_give_life(&particle, values[0][i], context->progress, world_now(context->world));
        if (litter->formulas[PARTICLE_MASS])
            particle.mass = values[1][i];
        if (litter->formulas[PARTICLE_CHARGE] && !inherits_charge)
            particle.traits.charge = values[2][i];
        pool_set(litter->pool, i, &particle);
    }
}

/* From the moment of each birth to the end of the step. */
static void catch_up(Litter *litter)
{
    const SpawnContext *context = litter->context;
    Pool *pool = litter->pool;
    Guides guides;

    guides_on(context->world, context->emitter->part.index, &guides);
    guides_launch(&guides, pool);
    for (size_t i = 0; i < pool->count; i++) {
        Particle particle = pool_get(pool, i);

        launch_catch_up(context, &litter->launches[i], &particle);
        particle.head_start = litter->launches[i].ago;
        pool_set(pool, i, &particle);
    }
    guides_place(&guides, pool);
}

void nursery_release(const SpawnContext *context)
{
    Emitter *emitter = context->emitter;
    Nursery *nursery = formulas_nursery(context->world);
    Litter litter; /* too large to clear for each child */

    litter.context = context;
    litter.formulas = emitter->def->formulas;
    litter.pool = &nursery->pool;
    litter.launches = nursery->launches;
    if (litter.pool->count == 0)
        return;
    formula_batch_take(&litter.batch, context->world, litter.pool, 0);
    add_place(&litter);
    aim(&litter);
    add_velocity(&litter);
    give_bodies(&litter);
    catch_up(&litter);
    formula_batch_take(&litter.batch, context->world, litter.pool, 0); /* their ages have changed */
    formula_batch_give_looks(&litter.batch, emitter->def);
    for (size_t i = 0; i < litter.pool->count; i++) {
        Particle particle = pool_get(litter.pool, i);

        if (emitter->def->density > 0)
            particle.mass = birth_mass_by_density(emitter, &particle);
        if (!particle.traits.killed)
            pool_spawn(&emitter->pool, &particle);
    }
    pool_clear(litter.pool);
}

void nursery_add(const SpawnContext *context, const Particle *particle, const Launch *launch)
{
    Nursery *nursery = formulas_nursery(context->world);

    nursery->launches[nursery->pool.count] = *launch;
    pool_spawn(&nursery->pool, particle);
    if (nursery->pool.count == BATCH_SIZE)
        nursery_release(context);
}
