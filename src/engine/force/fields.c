/* Force fields: one loop over a batch of particles for each type of force. */
#include "force/fields.h"

void batch_init(Batch *batch, const Pool *pool, size_t first)
{
    batch->count = pool_batch_size(pool, first);
    batch->x = pool->x + first;
    batch->y = pool->y + first;
    batch->vx = pool->vx + first;
    batch->vy = pool->vy + first;
    batch->z = pool->z ? pool->z + first : NULL;
    batch->vz = pool->z ? pool->vz + first : NULL;
    batch->home_z = pool->z ? pool->home_z + first : NULL;
    batch->mass = pool->mass + first;
    batch->dies = pool->dies + first;
    batch->traits = pool->traits + first;
}

/* Gravity and the attractor accelerate every mass equally. The other forces accelerate light
 * particles more. */
static void weigh_by_mass(Batch *restrict p)
{
    for (size_t i = 0; i < p->count; i++)
        p->strength[i] *= p->mass[i];
}

static void push(const Field *field, Batch *restrict p)
{
    const Vec2 heading = field->heading;

    for (size_t i = 0; i < p->count; i++) {
        p->force_x[i] += p->strength[i] * heading.x;
        p->force_y[i] += p->strength[i] * heading.y;
    }
}

static void gravity(const Field *field, Batch *restrict p)
{
    weigh_by_mass(p);
    push(field, p);
}

/* Drag can stop a particle within a step, but never reverses it. */
FLAT_OR_DEEP void drag_in(const Field *field, Batch *restrict p, bool deep)
{
    const bool quadratic = field->def->type == FORCE_QUADRATIC_DRAG;

    for (size_t i = 0; i < p->count; i++) {
        const float vz = deep ? p->vz[i] : 0;
        const float speed = sqrtf(p->vx[i] * p->vx[i] + p->vy[i] * p->vy[i] + vz * vz);
        const float resistance =
            at_most(p->strength[i] * (quadratic ? speed : 1), p->mass[i] * TICKS_PER_SECOND);

        p->force_x[i] -= resistance * p->vx[i];
        p->force_y[i] -= resistance * p->vy[i];
        if (deep)
            p->force_z[i] -= resistance * vz;
    }
}

static void drag(const Field *field, Batch *restrict p)
{
    if (p->z)
        drag_in(field, p, true);
    else
        drag_in(field, p, false);
}

/* `core` caps the force up close, where it would fling a particle off the screen in one step. */
FLAT_OR_DEEP void inverse_square_in(const Field *field, Batch *restrict p, float sign, bool deep)
{
    const Vec3 at = {field->at.x, field->at.y, field->z};
    const float core_squared = field->def->core * field->def->core;

    for (size_t i = 0; i < p->count; i++) {
        const float dx = at.x - p->x[i];
        const float dy = at.y - p->y[i];
        const float dz = deep ? at.z - p->z[i] : 0;
        const float in_plane = dx * dx + dy * dy;
        const float distance_squared = at_least(deep ? in_plane + dz * dz : in_plane, core_squared);
        const float pull = sign * p->strength[i] / (distance_squared * sqrtf(distance_squared));

        p->force_x[i] += pull * dx;
        p->force_y[i] += pull * dy;
        if (deep)
            p->force_z[i] += pull * dz;
    }
}

VECTORISED static void inverse_square(const Field *field, Batch *restrict p, float sign)
{
    if (p->z)
        inverse_square_in(field, p, sign, true);
    else
        inverse_square_in(field, p, sign, false);
}

static void attract(const Field *field, Batch *restrict p)
{
    weigh_by_mass(p);
    inverse_square(field, p, 1);
}

static void repel(const Field *field, Batch *restrict p)
{
    inverse_square(field, p, -1);
}

/* The stiffness is capped at one radian of oscillation per step, because a stiffer spring is
 * unstable. */
static void spring(const Field *field, Batch *restrict p)
{
    const bool to_home = field->def->at.is_home;
    const Vec2 at = field->at;

    for (size_t i = 0; i < p->count; i++) {
        const Vec2 anchor = to_home ? p->traits[i].home : at;
        const float stiffness =
            at_most(p->strength[i], p->mass[i] * TICKS_PER_SECOND * TICKS_PER_SECOND);

        p->force_x[i] += stiffness * (anchor.x - p->x[i]);
        p->force_y[i] += stiffness * (anchor.y - p->y[i]);
        if (p->z)
            p->force_z[i] += stiffness * ((to_home ? p->home_z[i] : field->z) - p->z[i]);
    }
}

/* Brings each particle home at the end of its lifetime. With a distance d to go in a time t, the
 * acceleration is k (k + 1) d / t^2 - 2 k v / t. For k = 1 the acceleration is constant, and for k
 * = 2 the particle arrives at rest. k falls to 1 in the last steps, which keeps them stable and
 * makes the final step land exactly. */
static void arrive(const Field *field, Batch *restrict p)
{
    for (size_t i = 0; i < p->count; i++) {
        const float steps = (float)(p->dies[i] - field->now) + 1;
        const float k = clamp(p->strength[i], 0, steps);
        const float rate = p->mass[i] * k * TICKS_PER_SECOND / (steps + 1);
        const float pull = (k + 1) * TICKS_PER_SECOND / steps;

        p->force_x[i] += rate * (pull * (p->traits[i].home.x - p->x[i]) - 2 * p->vx[i]);
        p->force_y[i] += rate * (pull * (p->traits[i].home.y - p->y[i]) - 2 * p->vy[i]);
        if (p->z)
            p->force_z[i] += rate * (pull * (p->home_z[i] - p->z[i]) - 2 * p->vz[i]);
    }
}

static void vortex(const Field *field, Batch *restrict p)
{
    const Vec2 at = field->at;
    const float core_squared = field->def->core * field->def->core;

    for (size_t i = 0; i < p->count; i++) {
        const float dx = p->x[i] - at.x;
        const float dy = p->y[i] - at.y;
        const float twist = p->strength[i] / at_least(dx * dx + dy * dy, core_squared);

        p->force_x[i] -= twist * dy;
        p->force_y[i] += twist * dx;
    }
}

/* Pushes along the crests of one travelling wave. `wavenumber` is in cycles per unit. */
FLAT_OR_DEEP void shear_in(Batch *restrict p, Vec3 wavenumber, float offset, Vec3 along, bool deep)
{
    for (size_t i = 0; i < p->count; i++) {
        const float turns = wavenumber.x * p->x[i] + wavenumber.y * p->y[i] + offset;
        const float height = p->strength[i] * wave(deep ? turns + wavenumber.z * p->z[i] : turns);

        p->force_x[i] += height * along.x;
        p->force_y[i] += height * along.y;
        if (deep)
            p->force_z[i] += height * along.z;
    }
}

VECTORISED static void shear(Batch *restrict p, Vec3 wavenumber, float offset, Vec3 along)
{
    if (p->z)
        shear_in(p, wavenumber, offset, along, true);
    else
        shear_in(p, wavenumber, offset, along, false);
}

/* Curl noise. Each wave pushes at right angles to its own direction, so the sum has no divergence:
 * particles swirl and never bunch up. In a scene with depth, `tilt` turns a wave out of the plane
 * and `roll` turns its push around it. Each of those is a cosine and a sine. */
static void turbulence(const Field *field, Batch *restrict p)
{
    static const struct {
        Vec2 direction;
        float fineness, rate_factor, amplitude;
        Vec2 tilt, roll;
    } waves[] = {
        {{0.966F, 0.259F}, 0.79F, 0.71F, 0.7F, {0.96F, 0.28F}, {0.6F, 0.8F}},
        {{-0.208F, 0.978F}, 0.93F, -0.83F, 0.7F, {0.6F, -0.8F}, {0.96F, -0.28F}},
        {{-0.819F, 0.574F}, 1.21F, 1.09F, 0.6F, {0.96F, -0.28F}, {0.6F, -0.8F}},
        {{0.530F, 0.848F}, 1.57F, -1.31F, 0.55F, {0.6F, 0.8F}, {0.28F, 0.96F}},
        {{0.990F, -0.139F}, 2.17F, -1.63F, 0.45F, {0.8F, -0.6F}, {0.96F, 0.28F}},
        {{-0.454F, 0.891F}, 2.83F, 1.97F, 0.4F, {0.96F, 0.28F}, {0.28F, -0.96F}},
    };
    const ForceDef *def = field->def;
    const Vec2 level = {1, 0};

    for (size_t w = 0; w < COUNT_OF(waves); w++) {
        const Vec2 flat = waves[w].direction;
        const Vec2 tilt = p->z ? waves[w].tilt : level;
        const Vec2 roll = p->z ? waves[w].roll : level;
        const Vec3 direction = {flat.x * tilt.x, flat.y * tilt.x, tilt.y};
        const Vec3 above = {-flat.x * tilt.y, -flat.y * tilt.y, tilt.x};
        const Vec3 along = vec3_moved((Vec3){-flat.y * roll.x, flat.x * roll.x, 0}, above, roll.y);
        const Vec3 wavenumber = vec3_scale(direction, waves[w].fineness / (2 * def->scale));
        const float frequency = waves[w].rate_factor * def->frequency -
                                (wavenumber.x * def->drift.x + wavenumber.y * def->drift.y);

        shear(p, wavenumber, phase(field->seconds, frequency) + field->phase * (float)(w * w + 1),
              vec3_scale(along, waves[w].amplitude));
    }
}

/* The Lorentz force. It is computed as the force that rotates the velocity by one step's angle
 * without changing the speed. The plain formula would make every orbit spiral outward. */
static void magnetic(const Field *field, Batch *restrict p)
{
    (void)field;
    for (size_t i = 0; i < p->count; i++) {
        const float coupling = p->strength[i] * p->traits[i].charge;
        const float half_angle = coupling / p->mass[i] * (STEP_SECONDS / 2);
        const float turn = coupling / (1 + half_angle * half_angle);

        p->force_x[i] += turn * (p->vy[i] - half_angle * p->vx[i]);
        p->force_y[i] -= turn * (p->vx[i] + half_angle * p->vy[i]);
    }
}

void field_apply(const Field *field, Batch *batch)
{
    static void (*const laws[FORCE_TYPE_COUNT])(const Field *, Batch *) = {
        [FORCE_GRAVITY] = gravity,     [FORCE_WIND] = push,
        [FORCE_BUOYANCY] = push,       [FORCE_DRAG] = drag,
        [FORCE_QUADRATIC_DRAG] = drag, [FORCE_ATTRACTOR] = attract,
        [FORCE_REPELLER] = repel,      [FORCE_SPRING] = spring,
        [FORCE_VORTEX] = vortex,       [FORCE_TURBULENCE] = turbulence,
        [FORCE_MAGNETIC] = magnetic,   [FORCE_ARRIVE] = arrive,
    };

    laws[field->def->type](field, batch);
}
