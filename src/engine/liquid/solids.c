/* Keeps drops out of solids, in three ways. Normally a drop's pressure holds it off, and the sum of
 * those pushes is a floater's buoyancy. A drop that has no pressure, or is too fast, is stopped at
 * a small clearance. A drop that is too fast even for that is swept against the obstacles, like any
 * other particle. */
#include "liquid/solids.h"

enum { WORK_PER_SPOT = 20 };

/* In reaches: how near to a solid a drop's centre can come. */
static const float clearance = 0.15F;

/* In reaches per second: how fast a drop that is inside a solid is moved out. */
static const float escape_speed = 30;

/* Units per second. A slower drop does not bounce, and does not count as a hit. */
static const float hard_hit = 0.3F;

/* The friction between a solid and the liquid, as a fraction of the liquid's own viscosity. */
static const float grip = 0.05F;

/* The drops around a very light floater would throw it back and forth. So the floater gets at least
 * as much inertia as those drops. Its weight is unchanged, so it floats at the right height. */
static inline float inertia_of(const Wetting *wetting, const Substep *substep, size_t floater)
{
    return at_least(substep->floaters[floater].mass, wetting->wetness[floater]);
}

/* The impulse on the drop. `inverse_mass` is the sum of the inverse masses of the drop and the
 * solid. */
static Vec2 impulse_at(const Substep *substep, const WetSpot *spot, Vec2 solid_velocity,
                       float inverse_mass)
{
    const LiquidStep *step = substep->step;
    Drop *drop = &substep->rows->drops[spot->drop];
    const DropKind *kind = &step->kinds[drop->kind];
    const Vec2 normal = spot->nearest.normal;
    const float near = wetting_nearness(substep, spot);
    const Vec2 relative = vec2_subtract(drop->velocity, solid_velocity);
    const float closing = -vec2_dot(relative, normal);
    const Vec2 sliding = vec2_moved(relative, normal, closing);

    const float pressed =
        substep->loads[spot->drop].pressure * wetting_slope(near) * substep->seconds;
    const float gap = at_least(spot->nearest.distance - clearance * step->reach, 0);
    const float stopped = (closing - gap / substep->seconds) / inverse_mass;
    const bool hits = stopped > pressed && closing > hard_hit;
    const float push =
        hits ? (1 + kind->bounce) * closing / inverse_mass : at_least(pressed, stopped);
    const float hold = grip * substep->viscosity + kind->friction / step->seconds;
    const float held = at_most(hold * near * substep->seconds, 1) / inverse_mass;

    drop->hit |= hits;
    return vec2_moved(vec2_scale(normal, push), sliding, -held);
}

static void push_apart(const Wetting *wetting, const Substep *substep, const WetSpot *spot)
{
    const float reach = substep->step->reach;
    Drop *drop = &substep->rows->drops[spot->drop];
    Load *load = &substep->loads[spot->drop];
    Floater *floater = spot->floater == NO_FLOATER ? NULL : &substep->floaters[spot->floater];
    const float yielding = floater ? 1 / inertia_of(wetting, substep, spot->floater) : 0;
    const Vec2 impulse = impulse_at(substep, spot, floater ? floater->velocity : spot->velocity,
                                    drop->inverse_mass + yielding);
    const float escape = clamp(clearance * reach - spot->nearest.distance, 0,
                               escape_speed * reach * substep->seconds);

    drop->velocity = vec2_moved(drop->velocity, impulse, drop->inverse_mass);
    load->shift = vec2_moved(load->shift, spot->nearest.normal, escape);
    if (floater)
        floater->velocity = vec2_moved(floater->velocity, impulse, -yielding);
}

void solids_push(const Wetting *wetting, const Substep *substep)
{
    Floater *floaters = substep->floaters;
    const size_t floater_count = substep->step->floater_count;

    for (size_t i = 0; i < floater_count; i++) {
        const float inertia = inertia_of(wetting, substep, i);
        const float weight = floaters[i].mass < inertia ? floaters[i].mass / inertia : 1;

        floaters[i].velocity =
            vec2_moved(floaters[i].velocity, floaters[i].gravity, weight * substep->seconds);
    }
    /* This goes backward, so that walls are applied last and override the other solids. */
    for (size_t i = wetting->count; i-- > 0 && cancel_allows(substep->cancel, WORK_PER_SPOT);)
        push_apart(wetting, substep, &wetting->spots[i]);
    for (size_t i = 0; i < floater_count; i++)
        floaters[i].at = vec2_moved(floaters[i].at, floaters[i].velocity, substep->seconds);
}

/* Handles one axis. A drop that is beyond a wall and moving inward is allowed in. */
static inline float stop_at_walls(Drop *drop, const DropKind *kind, float from, float to,
                                  float *velocity, float low, float high)
{
    if (to >= low && to <= high)
        return to;

    const float outward = to < low ? -*velocity : *velocity;

    if (outward < 0 && (from < low || from > high))
        return to;
    drop->hit |= outward > hard_hit;
    *velocity *= outward > hard_hit ? -kind->bounce : outward > 0 ? 0 : 1;
    return clamp(to, low, high);
}

static inline bool is_within_walls(const DropKind *kind, Vec2 at)
{
    return bounds_overlap((Bounds){at, at}, (Bounds){kind->low, kind->high});
}

/* Returns the drop's final position. A drop that is wedged between an obstacle and a wall stays
 * where it was. */
static Vec2 stop_at_obstacles(const Substep *substep, Drop *drop, const DropKind *kind, Vec2 to)
{
    Sweep sweep = {
        .from = drop->at,
        .to = to,
        .velocity = drop->velocity,
        .start = substep->start,
        .end = substep->end,
        .seconds = substep->seconds,
        .bounce = kind->bounce,
        .sticks = kind->dies_on_obstacles,
    };

    obstacles_sweep(kind->obstacles, &sweep);
    cancel_allows(substep->cancel, sweep.work);
    drop->velocity = sweep.velocity;
    drop->hit |= sweep.hit;
    drop->killed |= sweep.touched && sweep.sticks;
    return is_within_walls(kind, to) && !is_within_walls(kind, sweep.to) ? drop->at : sweep.to;
}

/* The farthest that any point of an obstacle moves in the substep. */
static float obstacles_travel(const Substep *substep)
{
    const ObstacleSet set = substep->step->obstacles;
    float travel = 0;

    for (uint64_t bits = set.bits; bits; bits &= bits - 1)
        travel = at_least(travel, set.all[__builtin_ctzll(bits)].travel);
    return travel * (substep->end - substep->start);
}

void solids_move_drops(const Substep *substep)
{
    const float margin = obstacles_travel(substep) + clearance / 2 * substep->step->reach;

    for (size_t i = 0; i < substep->rows->count && !substep->cancel->requested; i++) {
        Drop *drop = &substep->rows->drops[i];
        const Load *load = &substep->loads[i];
        const DropKind *kind = &substep->step->kinds[drop->kind];
        const Vec2 from = drop->at;
        const Vec2 move = vec2_moved(load->shift, drop->velocity, substep->seconds);
        Vec2 to = vec2_add(from, move);

        to.x =
            stop_at_walls(drop, kind, from.x, to.x, &drop->velocity.x, kind->low.x, kind->high.x);
        to.y =
            stop_at_walls(drop, kind, from.y, to.y, &drop->velocity.y, kind->low.y, kind->high.y);
        if (kind->obstacles.bits && vec2_length(vec2_subtract(to, from)) + margin > load->room)
            to = stop_at_obstacles(substep, drop, kind, to);
        drop->at = to;
    }
}
