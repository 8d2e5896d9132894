/* The motion stage. Force fields change the velocity before the move, which conserves the energy of
 * orbits and springs. Uniform forces act throughout the step, which makes a projectile's path and a
 * terminal velocity exact. */
#include "sim/motion.h"

#include "force/forces.h"
#include "force/formula_force.h"
#include "sim/obstacle_step.h"
#include "sim/solvers.h"
#include "sim/walls.h"

#include <string.h>

/* A tiny push keeps drag from reducing velocities to denormal numbers, which are slow to compute
 * with. */
static const float faintest_push = 1e-15F;

VECTORISED static void kick(const Batch *restrict batch, float *restrict vx, float *restrict vy)
{
    for (size_t i = 0; i < batch->count; i++) {
        const float per_force = STEP_SECONDS / batch->mass[i];

        vx[i] = within_top_speed(vx[i] + batch->force_x[i] * per_force);
        vy[i] = within_top_speed(vy[i] + batch->force_y[i] * per_force);
    }
}

VECTORISED static void kick_in_depth(const Batch *restrict batch, float *restrict vz)
{
    for (size_t i = 0; i < batch->count; i++)
        vz[i] = within_top_speed(vz[i] + batch->force_z[i] * (STEP_SECONDS / batch->mass[i]));
}

void motion_kick(const Batch *batch, Pool *pool, size_t first)
{
    kick(batch, pool->vx + first, pool->vy + first);
}

/* Whether force fields should leave z alone. Collisions, liquids and flocks ignore z, so nothing
 * would bring their particles back into one plane. */
static bool keeps_its_depth(const World *world, size_t emitter)
{
    const SceneDef *scene = world->def;

    for (const ForceDef *it = scene->forces; it < scene->forces + scene->force_count; it++)
        if (it->type == FORCE_FLOCK && section_set_has(it->only, emitter))
            return true;
    return scene->is_planar || liquid_moves(world, emitter) ||
           (scene->emitters[emitter].collide && !link_moves(world, emitter));
}

static void apply_fields(World *world, const ActiveForces *active, size_t emitter, size_t first)
{
    Pool *pool = &world->emitters[emitter].pool;
    Batch batch;

    batch_init(&batch, pool, first);
    if (pool->z && keeps_its_depth(world, emitter))
        batch.z = NULL;
    memset(batch.force_x, 0, batch.count * sizeof(float));
    memset(batch.force_y, 0, batch.count * sizeof(float));
    if (pool->z)
        memset(batch.force_z, 0, batch.count * sizeof(float));
    for (const Field *it = active->fields; it < active->fields + active->field_count; it++) {
        force_weigh(it, pool, first, world_now(world), &batch);
        if (it->def->type == FORCE_FORMULA)
            formula_force_push(world, it->def, pool, first, &batch);
        else
            field_apply(it, &batch);
    }
    motion_kick(&batch, pool, first);
    if (pool->z)
        kick_in_depth(&batch, pool->vz + first);
}

/* One step changes the velocity along an axis by gain - loss * velocity. */
typedef struct {
    float gain, loss;
} Change;

static inline Change change_for(float acceleration, float force, float drag, float mass)
{
    const float per_mass = 1 / mass;
    const float h = drag * per_mass * STEP_SECONDS;
    /* Approximates (1 - e^-h) / h. It never overshoots, however strong the drag is. */
    const float seconds = STEP_SECONDS * (1 + h / 2) / (1 + h + h * h / 2);

    return (Change){(acceleration + force * per_mass) * seconds + faintest_push,
                    drag * per_mass * seconds};
}

/* `travel` is the time in seconds for which the particle moves. */
static inline void advance(float *place, float *velocity, Change change, float travel)
{
    const float gained = change.gain - change.loss * *velocity;

    *place += (*velocity + gained / 2) * travel;
    *velocity += gained;
}

VECTORISED static void advance_alike(float *restrict x, float *restrict y, float *restrict vx,
                                     float *restrict vy, size_t count, Change across, Change up,
                                     float travel)
{
    for (size_t i = 0; i < count; i++) {
        advance(&x[i], &vx[i], across, travel);
        advance(&y[i], &vy[i], up, travel);
    }
}

VECTORISED static void advance_by_mass(const Uniform *uniform, Pool *pool, size_t first,
                                       size_t count, float travel)
{
    const Uniform u = *uniform;
    float *restrict x = pool->x + first;
    float *restrict y = pool->y + first;
    float *restrict vx = pool->vx + first;
    float *restrict vy = pool->vy + first;
    const float *restrict mass = pool->mass + first;

    for (size_t i = 0; i < count; i++)
        advance(&x[i], &vx[i], change_for(u.acceleration.x, u.force.x, u.drag, mass[i]), travel);
    for (size_t i = 0; i < count; i++)
        advance(&y[i], &vy[i], change_for(u.acceleration.y, u.force.y, u.drag, mass[i]), travel);
}

/* Drag is the only uniform force along z. No solver moves particles along z, so this moves them for
 * the whole step. */
VECTORISED static void advance_in_depth(float drag, Pool *pool, size_t first, size_t count)
{
    float *restrict z = pool->z + first;
    float *restrict vz = pool->vz + first;
    const float *restrict mass = pool->mass + first;

    for (size_t i = 0; i < count; i++)
        advance(&z[i], &vz[i], change_for(0, 0, drag, mass[i]), STEP_SECONDS);
}

/* A batch of particles as they were before the step. */
typedef struct {
    size_t first, count;
    Vec2 at[BATCH_SIZE], velocity[BATCH_SIZE];
} Departures;

static void note_departures(const Pool *pool, size_t first, size_t count, Departures *departures)
{
    departures->first = first;
    departures->count = count;
    for (size_t n = 0, i = first; n < count; n++, i++) {
        departures->at[n] = (Vec2){pool->x[i], pool->y[i]};
        departures->velocity[n] = (Vec2){pool->vx[i], pool->vy[i]};
    }
}

static void meet_obstacles(World *world, Emitter *emitter, ObstacleSet obstacles,
                           const Departures *departures)
{
    const bool has_rim = walls_meet_rim(emitter->def);
    const float widest = has_rim ? curve_bounds(&emitter->def->radius).high : 0;
    Pool *pool = &emitter->pool;
    const float *radii =
        has_rim && emitter->def->formulas[PARTICLE_RADIUS] ? pool->looks[LOOK_RADIUS] : NULL;

    for (size_t n = 0, i = departures->first; n < departures->count; n++, i++) {
        const Vec2 to = {pool->x[i], pool->y[i]};
        const Vec2 velocity = {pool->vx[i], pool->vy[i]};
        const float radius = radii ? radii[i] : widest;
        const Bounds path =
            bounds_grow(bounds_between(departures->at[n], to), radius * pool->traits[i].size);

        if (!obstacles_within(obstacles, path).bits)
            continue;

        Sweep sweep = obstacles_sweep_for(world, emitter, i);

        sweep.from = departures->at[n];
        sweep.to = to;
        sweep.velocity = velocity;
        sweep.kick = vec2_subtract(velocity, departures->velocity[n]);
        obstacles_sweep(obstacles, &sweep);
        obstacles_mark(world, emitter, i, &sweep);
        pool->x[i] = sweep.to.x;
        pool->y[i] = sweep.to.y;
        pool->vx[i] = within_top_speed(sweep.velocity.x);
        pool->vy[i] = within_top_speed(sweep.velocity.y);
        if (!cancel_allows(&world->cancel, sweep.work))
            return;
    }
}

static void move_emitter(World *world, size_t emitter_index)
{
    Emitter *emitter = &world->emitters[emitter_index];
    const EmitterDef *def = emitter->def;
    Pool *pool = &emitter->pool;

    if (def->pinned || pool->count == 0)
        return;

    ActiveForces active;
    Guides guides;

    forces_on(world, emitter_index, &active);
    guides_on(world, emitter_index, &guides);
    if (link_moves(world, emitter_index))
        active.uniform = (Uniform){0}; /* link_step applies the uniform forces */

    const Uniform *uniform = &active.uniform;
    const Span mass = varied_bounds(&def->mass);
    const bool alike = mass.low == mass.high && def->density == 0 && !def->formulas[PARTICLE_MASS];
    const Change across =
        change_for(uniform->acceleration.x, uniform->force.x, uniform->drag, mass.low);
    const Change up =
        change_for(uniform->acceleration.y, uniform->force.y, uniform->drag, mass.low);
    const float travel = solver_moves(world, emitter_index) ? 0 : STEP_SECONDS;
    const ObstacleSet obstacles =
        travel > 0 ? obstacles_against(world, emitter_index) : (ObstacleSet){0};
    const size_t work =
        BATCH_SIZE * (1 + 4 * active.field_count + (size_t)__builtin_popcountll(obstacles.bits));
    Departures departures;

    departures.first = departures.count = 0;
    for (size_t first = 0; first < pool->count; first += BATCH_SIZE) {
        const size_t count = pool_batch_size(pool, first);

        if (!cancel_allows(&world->cancel, work))
            return;
        if (obstacles.bits)
            note_departures(pool, first, count, &departures);
        if (guides.count > 0)
            guides_begin(&guides, pool, first);
        if (active.field_count > 0)
            apply_fields(world, &active, emitter_index, first);
        if (alike)
            advance_alike(pool->x + first, pool->y + first, pool->vx + first, pool->vy + first,
                          count, across, up, travel);
        else
            advance_by_mass(uniform, pool, first, count, travel);
        if (pool->z)
            advance_in_depth(uniform->drag, pool, first, count);
        if (guides.count > 0)
            guides_end(&guides, travel);
        if (obstacles.bits)
            meet_obstacles(world, emitter, obstacles, &departures);
    }
    walls_step(world, emitter, uniform->acceleration);
}

void motion_step(World *world)
{
    for (size_t i = 0; i < world->def->emitter_count; i++)
        move_emitter(world, i);
}
