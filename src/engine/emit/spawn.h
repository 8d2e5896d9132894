/* Spawns groups of particles, and sets each particle's initial values. */
#pragma once

#include "picture/mosaic.h"
#include "state/state.h"

/* A particle whose event spawns other particles, as it is at that moment. */
typedef struct {
    const Emitter *emitter;
    size_t index;
    Particle particle; /* a copy, because a child may overwrite it in the pool */
} Parent;

/* Describes `part` numbers spread evenly over the range from 0 to `whole` - 1. `shift` is less than
 * `whole`, and offsets the pattern. */
typedef struct {
    uint32_t part, whole, shift;
} Interleave;

static inline uint32_t interleave_place(Interleave spread, uint64_t index)
{
    return (uint32_t)(((index + 1) * spread.whole - spread.shift - 1) / spread.part);
}

/* Particles that one emitter spawns together. */
typedef struct {
    size_t count;
    Vec3 origin, origin_velocity;
    const Parent *parent; /* or NULL */
    float ago;            /* seconds since the last particle of the group was spawned */
    float interval;       /* seconds between two particles; 0 in a burst */
    Interleave among;     /* the group's spawn numbers, if it enlarges a burst; otherwise zeroed */
} SpawnGroup;

void spawn_group(World *world, Emitter *emitter, const SpawnGroup *group);

/* Spawns one particle for each tile of the picture, and ignores the group's count. An emitter with
 * `parts` spawns one particle for each part instead. If the parent represents a part, only the
 * tiles of that part are used. */
void spawn_picture(World *world, Emitter *emitter, const SpawnGroup *group);

/* Spawns one particle for each tile in `run`. */
void spawn_tiles(World *world, Emitter *emitter, const SpawnGroup *group, TileRun run);

/* Gives a particle a lifetime of `life` seconds. `progress` is the fraction of the lifetime that
 * has already passed at `now`. */
void spawn_set_lifetime(Particle *particle, float life, float progress, Tick now);
float spawn_mass_by_density(const Emitter *emitter, const Particle *particle);
bool spawn_picks_glyphs(const EmitterDef *def);
