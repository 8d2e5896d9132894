/* The neighbour search for flocks and affinities. It passes packets of particles and their
 * neighbours to a CrowdLaw, which sums the forces. Where there are too many neighbours it takes a
 * fair sample, so the cost is linear at any density. */
#pragma once

#include "base/spatial_hash.h"

enum { CROWD_LANES = 8 };

typedef struct {
    Vec2 at, velocity;
    uint8_t kind; /* its emitter */
    /* The fraction of its lifetime that has passed, as an index into a curve's table. */
    uint8_t age;
    bool feels, is_felt;
} Member;

/* Nearby members that feel the force, one per vector lane. Unused lanes hold members of an earlier
 * packet, or zeros. */
typedef struct {
    float x[CROWD_LANES], y[CROWD_LANES], vx[CROWD_LANES], vy[CROWD_LANES];
    uint8_t kind[CROWD_LANES], age[CROWD_LANES];
} MemberPacket;

/* A sample of the members that are felt: the first member of each run, and every `stride`th after
 * it. Each counts `stride` times. A sample may include members that are out of reach, or that are
 * in the packet itself. */
typedef struct {
    const Member *members;
    size_t run_count;
    SlotRun runs[SPATIAL_HASH_MOST_RUNS];
    uint32_t stride;
} Sample;

/* The effect of the neighbours on one member: a plain force, and a second value that depends on the
 * law. */
typedef struct {
    Vec2 force;
    union {
        Vec2 velocity; /* for a flock: the velocity to match */
        /* For an affinity: the separation, which repels whatever the sign of the force's level. */
        Vec2 push;
    };
} Influence;

typedef struct {
    float reach;
    /* The most neighbours that a packet looks at; about a third are within reach. */
    uint32_t sample_size;
    const void *rules;
    void (*sum)(const void *rules, const MemberPacket *packet, const Sample *sample,
                Influence influences[CROWD_LANES]);
} CrowdLaw;

typedef struct {
    size_t count, capacity;
    Member *members;       /* the caller fills these in, and sets `count` */
    Influence *influences; /* results, for each member that feels the force */

    SpatialHash hash;
    Member *felt;          /* in the order of the hash's slots */
    uint32_t *felt_before; /* for each slot: the number of felt members before it */
} Crowd;

/* Returns false if memory runs out. Call crowd_free either way. */
bool crowd_init(Crowd *crowd, size_t capacity);
void crowd_free(Crowd *crowd);

/* Sets the influences. `seed` picks the samples, and should differ in each step. Returns false if
 * cancelled. */
bool crowd_feel(Crowd *crowd, const CrowdLaw *law, uint64_t seed, Cancel *cancel);
