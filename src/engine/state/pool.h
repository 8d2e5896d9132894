/* A pool holds the live particles of one emitter in packed arrays, up to a fixed capacity. */
#pragma once

#include "base/color.h"
#include "base/glyph.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A count of simulation steps, modulo 2^32. A float would lose whole steps after three days. */
typedef uint32_t Tick;

enum { TICKS_PER_SECOND = 60, NO_PICTURE = UINT16_MAX };

#define STEP_SECONDS (1.0F / TICKS_PER_SECOND)

/* Code that makes several passes works on this many particles at a time, to stay in the cache. */
enum { BATCH_SIZE = 512 };

/* In bytes. Each array starts on a cache line, so that no vector load crosses two lines. */
enum { CACHE_LINE = 64 };

/* For a function that is compiled once for flat scenes and once for those with depth. */
#define FLAT_OR_DEEP __attribute__((always_inline)) static inline

/* Two random fractions, in 65536ths, that a particle keeps for its lifetime. */
typedef struct {
    uint16_t color;
    /* Also picks alpha and the floor's height, so that near particles are big and bright. */
    uint16_t size;
} Variates;

/* The fields that only some scenes read. They are kept in one struct, so that spawning or removing
 * a particle touches few cache lines. */
typedef struct {
    Glyph glyph; /* GLYPH_NONE unless inherited */
    Vec2 home;
    float charge;
    float size;         /* multiplies the radius */
    float rest_density; /* used by the liquid solver; 0 until the particle has been in a liquid */
    uint32_t id;
    uint32_t tile;
    uint16_t picture; /* the picture that `tile` is in, or NO_PICTURE */
    /* If not 0, the picture is cut into this many parts, and the particle represents the part that
     * holds `tile`. */
    uint8_t parts;
    uint8_t foam; /* how much the liquid foams at this particle */
    Rgb tint;
    bool is_new : 1;
    bool hit : 1;
    bool killed : 1;         /* by an action */
    bool killed_by_wall : 1; /* by a wall or an obstacle */
    unsigned facing : 4;     /* how far it has turned around; see sim/facing.c */
} Traits;

/* A particle's number `i` in its burst of `n`. Particles that a rate emits are counted from the
 * emitter's start. Their `n` is the pool's capacity, and `i` wraps around at `n`. */
typedef struct {
    uint32_t i, n;
} SpawnNumber;

/* The values of a particle's appearance that formulas recompute in every step. The order matches
 * ParticleNumber. */
typedef enum { LOOK_RADIUS, LOOK_ALPHA, LOOK_ANGLE, LOOK_COLOR, LOOK_TINT, LOOK_COUNT } Look;

typedef struct {
    Vec2 at, velocity;
    float z, vz, home_z;
    SpawnNumber number;
    float head_start; /* seconds between the moment it was spawned and the end of that step */
    float looks[LOOK_COUNT];
    float mass;
    float life_rate; /* the fraction of its lifetime that passes per tick; 0 if it lives for ever */
    Tick spawned, dies;
    Variates variate;
    Traits traits;
} Particle;

/* One array for each field of Particle. Any call of pool_spawn may move the arrays. */
typedef struct {
    size_t count, capacity;
    size_t room; /* the particles that fit before the arrays must be moved apart */
    float *x, *y, *vx, *vy, *mass, *life_rate;
    Tick *spawned, *dies;
    Variates *variate;
    Traits *traits;
    float *z, *vz, *home_z; /* NULL without POOL_DEPTH */
    SpawnNumber *number;    /* `number`, `head_start` and `looks` are NULL without POOL_NUMBERS */
    float *head_start, *looks[LOOK_COUNT];
    bool keeps_order; /* oldest first; otherwise the last particle fills a dead particle's slot */
    bool has_mortals; /* false if no particle can die, which saves searching for dead ones */
    size_t next_recycled;
} Pool;

typedef enum { POOL_ORDERED = 1 << 0, POOL_DEPTH = 1 << 1, POOL_NUMBERS = 1 << 2 } PoolOption;

bool pool_init(Pool *pool, size_t capacity, unsigned options);
void pool_free(Pool *pool);
void pool_clear(Pool *pool);

/* Clears the pool, and returns its memory pages to the system until particles need them again. */
void pool_release(Pool *pool);

/* Moves the particles of `old` into an empty pool. If they do not all fit, the last ones are
 * kept. */
void pool_take_over(Pool *pool, Pool *old);

/* Schedules a particle to die at tick `when`, marked as killed by an action. */
static inline void pool_kill(Pool *pool, size_t index, Tick when)
{
    pool->has_mortals = true;
    pool->dies[index] = when;
    pool->traits[index].killed = true;
}

/* The size of the batch that starts at particle `first`. */
static inline size_t pool_batch_size(const Pool *pool, size_t first)
{
    return smaller(pool->count - first, BATCH_SIZE);
}

Particle pool_get(const Pool *pool, size_t index);
void pool_set(Pool *pool, size_t index, const Particle *particle);

/* Adds a particle. A full pool overwrites its slots in rotation. That replaces the oldest particle
 * first, if the pool keeps its order or no particle has died. */
void pool_spawn(Pool *pool, const Particle *particle);

/* Puts the oldest particle first again after slots were overwritten, if the pool keeps its
 * order. */
void pool_settle(Pool *pool);

/* The index of the first particle from `start` on that is due to die, or `count` if there is
 * none. */
size_t pool_next_dead(const Pool *pool, size_t start, Tick now);
void pool_remove_dead(Pool *pool, Tick now);

static inline float variate_share(uint16_t variate)
{
    return (float)variate * 0x1p-16F;
}

/* The fraction of a particle's lifetime that has passed, 0 to 1. */
static inline float pool_progress(const Pool *pool, size_t index, Tick now)
{
    return clamp((float)(int32_t)(now - pool->spawned[index]) * pool->life_rate[index], 0, 1);
}

static inline Vec3 pool_place(const Pool *pool, size_t index)
{
    return (Vec3){pool->x[index], pool->y[index], pool->z ? pool->z[index] : 0};
}

static inline Vec3 pool_velocity(const Pool *pool, size_t index)
{
    return (Vec3){pool->vx[index], pool->vy[index], pool->vz ? pool->vz[index] : 0};
}
