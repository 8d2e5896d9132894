/* One collision step. Bodies are converted to discs, continuous.c moves and bounces the discs, and
 * resting.c separates those that rest on something. This file also clamps the caller's values to
 * ranges that the arithmetic can handle. */
#include "collide/collider.h"

#include "collide/continuous.h"
#include "collide/resting.h"
#include "collide/time_of_impact.h"

#include <stdlib.h>

/* A body that is farther out or faster than this collides with no other body. */
static const float FURTHEST = 1e7F;
static const float FASTEST = 1e6F;

static const float LARGEST_RADIUS = 1e4F;
static const float LIGHTEST = 1e-15F;
static const float HEAVIEST = 1e15F;
static const float SHORTEST_STEP = 1e-6F;
static const float LONGEST_STEP = 10;

/* However hard a disc is squeezed, this inner fraction of its radius never enters an obstacle. */
static const float HARD_CORE = 0.25F;

enum { WORK_PER_BODY = 40 };

struct Collider {
    size_t capacity;
    Disc *discs;
    SpatialHash hash;
    Continuous continuous;
    Resting resting;
    ContactCache last, next;
};

Collider *collider_create(size_t capacity)
{
    const size_t room = larger(capacity, 1);
    Collider *collider = room <= UINT32_MAX / 8 ? calloc(1, sizeof *collider) : NULL;

    if (!collider)
        return NULL;
    collider->capacity = capacity;
    collider->discs = discs_allocate(room);
    if (collider->discs && spatial_hash_init(&collider->hash, room) &&
        continuous_init(&collider->continuous, room) && resting_init(&collider->resting, room) &&
        contact_cache_init(&collider->last, room, contacts_most(room)) &&
        contact_cache_init(&collider->next, room, contacts_most(room)))
        return collider;
    collider_free(collider);
    return NULL;
}

void collider_free(Collider *collider)
{
    if (!collider)
        return;
    free(collider->discs);
    spatial_hash_free(&collider->hash);
    continuous_free(&collider->continuous);
    resting_free(&collider->resting);
    contact_cache_free(&collider->last);
    contact_cache_free(&collider->next);
    free(collider);
}

void collider_reset(Collider *collider)
{
    contact_cache_clear(&collider->last);
}

void collider_take_over(Collider *collider, const Collider *old)
{
    if (old->last.record_count <= collider->capacity)
        contact_cache_copy(&collider->last, &old->last);
}

static bool is_within(Vec2 v, float limit)
{
    return fabsf(v.x) < limit && fabsf(v.y) < limit;
}

/* A disc that is too large for its walls is held midway between them. */
static void fit_between(float *low, float *high, float *velocity)
{
    if (*low < *high)
        return;
    *low = *high = (*low + *high) / 2;
    *velocity = 0;
}

static Disc disc_from(const Body *body, uint32_t index)
{
    const float nowhere = 1e18F;
    const float radius = clamp(body->radius, 0, LARGEST_RADIUS);
    Disc disc = {
        .velocity = body->velocity,
        .radius = radius,
        .inverse_mass = 1 / clamp(body->mass, LIGHTEST, HEAVIEST),
        .bounce = clamp(body->bounce, 0, 1),
        .friction = clamp(body->friction, 0, 1),
        .low = {clamp(body->low.x + radius, -nowhere, FURTHEST),
                clamp(body->low.y + radius, -nowhere, FURTHEST)},
        .high = {-clamp(radius - body->high.x, -nowhere, FURTHEST),
                 -clamp(radius - body->high.y, -nowhere, FURTHEST)},
        .body = index,
    };

    fit_between(&disc.low.x, &disc.high.x, &disc.velocity.x);
    fit_between(&disc.low.y, &disc.high.y, &disc.velocity.y);
    disc.at = disc_within_walls(&disc, body->at);
    return disc;
}

/* The part that two successive kicks have in common, so that a single blow is not mistaken for a
 * steady force. */
static float steady(float kick, float last_kick)
{
    return clamp(kick, at_most(last_kick, 0), at_least(last_kick, 0));
}

/* The forces on a body are inferred from how its velocity has changed since the end of the last
 * step. */
static void add_disc(Collider *collider, Disc *disc, const Body *body, uint32_t index,
                     Cancel *cancel)
{
    const uint32_t number = contact_cache_find(&collider->last, body->id, index + 1, cancel);
    const CachedBody *record = &collider->last.records[number];
    const Vec2 kick = number ? vec2_subtract(body->velocity, record->velocity) : (Vec2){0, 0};

    *disc = disc_from(body, index);
    disc->kick = (Vec2){steady(kick.x, record->kick.x), steady(kick.y, record->kick.y)};

    contact_cache_add_body(&collider->next, (CachedBody){.id = body->id,
                                                         .earlier = record->contacts,
                                                         .velocity = body->velocity,
                                                         .kick = kick});
}

static void move_alone(Body *body, float seconds)
{
    const Disc disc = disc_from(body, 0);
    const Vec2 end = vec2_moved(body->at, body->velocity, seconds);

    if (is_within(end, INFINITY))
        body->at = disc_within_walls(&disc, end);
}

static void take_bodies(Collider *collider, Body *bodies, size_t count, RestingStep *step,
                        Cancel *cancel)
{
    contact_cache_clear(&collider->next);
    for (uint32_t i = 0; i < count && cancel_allows(cancel, WORK_PER_BODY); i++) {
        if (is_within(bodies[i].at, FURTHEST) && is_within(bodies[i].velocity, FASTEST)) {
            add_disc(collider, &collider->discs[step->count++], &bodies[i], i, cancel);
            step->is_rough |= bodies[i].static_friction > 0;
            step->has_obstacles |= bodies[i].obstacles.bits != 0;
        } else {
            move_alone(&bodies[i], step->seconds);
            contact_cache_add_body(&collider->next, (CachedBody){.id = bodies[i].id});
        }
    }
}

/* After the continuous step, bounces the discs that struck an obstacle on their way. `bodies` still
 * hold the positions from the start of the step. Discs that rest on an obstacle are left to the
 * contact solver. */
static void strike_obstacles(Disc *discs, size_t count, Body *bodies, float seconds, Cancel *cancel)
{
    for (Disc *disc = discs; disc < discs + count && !cancel->requested; disc++) {
        Body *body = &bodies[disc->body];

        if (!body->obstacles.bits)
            continue;

        /* A disc's velocity is its true velocity in the middle of the step, so add half a kick. */
        Sweep sweep = {
            .from = body->at,
            .to = disc->at,
            .velocity = vec2_moved(disc->velocity, disc->kick, 0.5F),
            .kick = disc->kick,
            .end = 1,
            .seconds = seconds,
            .radius = disc->radius,
            .bounce = disc->bounce,
            .friction = disc->friction,
            .static_friction = body->static_friction,
            .ignored_speed = body->sticks ? 0 : impact_resting_speed(disc, disc, seconds),
            .sticks = body->sticks,
        };

        obstacles_sweep(body->obstacles, &sweep);
        cancel_allows(cancel, sweep.work);
        if (!sweep.touched)
            continue;
        disc->at = sweep.to;
        disc->velocity = vec2_moved(sweep.velocity, disc->kick, -0.5F);
        disc->impacts += sweep.hit;
        body->stuck = body->sticks;
    }
}

/* The last stage: stops any disc that the other discs have pushed too far into an obstacle. */
static void keep_out_of_obstacles(const RestingStep *step, const float *clearances, Cancel *cancel)
{
    for (size_t i = 0; i < step->count && !cancel->requested; i++) {
        Disc *disc = &step->discs[i];
        const Body *body = &step->bodies[disc->body];
        const float reach =
            at_least(HARD_CORE * disc->radius, OBSTACLE_LEAST_RADIUS) + OUTLINE_TOUCH;

        if (vec2_length(vec2_subtract(disc->at, body->at)) + reach < clearances[i])
            continue;

        Sweep sweep = {
            .from = body->at,
            .to = disc->at,
            .velocity = disc->velocity,
            .end = 1,
            .seconds = step->seconds,
            .radius = HARD_CORE * disc->radius,
        };

        obstacles_sweep(body->obstacles, &sweep);
        cancel_allows(cancel, sweep.work);
        disc->at = sweep.to;
        disc->velocity = sweep.velocity;
    }
}

static void write_bodies(Collider *collider, Body *bodies, size_t count)
{
    const ContactCache finished = collider->next;

    for (size_t i = 0; i < count; i++) {
        const Disc *disc = &collider->discs[i];
        Body *body = &bodies[disc->body];
        const uint32_t later = collider->discs[smaller(i + DISC_PREFETCH_AHEAD, count - 1)].body;

        __builtin_prefetch(&bodies[later], 1);
        __builtin_prefetch(&bodies[later].hit, 1);
        __builtin_prefetch(&finished.records[later + 1].velocity, 1);
        if (!is_within(disc->at, INFINITY) || !is_within(disc->velocity, INFINITY))
            continue;
        body->at = disc_within_walls(disc, disc->at);
        body->velocity = disc->velocity;
        body->hit = disc->impacts > 0;
        finished.records[disc->body + 1].velocity = disc->velocity;
    }
    collider->next = collider->last;
    collider->last = finished;
}

void collider_step(Collider *collider, Body *bodies, size_t count, float seconds, Cancel *cancel)
{
    for (size_t i = 0; i < count; i++)
        bodies[i].hit = bodies[i].stuck = false;
    if (!(seconds >= SHORTEST_STEP))
        return;

    RestingStep step = {
        .discs = collider->discs,
        .bodies = bodies,
        .seconds = at_most(seconds, LONGEST_STEP),
        .last = &collider->last,
        .next = &collider->next,
    };

    take_bodies(collider, bodies, smaller(count, collider->capacity), &step, cancel);
    if (!cancel->requested)
        continuous_step(&collider->continuous, &collider->hash, step.discs, step.count,
                        step.seconds, cancel);
    if (step.has_obstacles)
        strike_obstacles(step.discs, step.count, bodies, step.seconds, cancel);
    if (!cancel->requested)
        resting_solve(&collider->resting, &collider->hash, &step, cancel);
    if (step.has_obstacles)
        keep_out_of_obstacles(&step, collider->resting.contacts.clearances, cancel);
    if (!cancel->requested)
        write_bodies(collider, bodies, step.count);
}
