/* Keeps discs from passing through obstacles. */
#include "collide/disc_obstacles.h"

#include "collide/time_of_impact.h"

/* The share of its radius that no crush gets into an obstacle. */
static const float HARD_CORE = 0.25F;

void discs_strike_obstacles(Disc *discs, size_t count, Body *bodies, float seconds, Cancel *cancel)
{
    for (Disc *disc = discs; disc < discs + count && !cancel->requested; disc++) {
        Body *body = &bodies[disc->body];

        if (!body->obstacles.bits)
            continue;

        /* A disc flies the whole step at the velocity that it truly has halfway through. */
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

void discs_keep_out_of_obstacles(Disc *discs, size_t count, const Body *bodies, float seconds,
                                 Cancel *cancel)
{
    for (Disc *disc = discs; disc < discs + count && !cancel->requested; disc++) {
        const Body *body = &bodies[disc->body];

        if (!body->obstacles.bits)
            continue;

        Sweep sweep = {
            .from = body->at,
            .to = disc->at,
            .velocity = disc->velocity,
            .end = 1,
            .seconds = seconds,
            .radius = HARD_CORE * disc->radius,
        };

        obstacles_sweep(body->obstacles, &sweep);
        cancel_allows(cancel, sweep.work);
        disc->at = sweep.to;
        disc->velocity = sweep.velocity;
    }
}
