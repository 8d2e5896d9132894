/* Solves one impact at a time in closed form, so momentum is conserved and the restitution is
 * exact. */
#include "collide/time_of_impact.h"

/* A disc comes to rest if it arrives no faster than its forces would make it in this many steps. */
static const float RESTING_KICKS = 2.5F;

/* Below this speed, rounding errors hide whether two discs are approaching at all. */
static const float SLOWEST_IMPACT = 1e-5F;

/* A contact can stop discs that sink in by up to this fraction of their radii per step. */
static const float DEEPEST_REST = 0.25F;

/* Inelastic discs in a crowd would collide endlessly, more gently each time. After this many
 * impacts in one step, they rest if they can. */
enum { STRIKES_BEFORE_RESTING = 3 };

float impact_resting_speed(const Disc *a, const Disc *b, float seconds)
{
    if (discs_are_elastic(a, b))
        return SLOWEST_IMPACT;

    const float fastest = DEEPEST_REST * (a->radius + b->radius) / seconds;
    const float kick = at_least(vec2_length(a->kick), vec2_length(b->kick));
    const bool crowded = smaller(a->impacts, b->impacts) >= STRIKES_BEFORE_RESTING;

    return SLOWEST_IMPACT + (crowded ? fastest : at_most(RESTING_KICKS * kick, fastest));
}

static Vec2 offset_at(const Disc *a, const Disc *b, float time)
{
    return vec2_moved(vec2_subtract(b->at, a->at), vec2_subtract(b->velocity, a->velocity), time);
}

float time_of_impact(const Disc *a, const Disc *b, float now, float seconds)
{
    const Vec2 offset = offset_at(a, b, now);
    const Vec2 velocity = vec2_subtract(b->velocity, a->velocity);
    const float touching = a->radius + b->radius;
    const float closing = -vec2_dot(offset, velocity);

    /* This uses the cross product, because the textbook discriminant loses precision for small,
     * distant discs. */
    const float miss = offset.x * velocity.y - offset.y * velocity.x;
    const float discriminant = vec2_dot(velocity, velocity) * touching * touching - miss * miss;

    if (at_most(closing, discriminant) <= 0)
        return INFINITY;

    const float root = sqrtf(discriminant);
    const float excess = vec2_dot(offset, offset) - touching * touching;

    if (at_most(root, closing) <= impact_resting_speed(a, b, seconds) * touching)
        return INFINITY;
    return now + at_least(excess, 0) / (closing + root);
}

float time_of_impact_at_wall(const Disc *disc, Side side, float now, float seconds)
{
    const float speed = vec2_dot(disc->velocity, side_normal(side));
    const float clearance = disc_clearance(disc, side);

    if (clearance > speed * seconds || speed <= impact_resting_speed(disc, disc, seconds))
        return INFINITY;
    return at_least(clearance / speed, now);
}

static void deflect(Disc *disc, Vec2 change, float now)
{
    disc->velocity = vec2_add(disc->velocity, change);
    disc->at = vec2_moved(disc->at, change, -now);
    disc->impacts++;
}

/* The speed of separation after an impact. `kick` is what forces add to the closing speed in one
 * step. A disc's stored velocity is its true velocity in the middle of the step. Reflecting the
 * true velocity at the impact instead keeps a ball under gravity bouncing to the same height. */
static float rebound(float closing, float kick, float bounce, float share_of_step)
{
    const float gained = kick * (share_of_step - 0.5F);

    return at_least(bounce * (closing + gained) + gained, 0);
}

/* The speeds here are scaled by the distance, because a rounded unit normal would lose energy. */
void impact_bounce(Disc *a, Disc *b, float now, float seconds)
{
    const float closest_squared = 1e-20F;
    const Vec2 offset = offset_at(a, b, now);
    const float closing = at_least(vec2_dot(offset, vec2_subtract(a->velocity, b->velocity)), 0);
    const float kick = vec2_dot(offset, vec2_subtract(a->kick, b->kick));
    const float parting = rebound(closing, kick, at_most(a->bounce, b->bounce), now / seconds);
    const float squared = at_least(vec2_dot(offset, offset), closest_squared);
    const Vec2 change = vec2_scale(offset, (closing + parting) / squared);
    const float inverse_mass = a->inverse_mass + b->inverse_mass;

    deflect(a, vec2_scale(change, -a->inverse_mass / inverse_mass), now);
    deflect(b, vec2_scale(change, b->inverse_mass / inverse_mass), now);
}

void impact_bounce_off_wall(Disc *disc, Side side, float now, float seconds)
{
    const Vec2 normal = side_normal(side);
    const float closing = vec2_dot(disc->velocity, normal);
    const float parting =
        rebound(closing, vec2_dot(disc->kick, normal), disc->bounce, now / seconds);
    const Vec2 along = vec2_moved(disc->velocity, normal, -closing);

    deflect(disc, vec2_moved(vec2_scale(along, -disc->friction), normal, -closing - parting), now);
}
