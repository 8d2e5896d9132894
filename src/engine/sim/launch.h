/* Where a particle is born, and how it sets out. */
#pragma once

#include "sim/birth.h"
#include "sim/birth_wave.h"

/* What a whole group of births shares. */
typedef struct {
    World *world;
    Emitter *emitter;
    const BirthGroup *group;
    const LinkDef *link; /* that places its particles, or NULL */
    Vec2 half_area;
    Vec2 half_range; /* of `at` */
    float turn;      /* radians that the arc has rotated */
    float heading;   /* radians added to each direction */
    BirthWave wave;
    float squash;
    float even_offset; /* where an even pattern starts, 0 to 1 */
    uint16_t color_variate;
    Particle model;
    bool starts_at_home; /* it has no home from a parent or a picture */
    float progress;      /* through life, at birth */
} SpawnContext;

/* All that chance decides of it, which formulas may then add to. */
typedef struct {
    Vec3 at;
    Vec3 offset;     /* the part of that which leads outward */
    float direction; /* degrees */
    float speed;
    float lift; /* the sine of its angle out of the plane */
    float ago;  /* seconds since its birth */
} Launch;

/* Most keys hold one plain number, which is worth no random bits. */
static inline float spawn_draw(const SpawnContext *context, const Varied *varied)
{
    const Span first = varied->choices[0];

    if (varied->count == 1 && first.low == first.high)
        return first.low;

    const float share = random_share(&context->world->random);

    return varied->count == 1 ? lerp(first.low, first.high, share) : varied_at(varied, share);
}

/* For the particle that comes `index`th in its group. `tile` is the one that it is born from, or
 * NULL. */
Launch launch_draw(const SpawnContext *context, size_t index, const Tile *tile);

/* Sets its place and velocity at the moment of its birth, and its home if that is there. */
void launch_apply(const SpawnContext *context, const Launch *launch, Particle *particle);

/* Moves it on from that moment to the end of the step. */
void launch_catch_up(const SpawnContext *context, const Launch *launch, Particle *particle);

/* Those three at once and faster, for a particle that has neither depth nor formulas. */
void launch_flat(const SpawnContext *context, size_t index, const Tile *tile, Particle *particle);
