/* A pool holds the live particles of one emitter in packed arrays, up to a fixed capacity. */
#include "state/pool.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

enum { SCAN_WIDTH = 16 };

/* For fewer particles than this, copying one by one is faster than a memmove for each array. */
enum { SHORTEST_BLOCK = 6 };

/* Most pools never hold more than a few particles, and arrays that lay far apart would each touch a
 * memory page. So the arrays start with room for this many particles, and move apart as the pool
 * fills. */
enum { FIRST_ROOM = 16 };

/* The number of narrow arrays (four bytes per particle) in every pool, and for each option. */
enum { NARROW_ARRAYS = 9, DEPTH_ARRAYS = 3, LOOK_ARRAYS = 1 + LOOK_COUNT };

/* Byte offsets in a pool's block, which holds the narrow arrays, then any spawn numbers, then the
 * traits. */
typedef struct {
    size_t stride; /* from one narrow array to the next */
    size_t numbers, traits, end;
} Layout;

static Layout layout_for(size_t room, unsigned options)
{
    /* An odd number of cache lines, because arrays that are whole pages apart compete for the same
     * cache sets. */
    const size_t stride = ((room * sizeof(float) / CACHE_LINE + 1) | 1) * CACHE_LINE;
    const size_t before_looks = NARROW_ARRAYS + (options & POOL_DEPTH ? DEPTH_ARRAYS : 0);
    const size_t numbers = (before_looks + (options & POOL_NUMBERS ? LOOK_ARRAYS : 0)) * stride;
    const size_t traits = numbers + (options & POOL_NUMBERS ? 2 * stride : 0);

    return (Layout){stride, numbers, traits,
                    traits + (room * sizeof(Traits) / CACHE_LINE + 1) * CACHE_LINE};
}

static unsigned array_options(const Pool *pool)
{
    return (pool->z ? POOL_DEPTH : 0) | (pool->number ? POOL_NUMBERS : 0);
}

/* Points the arrays into the block, which begins at `x`. */
static void lay_out(Pool *pool, size_t room, unsigned options)
{
    const Layout layout = layout_for(room, options);
    const size_t floats = layout.stride / sizeof(float);
    float *next = pool->x;

    pool->room = room;
    pool->y = next += floats;
    pool->vx = next += floats;
    pool->vy = next += floats;
    pool->mass = next += floats;
    pool->life_rate = next += floats;
    pool->spawned = (void *)(next += floats);
    pool->dies = (void *)(next += floats);
    pool->variate = (void *)(next += floats);
    if (options & POOL_DEPTH) {
        pool->z = next += floats;
        pool->vz = next += floats;
        pool->home_z = next += floats;
    }
    if (options & POOL_NUMBERS) {
        pool->head_start = next += floats;
        for (size_t look = 0; look < LOOK_COUNT; look++)
            pool->looks[look] = next += floats;
        pool->number = (void *)((char *)pool->x + layout.numbers);
    }
    pool->traits = (void *)((char *)pool->x + layout.traits);
}

bool pool_init(Pool *pool, size_t capacity, unsigned options)
{
    float *block = aligned_alloc(CACHE_LINE, layout_for(capacity, options).end);

    if (!block)
        return false;
    *pool = (Pool){.capacity = capacity, .x = block, .keeps_order = options & POOL_ORDERED};
    lay_out(pool, smaller(FIRST_ROOM, capacity), options);
    return true;
}

/* Doubles the room. The last array moves first, so that no array is overwritten before it has
 * moved. */
static void spread_out(Pool *pool)
{
    const unsigned options = array_options(pool);
    const size_t room = smaller(2 * pool->room, pool->capacity);
    const Layout from = layout_for(pool->room, options);
    const Layout to = layout_for(room, options);
    const size_t filled = pool->count * sizeof(float);
    char *block = (char *)pool->x;

    memmove(block + to.traits, pool->traits, pool->count * sizeof *pool->traits);
    if (pool->number)
        memmove(block + to.numbers, pool->number, pool->count * sizeof *pool->number);
    for (size_t i = to.numbers / to.stride; i-- > 0;) {
        memmove(block + i * to.stride, block + i * from.stride, filled);
        pages_release(block + i * to.stride + filled, to.stride - filled);
    }
    lay_out(pool, room, options);
}

void pool_free(Pool *pool)
{
    free(pool->x);
    *pool = (Pool){0};
}

void pool_clear(Pool *pool)
{
    pool->count = 0;
    pool->has_mortals = false;
    pool->next_recycled = 0;
}

void pool_release(Pool *pool)
{
    pool_clear(pool);
    pages_release(pool->x, layout_for(pool->room, array_options(pool)).end);
    lay_out(pool, smaller(FIRST_ROOM, pool->capacity), array_options(pool));
}

Particle pool_get(const Pool *pool, size_t index)
{
    Particle particle = {
        .at = {pool->x[index], pool->y[index]},
        .velocity = {pool->vx[index], pool->vy[index]},
        .number = {0, 1},
        .mass = pool->mass[index],
        .life_rate = pool->life_rate[index],
        .spawned = pool->spawned[index],
        .dies = pool->dies[index],
        .variate = pool->variate[index],
        .traits = pool->traits[index],
    };

    if (pool->z) {
        particle.z = pool->z[index];
        particle.vz = pool->vz[index];
        particle.home_z = pool->home_z[index];
    }
    if (pool->number) {
        particle.number = pool->number[index];
        particle.head_start = pool->head_start[index];
        for (size_t look = 0; look < LOOK_COUNT; look++)
            particle.looks[look] = pool->looks[look][index];
    }
    return particle;
}

static inline bool is_mortal(float life_rate, const Traits *traits)
{
    return life_rate > 0 || traits->killed || traits->killed_by_wall;
}

static inline void put(Pool *pool, size_t index, const Particle *particle)
{
    pool->has_mortals |= is_mortal(particle->life_rate, &particle->traits);
    pool->x[index] = particle->at.x;
    pool->y[index] = particle->at.y;
    pool->vx[index] = particle->velocity.x;
    pool->vy[index] = particle->velocity.y;
    pool->mass[index] = particle->mass;
    pool->life_rate[index] = particle->life_rate;
    pool->spawned[index] = particle->spawned;
    pool->dies[index] = particle->dies;
    pool->variate[index] = particle->variate;
    pool->traits[index] = particle->traits;
    if (pool->z) {
        pool->z[index] = particle->z;
        pool->vz[index] = particle->vz;
        pool->home_z[index] = particle->home_z;
    }
    if (pool->number) {
        pool->number[index] = particle->number;
        pool->head_start[index] = particle->head_start;
        for (size_t look = 0; look < LOOK_COUNT; look++)
            pool->looks[look][index] = particle->looks[look];
    }
}

void pool_set(Pool *pool, size_t index, const Particle *particle)
{
    put(pool, index, particle);
}

/* This runs for every death, so it copies directly and not through a Particle. */
static void copy(Pool *pool, size_t to, size_t from)
{
    pool->x[to] = pool->x[from];
    pool->y[to] = pool->y[from];
    pool->vx[to] = pool->vx[from];
    pool->vy[to] = pool->vy[from];
    pool->mass[to] = pool->mass[from];
    pool->life_rate[to] = pool->life_rate[from];
    pool->spawned[to] = pool->spawned[from];
    pool->dies[to] = pool->dies[from];
    pool->variate[to] = pool->variate[from];
    pool->traits[to] = pool->traits[from];
    if (pool->z) {
        pool->z[to] = pool->z[from];
        pool->vz[to] = pool->vz[from];
        pool->home_z[to] = pool->home_z[from];
    }
    if (pool->number) {
        pool->number[to] = pool->number[from];
        pool->head_start[to] = pool->head_start[from];
        for (size_t look = 0; look < LOOK_COUNT; look++)
            pool->looks[look][to] = pool->looks[look][from];
    }
}

#define MOVE(array) memmove((array) + to, (array) + from, count * sizeof *(array))

/* Moves `count` particles toward the start of the pool. */
static void move_down(Pool *pool, size_t to, size_t from, size_t count)
{
    if (count < SHORTEST_BLOCK) {
        for (size_t i = 0; i < count; i++)
            copy(pool, to + i, from + i);
        return;
    }
    MOVE(pool->x);
    MOVE(pool->y);
    MOVE(pool->vx);
    MOVE(pool->vy);
    MOVE(pool->mass);
    MOVE(pool->life_rate);
    MOVE(pool->spawned);
    MOVE(pool->dies);
    MOVE(pool->variate);
    MOVE(pool->traits);
    if (pool->z) {
        MOVE(pool->z);
        MOVE(pool->vz);
        MOVE(pool->home_z);
    }
    if (pool->number) {
        MOVE(pool->number);
        MOVE(pool->head_start);
        for (size_t look = 0; look < LOOK_COUNT; look++)
            MOVE(pool->looks[look]);
    }
}

void pool_spawn(Pool *pool, const Particle *particle)
{
    if (pool->count < pool->capacity) {
        if (pool->count == pool->room)
            spread_out(pool);
        put(pool, pool->count++, particle);
        return;
    }
    put(pool, pool->next_recycled++, particle);
    if (pool->next_recycled == pool->capacity)
        pool->next_recycled = 0;
}

static void reverse(Pool *pool, size_t first, size_t end)
{
    for (; first + 1 < end; first++, end--) {
        const Particle held = pool_get(pool, first);

        copy(pool, first, end - 1);
        put(pool, end - 1, &held);
    }
}

void pool_settle(Pool *pool)
{
    if (!pool->keeps_order || pool->next_recycled == 0)
        return;
    reverse(pool, 0, pool->next_recycled);
    reverse(pool, pool->next_recycled, pool->count);
    reverse(pool, 0, pool->count);
    pool->next_recycled = 0;
}

void pool_take_over(Pool *pool, Pool *old)
{
    if (pool->capacity == old->capacity && array_options(pool) == array_options(old)) {
        const Pool empty = *pool;

        *pool = *old;
        pool->keeps_order = empty.keeps_order;
        *old = empty;
        return;
    }
    for (size_t i = old->count - smaller(old->count, pool->capacity); i < old->count; i++) {
        Particle particle = pool_get(old, i);

        /* Particles that had no spawn numbers are numbered as one burst. */
        if (!old->number)
            particle.number =
                (SpawnNumber){(uint32_t)pool->count, (uint32_t)smaller(old->count, pool->capacity)};
        pool_spawn(pool, &particle);
    }
}

static inline bool is_due(Tick dies, Tick now)
{
    return (int32_t)(now - dies) >= 0;
}

static inline bool is_dead(const Pool *pool, size_t index, Tick now)
{
    return is_due(pool->dies[index], now) &&
           is_mortal(pool->life_rate[index], &pool->traits[index]);
}

/* Quickly skips blocks in which no particle is due to die, which is nearly all of them. */
VECTORISED static size_t skip_living(const Tick *dies, size_t start, size_t count, Tick now)
{
    for (; start + SCAN_WIDTH <= count; start += SCAN_WIDTH) {
        Tick signs = UINT32_MAX;

        for (size_t i = 0; i < SCAN_WIDTH; i++)
            signs &= now - dies[start + i];
        if ((int32_t)signs >= 0)
            break;
    }
    return start;
}

size_t pool_next_dead(const Pool *pool, size_t start, Tick now)
{
    while (pool->has_mortals && start < pool->count) {
        start = skip_living(pool->dies, start, pool->count, now);
        for (const size_t end = smaller(start + SCAN_WIDTH, pool->count); start < end; start++)
            if (is_dead(pool, start, now))
                return start;
    }
    return pool->count;
}

void pool_remove_dead(Pool *pool, Tick now)
{
    pool_settle(pool);

    size_t gap = pool_next_dead(pool, 0, now);

    if (pool->keeps_order) {
        for (size_t dead = gap; dead < pool->count;) {
            const size_t living = dead + 1;

            dead = pool_next_dead(pool, living, now);
            move_down(pool, gap, living, dead - living);
            gap += dead - living;
        }
        pool->count = gap;
        return;
    }
    for (; gap < pool->count; gap = pool_next_dead(pool, gap, now))
        copy(pool, gap, --pool->count);
}
