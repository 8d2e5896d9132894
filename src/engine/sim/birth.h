/* What a particle is born with. */
#pragma once

#include "picture/mosaic.h"
#include "sim/state.h"

/* A particle that starts others, as it is at that moment. */
typedef struct {
    const Emitter *emitter;
    size_t index;
    Particle particle; /* a copy: its children may take its place in the pool */
} Parent;

/* So many numbers, spread evenly among those from 0 up to `whole`. `shift` is below that too. */
typedef struct {
    uint32_t part, whole, shift;
} Interleave;

static inline uint32_t interleave_place(Interleave spread, uint64_t index)
{
    return (uint32_t)(((index + 1) * spread.whole - spread.shift - 1) / spread.part);
}

/* Particles that are born together. */
typedef struct {
    size_t count;
    Vec3 origin, origin_velocity;
    const Parent *parent; /* or NULL */
    float ago;            /* seconds since the youngest was born */
    float interval;       /* seconds between births; 0 in a burst */
    Interleave among;     /* the numbers that it takes in a burst that grows; or all 0 */
} BirthGroup;

void birth_group(World *world, Emitter *emitter, const BirthGroup *group);

/* One particle for each tile of the picture, whatever the group's count: or for each of its
 * `parts`, or for each tile of the part that the parent stands for. */
void birth_picture(World *world, Emitter *emitter, const BirthGroup *group);

/* One particle for each of those tiles of the picture. */
void birth_tiles(World *world, Emitter *emitter, const BirthGroup *group, TileRun run);

/* `progress` is how far through that life it is at `now`. */
void birth_give_life(Particle *particle, float life, float progress, Tick now);
float birth_mass_by_density(const Emitter *emitter, const Particle *particle);
bool birth_picks_glyphs(const EmitterDef *def);
