/* Evaluates formulas for batches of a pool's particles. */
#include "state/formulas.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)BATCH_SIZE <= (int)FORMULA_BATCH, "a formula takes a whole batch");
_Static_assert(PARTICLE_NUMBERS - PARTICLE_RADIUS == (int)LOOK_COUNT,
               "a look has its number's order");

enum { MOST_PREPARED = 64, WORK_PER_RESULT = 20 };
enum { USES_AGE = 1 << VARIABLE_AGE | 1 << VARIABLE_PROGRESS };
enum { USES_NUMBER = 1 << VARIABLE_I | 1 << VARIABLE_N | 1 << VARIABLE_U };

/* A cache of prepared formulas. Each formula is prepared once for each moment of a step, however
 * many batches use it. */
struct Formulas {
    uint64_t steps; /* the cache is valid for this step, these inputs and these bands */
    float inputs[INPUT_COUNT], bands[CHANNEL_COUNT][BANDS];
    size_t count; /* beyond MOST_PREPARED, a new entry replaces the oldest */
    struct {
        const Formula *formula;
        FormulaScene scene;
    } keys[MOST_PREPARED];
    PreparedFormula prepared[MOST_PREPARED];
};

bool formulas_prepare(World *world)
{
    bool needed = false;

    for (size_t i = 0; i < world->def->emitter_count; i++)
        needed |= world->emitters[i].pool.number != NULL;
    if (!needed)
        return true;
    world->solvers.formulas = pages_calloc(1, sizeof(Formulas));
    return world->solvers.formulas != NULL;
}

void formulas_forget(World *world)
{
    Formulas *formulas = world->solvers.formulas;

    if (!formulas)
        return;
    formulas->count = 0;
    formulas->steps = world->steps;
    memcpy(formulas->inputs, world->inputs, sizeof world->inputs);
    memcpy(formulas->bands, world->bands, sizeof world->bands);
}

static bool is_current(const Formulas *formulas, const World *world)
{
    return formulas->steps == world->steps &&
           !memcmp((const char *)formulas->inputs, (const char *)world->inputs,
                   sizeof world->inputs) &&
           !memcmp((const char *)formulas->bands, (const char *)world->bands, sizeof world->bands);
}

static const PreparedFormula *prepared_for(World *world, const Formula *formula, float later)
{
    Formulas *formulas = world->solvers.formulas;
    FormulaScene scene = world_formula_scene(world);

    if (formula_uses(formula) & USES_TIME)
        scene.seconds += (double)later / TICKS_PER_SECOND;
    if (!is_current(formulas, world))
        formulas_forget(world);
    for (size_t i = 0; i < smaller(formulas->count, MOST_PREPARED); i++)
        if (formulas->keys[i].formula == formula &&
            formulas->keys[i].scene.seconds == scene.seconds)
            return &formulas->prepared[i];

    const size_t slot = formulas->count++ % MOST_PREPARED;

    formulas->keys[slot].formula = formula;
    formulas->keys[slot].scene = scene;
    formula_prepare(&formulas->prepared[slot], formula, &formulas->keys[slot].scene);
    return &formulas->prepared[slot];
}

void formula_batch_init(FormulaBatch *batch, World *world, const Pool *pool, size_t first)
{
    static const float flat[BATCH_SIZE];

    batch->world = world;
    batch->pool = pool;
    batch->first = first;
    batch->filled = 0;
    batch->later = 0;
    batch->particles = (FormulaParticles){
        .count = pool_batch_size(pool, first),
        .variables = {pool->x + first, pool->y + first, pool->z ? pool->z + first : flat,
                      pool->vx + first, pool->vy + first, pool->z ? pool->vz + first : flat,
                      batch->progress, batch->i, batch->n, batch->u},
        .ages = batch->ages,
        .ids = batch->ids,
    };
}

VECTORISED static void fill_ages(FormulaBatch *restrict batch)
{
    const Tick now = world_now(batch->world);
    const Tick *spawned = batch->pool->spawned + batch->first;
    const float *head_start = batch->pool->head_start + batch->first;
    const float *life_rate = batch->pool->life_rate + batch->first;

    for (size_t i = 0; i < batch->particles.count; i++) {
        const double ticks =
            (double)(int32_t)(now - spawned[i]) + (batch->later + head_start[i] * TICKS_PER_SECOND);

        batch->ages[i] = ticks > 0 ? ticks * (1.0 / TICKS_PER_SECOND) : 0;
        batch->progress[i] = clamp((float)ticks * life_rate[i], 0, 1);
    }
}

VECTORISED static void fill_numbers(FormulaBatch *restrict batch)
{
    const SpawnNumber *number = batch->pool->number + batch->first;

    for (size_t i = 0; i < batch->particles.count; i++) {
        batch->i[i] = (float)(int32_t)number[i].i;
        batch->n[i] = (float)(int32_t)number[i].n;
        batch->u[i] = batch->i[i] / batch->n[i];
    }
}

void formula_batch_run(FormulaBatch *batch, const Formula *formula, float later, float *results)
{
    if (later != batch->later)
        batch->filled &= ~(unsigned)USES_AGE;
    batch->later = later;

    const unsigned missing = formula_uses(formula) & ~batch->filled;

    if (missing & USES_AGE) {
        fill_ages(batch);
        batch->filled |= USES_AGE;
    }
    if (missing & USES_NUMBER) {
        fill_numbers(batch);
        batch->filled |= USES_NUMBER;
    }
    if (missing & USES_RANDOM) {
        for (size_t i = 0; i < batch->particles.count; i++)
            batch->ids[i] = batch->pool->traits[batch->first + i].id;
        batch->filled |= USES_RANDOM;
    }
    formula_run(prepared_for(batch->world, formula, later), &batch->particles, results);
    cancel_allows(&batch->world->cancel, WORK_PER_RESULT * batch->particles.count);
}

VECTORISED static void confine_values(float *values, size_t count, Span range)
{
    for (size_t i = 0; i < count; i++)
        values[i] = clamp(isnan(values[i]) ? 0 : values[i], range.low, range.high);
}

void keep_in_range(ParticleNumber number, float *values, size_t count)
{
    static const Span ranges[PARTICLE_NUMBERS] = {
        [PARTICLE_VX] = {-1000, 1000},     [PARTICLE_VY] = {-1000, 1000},
        [PARTICLE_VZ] = {-1000, 1000},     [PARTICLE_DIRECTION] = {0, 360},
        [PARTICLE_SPEED] = {-1000, 1000},  [PARTICLE_LIFE] = {0, 1e6F},
        [PARTICLE_MASS] = {1e-4F, 1e6F},   [PARTICLE_CHARGE] = {-1e4F, 1e4F},
        [PARTICLE_RADIUS] = {0, 10},       [PARTICLE_ALPHA] = {0, 16},
        [PARTICLE_ANGLE] = {0, 360},       [PARTICLE_COLOR] = {0, 1},
        [PARTICLE_INHERIT_COLOR] = {0, 1},
    };

    if (number == PARTICLE_DIRECTION || number == PARTICLE_ANGLE)
        for (size_t i = 0; i < count; i++)
            values[i] -= 360 * floorf(values[i] / 360);
    confine_values(values, count, ranges[number]);
}

void formula_batch_set_looks(FormulaBatch *batch, const EmitterDef *def)
{
    for (ParticleNumber number = PARTICLE_RADIUS; number < PARTICLE_NUMBERS; number++) {
        float *values = batch->pool->looks[number - PARTICLE_RADIUS] + batch->first;

        if (def->formulas[number]) {
            formula_batch_run(batch, def->formulas[number], 0, values);
            keep_in_range(number, values, batch->particles.count);
        }
    }
}

void formulas_set_looks(World *world)
{
    for (size_t e = 0; world->solvers.formulas && e < world->def->emitter_count; e++) {
        const Pool *pool = &world->emitters[e].pool;
        FormulaBatch batch;

        for (size_t first = 0; pool->number && first < pool->count && !world->cancel.requested;
             first += BATCH_SIZE) {
            formula_batch_init(&batch, world, pool, first);
            formula_batch_set_looks(&batch, world->emitters[e].def);
        }
    }
}
