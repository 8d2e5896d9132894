/* Forces of `type = formula`: pushes, and guides that set velocities or positions. */
#include "force/formula_force.h"

#include "state/formulas.h"

#include <float.h>
#include <string.h>

/* A guide of weight w closes a gap at this rate per second, times w / (1 - w). */
static const float easing_rate = 4;

/* In units. A `position` that is this far from where a particle was heading counts as a jump. */
static const float least_jump = 0.02F;

/* After a jump, the velocity of a `position` is measured by evaluating it this many steps later. */
static const float steps_ahead = 0.125F;

/* The working data for a batch while guides act on it. */
typedef struct {
    const Guides *guides;
    size_t count, axes;
    float *places[3], *velocities[3];
    float travels[3];  /* the seconds for which each axis has moved; a solver does the rest */
    float seconds;     /* the length of the step; 0 for new particles */
    const Field *sole; /* or NULL; see find_sole_velocity */
    FormulaBatch formulas;
    Batch batch;
    BatchVectors weights; /* summed over the velocity guides, or over the position guides */
    int32_t lost[BATCH_SIZE];
    BatchVectors tried; /* trial positions for formulas to read, during the step or after it */
    /* The velocities at the trial positions, and their mean over the step. */
    BatchVectors sample, goals;
    BatchVectors ends;             /* where the step would take the particles */
    BatchVectors gaps, gaps_ahead; /* from `ends` to the positions that the guides ask for */
} Guided;

static inline bool is_within(float value, float bound)
{
    return fabsf(value) <= bound;
}

/* A value with a weight of 0 is ignored, even if it is NaN. */
VECTORISED static void add_weighted(float *restrict sums, const float *weights, const float *values,
                                    size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const float weighted = weights[i] * values[i];

        sums[i] += weights[i] != 0 ? weighted : 0;
    }
}

/* Marks each particle whose value is out of bounds or NaN as lost, and sets that value to 0. */
VECTORISED static void find_lost(float *restrict values, float bound, int32_t *restrict lost,
                                 size_t count)
{
    for (size_t i = 0; i < count; i++) {
        lost[i] |= !is_within(values[i], bound);
        values[i] = is_within(values[i], bound) ? values[i] : 0;
    }
}

/* Lost particles die at their last finite position. */
VECTORISED static void kill_lost(const World *world, Pool *pool, size_t first, const int32_t *lost)
{
    const size_t count = pool_batch_size(pool, first);
    int32_t any = 0;

    for (size_t i = 0; i < count; i++)
        any |= lost[i];
    for (size_t i = 0; any && i < count; i++)
        if (lost[i])
            pool_kill(pool, first + i, world_now(world));
}

void formula_force_push(World *world, const ForceDef *def, Pool *pool, size_t first, Batch *batch)
{
    float *const sums[] = {batch->force_x, batch->force_y, batch->force_z};
    float values[BATCH_SIZE];
    int32_t lost[BATCH_SIZE] = {0};
    FormulaBatch formulas;

    formula_batch_init(&formulas, world, pool, first);
    for (size_t axis = 0; axis < smaller(def->force.count, COUNT_OF(sums)); axis++) {
        /* The particles have not moved yet, so the formula is evaluated at the start of the
         * step. */
        formula_batch_run(&formulas, def->force.items[axis], -1, values);
        add_weighted(sums[axis], batch->strength, values, batch->count);
        find_lost(sums[axis], FLT_MAX, lost, batch->count);
    }
    kill_lost(world, pool, first, lost);
}

void guides_on(World *world, size_t emitter_index, Guides *guides)
{
    guides->world = world;
    guides->count = 0;
    for (const Force *it = world->forces; it < world->forces + world->def->force_count; it++) {
        if (it->level > 0 && force_guides(it->def) &&
            section_set_has(it->def->only, emitter_index) &&
            !world->def->emitters[emitter_index].pinned) {
            guides->fields[guides->count] = force_field(world, it);
            guides->fades[guides->count++] = smooth(it->level);
        }
    }
}

void guides_begin(Guides *guides, Pool *pool, size_t first)
{
    const float *const places[] = {pool->x, pool->y, pool->z};

    guides->pool = pool;
    guides->first = first;
    for (size_t axis = 0; axis < 3 && places[axis]; axis++)
        memcpy(guides->from.axes[axis], places[axis] + first,
               pool_batch_size(pool, first) * sizeof(float));
}

/* The usual case needs no weights: a single velocity guide that is fully faded in and equally
 * strong for every particle. Returns that guide, or NULL in any other case. */
static const Field *find_sole_velocity(const Guides *guides)
{
    const Field *field = guides->fields;
    const bool is_sole = guides->count == 1 && field->def->velocity.count > 0 &&
                         guides->fades[0] == 1 && force_is_uniform(field) &&
                         force_uniform_strength(field) != 0;

    return is_sole ? field : NULL;
}

static void take(Guided *guided, const Guides *guides, float travel, float seconds)
{
    const Pool *pool = guides->pool;

    guided->guides = guides;
    guided->sole = seconds > 0 ? find_sole_velocity(guides) : NULL;
    guided->count = pool_batch_size(pool, guides->first);
    guided->axes = guided->sole ? guided->sole->def->velocity.count : pool->z ? 3 : 2;
    guided->seconds = seconds;
    guided->places[0] = pool->x + guides->first;
    guided->places[1] = pool->y + guides->first;
    guided->places[2] = pool->z ? pool->z + guides->first : NULL;
    guided->velocities[0] = pool->vx + guides->first;
    guided->velocities[1] = pool->vy + guides->first;
    guided->velocities[2] = pool->z ? pool->vz + guides->first : NULL;
    guided->travels[0] = guided->travels[1] = travel;
    guided->travels[2] = seconds;
    formula_batch_init(&guided->formulas, guides->world, pool, guides->first);
    batch_init(&guided->batch, pool, guides->first);
    memset(guided->lost, 0, guided->count * sizeof *guided->lost);
}

static void clear(const Guided *guided, BatchVectors *vectors)
{
    for (size_t axis = 0; axis < guided->axes; axis++)
        memset(vectors->axes[axis], 0, guided->count * sizeof(float));
}

static float *weigh(Guided *guided, const Field *field)
{
    const Guides *guides = guided->guides;

    force_weigh(field, guides->pool, guides->first, world_now(guides->world), &guided->batch);
    return guided->batch.strength;
}

static void add_weights(Guided *guided, const float *restrict weights, size_t axes)
{
    for (size_t axis = 0; axis < axes; axis++)
        for (size_t i = 0; i < guided->count; i++)
            guided->weights.axes[axis][i] += weights[i];
}

/* The grip is the fraction of a gap that a guide closes in `seconds`. A weight of 0.9999 counts as
 * full, because the weights of a cross-fade sum to 1 only within rounding. */
static inline float grip_of(float weight, float seconds)
{
    const float slack = at_least(0.9999F - weight, 0);

    return 1 - slack / at_least(slack + easing_rate * seconds * weight, FLT_MIN);
}

VECTORISED static void find_grips(const Guided *guided, size_t axis, float *restrict grips)
{
    for (size_t i = 0; i < guided->count; i++)
        grips[i] = grip_of(guided->weights.axes[axis][i], guided->seconds);
}

/* The weight of a velocity guide depends on its fade and its area. Its strength scales the speed
 * instead. Returns false if there is no velocity guide. */
static bool weigh_velocities(Guided *guided)
{
    const CurveTable just_one = {{1, 1}, &(float){1}};
    bool any = false;

    clear(guided, &guided->weights);
    for (size_t g = 0; g < guided->guides->count; g++) {
        Field field = guided->guides->fields[g];

        if (field.def->velocity.count == 0)
            continue;
        field.strength = &just_one;
        field.level = guided->guides->fades[g];
        add_weights(guided, weigh(guided, &field), field.def->velocity.count);
        any = true;
    }
    return any;
}

/* The velocities of several guides add up. A guide that is only partly faded in still aims at its
 * full speed. */
VECTORISED static void sum_velocities(Guided *guided, float later, BatchVectors *restrict sums)
{
    const Guides *guides = guided->guides;
    float values[BATCH_SIZE];

    clear(guided, sums);
    for (const Field *it = guides->fields; it < guides->fields + guides->count; it++) {
        const float *strengths = it->def->velocity.count > 0 ? weigh(guided, it) : NULL;

        for (size_t axis = 0; axis < it->def->velocity.count; axis++) {
            formula_batch_run(&guided->formulas, it->def->velocity.items[axis], later, values);
            add_weighted(sums->axes[axis], strengths, values, guided->count);
        }
    }
    for (size_t axis = 0; axis < guided->axes; axis++)
        for (size_t i = 0; i < guided->count; i++)
            sums->axes[axis][i] /= clamp(guided->weights.axes[axis][i], FLT_MIN, 1);
}

/* Fills `sample`, and returns a factor that the caller must still apply to it. */
static float sample_velocities(Guided *guided, float later)
{
    if (!guided->sole) {
        sum_velocities(guided, later, &guided->sample);
        return 1;
    }
    for (size_t axis = 0; axis < guided->axes; axis++)
        formula_batch_run(&guided->formulas, guided->sole->def->velocity.items[axis], later,
                          guided->sample.axes[axis]);
    return force_uniform_strength(guided->sole);
}

/* Computes the mean velocity over the step, by the classical Runge-Kutta method. With the midpoint
 * method, an orbit of two turns per second would double its radius in a minute. */
VECTORISED static void integrate(Guided *guided)
{
    static const struct {
        float share, next_moment;
    } stages[] = {{1.0F / 6, 0.5F}, {1.0F / 3, 0.5F}, {1.0F / 3, 1}, {1.0F / 6, 0}};
    const BatchVectors *from = &guided->guides->from;
    const float **read = &guided->formulas.particles.variables[VARIABLE_X];
    const size_t count = guided->count;
    float moment = 0;

    clear(guided, &guided->goals);
    for (size_t axis = 0; axis < 3 && guided->places[axis]; axis++)
        read[axis] = from->axes[axis];
    for (size_t s = 0; s < COUNT_OF(stages); s++) {
        const float scale = sample_velocities(guided, moment - 1);

        moment = stages[s].next_moment;
        for (size_t axis = 0; axis < guided->axes; axis++) {
            const float share = scale * stages[s].share, reach = scale * moment * STEP_SECONDS;

            for (size_t i = 0; i < count; i++) {
                const float velocity = guided->sample.axes[axis][i];

                guided->goals.axes[axis][i] += velocity * share;
                guided->tried.axes[axis][i] = from->axes[axis][i] + velocity * reach;
            }
            read[axis] = guided->tried.axes[axis];
        }
    }
}

VECTORISED static void take_velocity(const Guided *guided, size_t axis, const float *goals)
{
    float *restrict place = guided->places[axis];
    float *restrict velocity = guided->velocities[axis];
    const float *from = guided->guides->from.axes[axis];
    const float travel = guided->travels[axis];
    const size_t count = guided->count;
    float grips[BATCH_SIZE];

    if (guided->sole) {
        for (size_t i = 0; i < count; i++) {
            velocity[i] = within_top_speed(goals[i]);
            place[i] = from[i] + velocity[i] * travel;
        }
        return;
    }
    find_grips(guided, axis, grips);
    for (size_t i = 0; i < count; i++) {
        const float grip = grips[i];
        const float goal = within_top_speed(goals[i]);

        velocity[i] = velocity[i] * (1 - grip) + goal * grip;
        place[i] = place[i] * (1 - grip) + (from[i] + goal * travel) * grip;
    }
}

static void follow_velocities(Guided *guided)
{
    if (!guided->sole && !weigh_velocities(guided))
        return;
    if (guided->seconds == 0)
        sum_velocities(guided, 0, &guided->goals);
    else
        integrate(guided);
    for (size_t axis = 0; axis < guided->axes; axis++) {
        find_lost(guided->goals.axes[axis], FLT_MAX, guided->lost, guided->count);
        take_velocity(guided, axis, guided->goals.axes[axis]);
    }
}

/* Computes the gap from each particle's end point to the weighted mean of the position guides.
 * Returns false if there is no position guide. */
VECTORISED static bool find_gaps(Guided *guided, float later, BatchVectors *restrict gaps)
{
    const Guides *guides = guided->guides;
    float values[BATCH_SIZE];
    bool any = false;

    clear(guided, gaps);
    clear(guided, &guided->weights);
    for (const Field *it = guides->fields; it < guides->fields + guides->count; it++) {
        if (it->def->position.count == 0)
            continue;

        float *weights = weigh(guided, it);

        for (size_t i = 0; i < guided->count; i++)
            weights[i] = clamp(weights[i], 0, 1);
        add_weights(guided, weights, it->def->position.count);
        for (size_t axis = 0; axis < it->def->position.count; axis++) {
            formula_batch_run(&guided->formulas, it->def->position.items[axis], later, values);
            for (size_t i = 0; i < guided->count; i++)
                values[i] -= guided->ends.axes[axis][i];
            add_weighted(gaps->axes[axis], weights, values, guided->count);
        }
        any = true;
    }
    for (size_t axis = 0; any && axis < guided->axes; axis++)
        for (size_t i = 0; i < guided->count; i++)
            gaps->axes[axis][i] /= at_least(guided->weights.axes[axis][i], FLT_MIN);
    return any;
}

/* Looking ahead is not needed while every grip is full and no position jumps. The move itself then
 * gives each particle its velocity. */
VECTORISED static bool needs_look_ahead(const Guided *guided, const BatchVectors *gaps)
{
    int32_t needs = guided->seconds == 0;

    for (size_t axis = 0; axis < guided->axes; axis++) {
        for (size_t i = 0; i < guided->count; i++) {
            const float grip = grip_of(guided->weights.axes[axis][i], STEP_SECONDS);

            needs |= (fabsf(gaps->axes[axis][i]) > least_jump) | ((grip > 0) & (grip < 1));
        }
    }
    return needs;
}

/* A critically damped spring toward the moving goal. At full grip, the particle reaches the goal
 * within the step. */
VECTORISED static void close_gaps(const Guided *guided, size_t axis, const float *gaps,
                                  const float *gaps_ahead)
{
    float *restrict place = guided->places[axis];
    float *restrict velocity = guided->velocities[axis];
    const float seconds = guided->seconds;
    const float travel_left = seconds - guided->travels[axis];
    const size_t count = guided->count;
    float grips[BATCH_SIZE];

    find_grips(guided, axis, grips);
    for (size_t i = 0; i < count; i++) {
        const float gap = gaps[i];
        const float rate = (gaps_ahead[i] - gap) * (TICKS_PER_SECOND / steps_ahead);
        const float goal_velocity = is_within(rate, TOP_SPEED) ? rate : 0;
        const float grip = grips[i];
        const float change = grip * grip * gap * TICKS_PER_SECOND +
                             2 * grip * (1 - grip) * (goal_velocity - velocity[i]);
        const float moving = within_top_speed(velocity[i] + change);
        const float after_jump = fabsf(goal_velocity) < fabsf(moving) ? goal_velocity : moving;
        const float held = fabsf(gap) > least_jump ? after_jump : moving;
        const float shown = grip < 1 ? moving : seconds > 0 ? held : goal_velocity;

        place[i] += (grip == 1 ? gap : change * STEP_SECONDS) + (velocity[i] - shown) * travel_left;
        velocity[i] = shown;
    }
}

/* A formula may read the particle's own coordinates, so those are moved ahead too, unless they
 * jump. */
static void look_ahead(Guided *guided)
{
    for (size_t axis = 0; axis < guided->axes; axis++) {
        for (size_t i = 0; i < guided->count; i++) {
            const float steps = is_within(guided->gaps.axes[axis][i], least_jump) ? steps_ahead : 0;

            guided->tried.axes[axis][i] =
                guided->ends.axes[axis][i] + guided->velocities[axis][i] * (steps * STEP_SECONDS);
        }
        guided->formulas.particles.variables[VARIABLE_X + axis] = guided->tried.axes[axis];
    }
    find_gaps(guided, steps_ahead, &guided->gaps_ahead);
}

VECTORISED static void follow_positions(Guided *guided)
{
    const BatchVectors *ahead = &guided->gaps;

    for (size_t axis = 0; axis < guided->axes; axis++) {
        const float travel_left = guided->seconds - guided->travels[axis];
        float *restrict ends = guided->ends.axes[axis];

        for (size_t i = 0; i < guided->count; i++)
            ends[i] = guided->places[axis][i] + guided->velocities[axis][i] * travel_left;
    }
    for (size_t axis = 0; axis < guided->axes; axis++)
        guided->formulas.particles.variables[VARIABLE_X + axis] = guided->ends.axes[axis];
    if (!find_gaps(guided, 0, &guided->gaps))
        return;
    for (size_t axis = 0; axis < guided->axes; axis++)
        find_lost(guided->gaps.axes[axis], FARTHEST_PLACE, guided->lost, guided->count);
    if (needs_look_ahead(guided, &guided->gaps)) {
        look_ahead(guided);
        ahead = &guided->gaps_ahead;
    }
    for (size_t axis = 0; axis < guided->axes; axis++) {
        close_gaps(guided, axis, guided->gaps.axes[axis], ahead->axes[axis]);
        find_lost(guided->places[axis], FARTHEST_PLACE, guided->lost, guided->count);
    }
}

void guides_end(Guides *guides, float travel)
{
    Guided guided;

    take(&guided, guides, travel, STEP_SECONDS);
    follow_velocities(&guided);
    if (!guided.sole)
        follow_positions(&guided);
    kill_lost(guides->world, guides->pool, guides->first, guided.lost);
}

static void guide_new_particles(Guides *guides, Pool *pool, void (*follow)(Guided *))
{
    Guided guided;

    if (guides->count == 0)
        return;
    guides_begin(guides, pool, 0);
    take(&guided, guides, 0, 0);
    follow(&guided);
    kill_lost(guides->world, pool, 0, guided.lost);
}

void guides_launch(Guides *guides, Pool *pool)
{
    guide_new_particles(guides, pool, follow_velocities);
}

void guides_place(Guides *guides, Pool *pool)
{
    guide_new_particles(guides, pool, follow_positions);
}
