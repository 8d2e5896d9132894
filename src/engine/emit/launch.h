/* Sets the position and the velocity of a new particle. */
#pragma once

#include "emit/spawn.h"

enum { WAVE_COMPONENTS = 4 };

typedef struct {
    float weight;
    float wavenumber; /* cycles per unit */
    float frequency;  /* cycles per second */
    float phase;
} WaveComponent;

/* The travelling wave that shifts an emitter's spawn positions, at one moment. */
typedef struct {
    Vec2 amplitude;
    bool climbs;
    size_t count; /* 0 if the emitter has no wave */
    WaveComponent components[WAVE_COMPONENTS];
} SpawnWave;

/* The values that are shared by a whole group of new particles. */
typedef struct {
    World *world;
    Emitter *emitter;
    const SpawnGroup *group;
    const LinkDef *link; /* the link that lays out the particles, or NULL */
    Vec2 half_area;
    Vec2 half_range; /* of `at` */
    float turn;      /* radians by which the arc has rotated */
    float heading;   /* radians added to each direction */
    SpawnWave wave;
    float squash;
    float even_offset; /* where an even pattern starts, 0 to 1 */
    uint16_t color_variate;
    Particle model;
    bool starts_at_home; /* true unless a parent or a picture gives the particle its home */
    float progress;      /* the fraction of the lifetime that has passed at spawn */
} SpawnContext;

/* The random choices for one particle's position and velocity. Formulas may add to them. */
typedef struct {
    Vec3 at;
    Vec3 offset;     /* the part of `at` that defines the direction for `aim = outward` */
    float direction; /* degrees */
    float speed;
    float lift; /* the sine of the velocity's angle out of the plane */
    float ago;  /* seconds since the particle was spawned */
} Launch;

/* Picks a value for a key. Most keys hold one plain number, which uses no random number. */
static inline float spawn_pick(const SpawnContext *context, const Varied *varied)
{
    const Span first = varied->choices[0];

    if (varied->count == 1 && first.low == first.high)
        return first.low;

    const float share = random_share(&context->world->random);

    return varied->count == 1 ? lerp(first.low, first.high, share) : varied_at(varied, share);
}

/* The emitter's wave at `seconds`. It travels to the right, or upward in an area that is taller
 * than it is wide. */
SpawnWave spawn_wave_at(const EmitterDef *def, Vec2 half_area, double seconds);

/* Makes the random choices for particle `index` of the group. `tile` is the picture's tile that the
 * particle is spawned from, or NULL. */
Launch launch_pick(const SpawnContext *context, size_t index, const Tile *tile);

/* Sets the particle's position and velocity at the moment of spawning, and its home if it has
 * none. */
void launch_apply(const SpawnContext *context, const Launch *launch, Particle *particle);

/* Moves the particle from the moment of spawning to the end of the step. */
void launch_catch_up(const SpawnContext *context, const Launch *launch, Particle *particle);

/* A faster equivalent of the three calls above, for a particle without depth or formulas. */
void launch_flat(const SpawnContext *context, size_t index, const Tile *tile, Particle *particle);
