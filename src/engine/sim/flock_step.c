/* The flock stage: gathers the particles of each flock or affinity force into a crowd, and applies
 * the crowd's forces to their velocities. */
#include "flock/affinity.h"
#include "flock/flock.h"
#include "force/forces.h"
#include "sim/motion.h"
#include "sim/solvers.h"

#include <stdlib.h>

/* Near a wrapping wall, a particle is copied beyond the opposite wall. Such a copy is an image. A
 * particle in a corner has three images, and a crowd has at most MOST_IMAGES. */
enum { IMAGES_EACH = 3, MOST_IMAGES = 1 << 19 };

enum { WORK_PER_PARTICLE = 8 };

/* Positions are clamped to this, so that the arithmetic cannot overflow. */
static const float furthest = 1e9F;

/* Particles at the same point have no direction in which to separate, so each position is jittered
 * by up to `blur` times the reach. A particle at rest has no heading, so it is given a speed of up
 * to `waking_speed`. */
static const float blur = 1e-3F;
static const float waking_speed = 1e-6F;

/* The fraction of a difference in velocity that is removed per second. The first rate is multiplied
 * by `alignment`, and the second brings a flock back to its `cruise` speed. */
static const float alignment_rate = 5;
static const float cruise_rate = 4;

struct Flocks {
    Crowd crowd;
    AffinityRules rules;
};

static bool is_steering(const ForceDef *def)
{
    return def->type == FORCE_FLOCK || def->type == FORCE_AFFINITY;
}

static SectionSet felt_by(const ForceDef *def)
{
    return def->type == FORCE_AFFINITY ? def->toward : def->only;
}

static size_t room_for(const SceneDef *scene, const ForceDef *def)
{
    const size_t members = emitters_capacity(scene, def->only | felt_by(def));
    const size_t felt = emitters_capacity(scene, felt_by(def));

    return members + smaller(IMAGES_EACH * felt, MOST_IMAGES);
}

bool flock_prepare(World *world)
{
    const SceneDef *def = world->def;
    size_t capacity = 0;

    for (size_t i = 0; i < def->force_count; i++)
        if (is_steering(&def->forces[i]))
            capacity = larger(capacity, room_for(def, &def->forces[i]));
    if (capacity == 0)
        return true;
    world->solvers.flocks = malloc(sizeof(Flocks));
    return world->solvers.flocks && crowd_init(&world->solvers.flocks->crowd, capacity);
}

void flocks_free(Flocks *flocks)
{
    if (flocks)
        crowd_free(&flocks->crowd);
    free(flocks);
}

/* A low-discrepancy sequence of points from -1 to 1 on each axis, made from multiples of the first
 * two inverse powers of the plastic number. */
static inline Vec2 scatter(size_t index)
{
    const uint32_t n = (uint32_t)index + 1;

    return (Vec2){(float)(int32_t)(n * 0xc13fa9a9U) * 0x1p-31F,
                  (float)(int32_t)(n * 0x91e10da5U) * 0x1p-31F};
}

static bool feels(const World *world, const ForceDef *def, size_t emitter)
{
    return section_set_has(def->only, emitter) && !world->emitters[emitter].def->pinned;
}

static bool is_member(const World *world, const ForceDef *def, size_t emitter)
{
    return feels(world, def, emitter) || section_set_has(felt_by(def), emitter);
}

static void add_members(const World *world, const Force *force, size_t emitter, Crowd *crowd)
{
    const ForceDef *def = force->def;
    const Pool *pool = &world->emitters[emitter].pool;
    const CurveTableShape shape = force->strength.shape;
    const Member like = {.kind = (uint8_t)emitter,
                         .feels = feels(world, def, emitter),
                         .is_felt = section_set_has(felt_by(def), emitter)};
    const float spread = blur * def->reach;
    const size_t first = crowd->count;
    Member *restrict members = crowd->members + first;

    for (size_t i = 0; i < pool->count; i++) {
        const Vec2 shift = vec2_scale(scatter(first + i), spread);

        members[i] = like;
        members[i].at = (Vec2){clamp(pool->x[i], -furthest, furthest) + shift.x,
                               clamp(pool->y[i], -furthest, furthest) + shift.y};
        members[i].velocity = (Vec2){within_top_speed(pool->vx[i]), within_top_speed(pool->vy[i])};
    }
    for (size_t i = 0; shape.steps > 1 && i < pool->count; i++)
        members[i].age =
            (uint8_t)curve_table_entry(shape, pool_progress(pool, i, world_now(world)), 0);
    crowd->count += pool->count;
}

/* How far a particle jumps when it wraps around the screen; 0 on an axis that does not wrap. */
static Vec2 lap_of(const World *world, const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const bool upright = def->floor == WALL_WRAP && def->ceiling == WALL_WRAP;

    return (Vec2){def->sides == WALL_WRAP ? 2 * world->space.half_width : 0,
                  upright ? 2 * world->space.half_height : 0};
}

/* The offset from a member to its image beyond the opposite wall, or 0 if it needs no image. A
 * screen less than two reaches across gets no images, because a member would be felt twice. */
static inline float image_shift(float place, float lap, float reach)
{
    if (lap < 2 * reach || fabsf(place) < lap / 2 - reach)
        return 0;
    return place > 0 ? -lap : lap;
}

static void add_image(Crowd *crowd, Member member, Vec2 shift)
{
    member.at = vec2_add(member.at, shift);
    member.feels = false;
    if (crowd->count < crowd->capacity)
        crowd->members[crowd->count++] = member;
}

/* Images keep a flock together while it passes through a wrapping wall. */
static void add_images(Crowd *crowd, size_t first, size_t count, Vec2 lap, float reach)
{
    for (size_t i = first; i < first + count && (lap.x > 0 || lap.y > 0); i++) {
        const Member *member = &crowd->members[i];
        const float across = image_shift(member->at.x, lap.x, reach);
        const float up = image_shift(member->at.y, lap.y, reach);

        if (across != 0)
            add_image(crowd, *member, (Vec2){across, 0});
        if (up != 0)
            add_image(crowd, *member, (Vec2){0, up});
        if (across != 0 && up != 0)
            add_image(crowd, *member, (Vec2){across, up});
    }
}

static void gather(World *world, const Force *force, Crowd *crowd)
{
    const ForceDef *def = force->def;
    size_t first = 0;

    crowd->count = 0;
    for (size_t e = 0; e < world->def->emitter_count; e++)
        if (is_member(world, def, e))
            add_members(world, force, e, crowd);
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const Emitter *emitter = &world->emitters[e];

        if (section_set_has(felt_by(def), e))
            add_images(crowd, first, emitter->pool.count, lap_of(world, emitter), def->reach);
        if (is_member(world, def, e))
            first += emitter->pool.count;
    }
    cancel_allows(&world->cancel, WORK_PER_PARTICLE * crowd->count);
}

static void wake(Pool *pool, size_t first_member)
{
    const float at_rest = waking_speed / 1000;

    for (size_t i = 0; i < pool->count; i++) {
        if (fabsf(pool->vx[i]) + fabsf(pool->vy[i]) < at_rest) {
            pool->vx[i] = scatter(first_member + i).y * waking_speed;
            pool->vy[i] = scatter(first_member + i).x * waking_speed;
        }
    }
}

/* Alignment and cruising each close at most half of their gap in one step, so that together they
 * never overshoot. */
VECTORISED static void flock_forces(const ForceDef *def, const Influence *restrict influences,
                                    Batch *restrict p)
{
    const float cruise = def->cruise;
    const float alignment = def->alignment * alignment_rate;
    const float keeping = cruise > 0 ? cruise_rate : 0;

    for (size_t i = 0; i < p->count; i++) {
        const Vec2 force = influences[i].force;
        const Vec2 wanted = influences[i].velocity;
        const float most = p->mass[i] * (TICKS_PER_SECOND / 2.0F);
        const float matching = at_most(p->strength[i] * alignment, most);
        const Vec2 own = {within_top_speed(p->vx[i]), within_top_speed(p->vy[i])};
        const float speed = at_least(vec2_length(own), FLOCK_SLOWEST);
        const float thrust = at_most(p->strength[i] * keeping, most) * (cruise - speed) / speed;

        p->force_x[i] = p->strength[i] * force.x + matching * (wanted.x - own.x) + thrust * own.x;
        p->force_y[i] = p->strength[i] * force.y + matching * (wanted.y - own.y) + thrust * own.y;
    }
}

/* The batch's strengths hold the force's level at each particle's position. */
static void affinity_forces(const Influence *influences, Batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        const float level = batch->strength[i];

        batch->force_x[i] = level * influences[i].force.x + fabsf(level) * influences[i].push.x;
        batch->force_y[i] = level * influences[i].force.y + fabsf(level) * influences[i].push.y;
    }
}

static void steer(const World *world, const Force *force, Pool *pool, const Influence *influences)
{
    const bool is_flock = force->def->type == FORCE_FLOCK;
    const CurveTable just_one = {{1, 1}, &(float){1}};
    Field field = force_field(world, force);
    Batch batch;

    if (!is_flock)
        field.strength = &just_one; /* the strength of each pair is already in the sums */
    for (size_t first = 0; first < pool->count; first += BATCH_SIZE) {
        batch_init(&batch, pool, first);
        force_weigh(&field, pool, first, world_now(world), &batch);
        if (is_flock)
            flock_forces(force->def, influences + first, &batch);
        else
            affinity_forces(influences + first, &batch);
        motion_kick(&batch, pool, first);
    }
}

/* The seed depends only on the force's own state. So picking an affinity's strengths uses none of
 * the world's random numbers, and the strengths last until the force is restarted. */
static uint64_t seed_of(const Force *force)
{
    return (uint64_t)(uint32_t)(force->phase * 0x1p24F) << 32 | force->starts;
}

static void act(World *world, const Force *force)
{
    const ForceDef *def = force->def;
    Flocks *flocks = world->solvers.flocks;
    const CrowdLaw law =
        def->type == FORCE_FLOCK
            ? flock_law(def)
            : affinity_law(def, &force->strength, seed_of(force), world->def, &flocks->rules);
    size_t first = 0;

    gather(world, force, &flocks->crowd);
    if (!crowd_feel(&flocks->crowd, &law, world->steps, &world->cancel))
        return;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Pool *pool = &world->emitters[e].pool;

        if (feels(world, def, e)) {
            if (def->type == FORCE_FLOCK && def->cruise > 0)
                wake(pool, first);
            steer(world, force, pool, flocks->crowd.influences + first);
        }
        if (is_member(world, def, e))
            first += pool->count;
    }
}

void flock_step(World *world)
{
    for (size_t i = 0; world->solvers.flocks && i < world->def->force_count; i++) {
        const Force *force = &world->forces[i];

        if (is_steering(force->def) && force->level > 0 && !world->cancel.requested)
            act(world, force);
    }
}
