/* The live particles of one emitter, packed, with a limit. */
#pragma once

#include "base/color.h"
#include "base/glyph.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Simulation steps, counted modulo 2^32. A float would stop counting them after three days. */
typedef uint32_t Tick;

enum { TICKS_PER_SECOND = 60, NO_PICTURE = UINT16_MAX };

#define STEP_SECONDS (1.0F / TICKS_PER_SECOND)

/* Loops that make several passes take this many particles at a time, to stay in the cache. */
enum { BATCH_SIZE = 512 };

/* In bytes. Arrays begin on one, so that no vector instruction straddles two. */
enum { CACHE_LINE = 64 };

/* For a function that is compiled once for flat scenes and once for those with depth. */
#define FLAT_OR_DEEP __attribute__((always_inline)) static inline

/* Two random shares, in 65536ths, that a particle keeps for life. */
typedef struct {
    uint16_t color;
    uint16_t size; /* also picks its alpha and its floor, so that near things are big and bright */
} Variates;

/* What only some scenes read. It is kept together so that a birth or a death touches few lines
 * of cache. */
typedef struct {
    Glyph glyph; /* GLYPH_NONE unless inherited */
    Vec2 home;
    float charge;
    float size;         /* multiplies the radius */
    float rest_density; /* a liquid's, here; 0 until it has been part of one */
    uint32_t id;
    uint32_t tile;
    uint16_t picture; /* that `tile` is in, or NO_PICTURE */
    uint8_t parts;    /* if not 0, it stands for the one of so many parts that holds `tile` */
    uint8_t foam;     /* how churned a liquid is here */
    Rgb tint;
    bool newborn : 1;
    bool hit : 1;
    bool killed : 1;         /* by an action */
    bool killed_by_wall : 1; /* or by an obstacle */
    unsigned facing : 4;     /* how far it has come about; see motion.c */
} Traits;

/* Where a particle came in its burst. Those that a rate emits count on from the emitter's start,
 * and come round after a poolful, which is their `n`. */
typedef struct {
    uint32_t i, n;
} BirthNumber;

/* What formulas give a particle anew in each step, in the order of ParticleNumber. */
typedef enum { LOOK_RADIUS, LOOK_ALPHA, LOOK_ANGLE, LOOK_COLOR, LOOK_TINT, LOOK_COUNT } Look;

typedef struct {
    Vec2 at, velocity;
    float z, vz, home_z;
    BirthNumber number;
    float head_start; /* seconds by which its birth came before the end of that step */
    float looks[LOOK_COUNT];
    float mass;
    float life_rate; /* the share of its life that passes in a tick; 0 if it lives for ever */
    Tick born, dies;
    Variates variate;
    Traits traits;
} Particle;

/* One array for each field of Particle. They may move at any pool_spawn. */
typedef struct {
    size_t count, capacity;
    size_t room; /* that the arrays have where they now lie */
    float *x, *y, *vx, *vy, *mass, *life_rate;
    Tick *born, *dies;
    Variates *variate;
    Traits *traits;
    float *z, *vz, *home_z; /* NULL without POOL_DEPTH */
    BirthNumber *number;    /* NULL without POOL_NUMBERS, as are the next two */
    float *head_start, *looks[LOOK_COUNT];
    bool keeps_order; /* of birth; otherwise the last particle fills a dead one's place */
    bool has_mortals; /* if not, none of its particles can die, and nothing looks for the dead */
    size_t next_recycled;
} Pool;

typedef enum { POOL_ORDERED = 1 << 0, POOL_DEPTH = 1 << 1, POOL_NUMBERS = 1 << 2 } PoolOption;

bool pool_init(Pool *pool, size_t capacity, unsigned options);
void pool_free(Pool *pool);
void pool_clear(Pool *pool);

/* Clears it, and gives its pages back to the system until particles need them. */
void pool_release(Pool *pool);

/* An empty pool takes the particles of another, or as many of the last as it has room for. */
void pool_take_over(Pool *pool, Pool *old);

/* For a particle that is to die in that step, as if by an action. */
static inline void pool_kill(Pool *pool, size_t index, Tick when)
{
    pool->has_mortals = true;
    pool->dies[index] = when;
    pool->traits[index].killed = true;
}

/* How many of its particles, from `first` on, make a batch. */
static inline size_t pool_batch_size(const Pool *pool, size_t first)
{
    return smaller(pool->count - first, BATCH_SIZE);
}

Particle pool_get(const Pool *pool, size_t index);
void pool_set(Pool *pool, size_t index, const Particle *particle);

/* A full pool gives up its particles in turn, which is oldest first as long as none has died or
 * it keeps its order. */
void pool_spawn(Pool *pool, const Particle *particle);

/* Restores the order of birth after recycling, if the pool keeps it. */
void pool_settle(Pool *pool);

/* The first particle from `start` on whose time has come, or the count. */
size_t pool_next_dead(const Pool *pool, size_t start, Tick now);
void pool_remove_dead(Pool *pool, Tick now);

static inline float variate_share(uint16_t variate)
{
    return (float)variate * 0x1p-16F;
}

/* How far through its life a particle is, 0 to 1. */
static inline float pool_progress(const Pool *pool, size_t index, Tick now)
{
    return clamp((float)(int32_t)(now - pool->born[index]) * pool->life_rate[index], 0, 1);
}

static inline Vec3 pool_place(const Pool *pool, size_t index)
{
    return (Vec3){pool->x[index], pool->y[index], pool->z ? pool->z[index] : 0};
}

static inline Vec3 pool_velocity(const Pool *pool, size_t index)
{
    return (Vec3){pool->vx[index], pool->vy[index], pool->vz ? pool->vz[index] : 0};
}
