/* Neighbour search: finds the circles that overlap a given circle, for any sizes and positions. To
 * find the particles within some distance of each other, use circles whose radius is half that
 * distance. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Vec2 centre;
    float radius;
} Circle;

typedef struct {
    Circle circle;
    uint32_t index; /* in SpatialHash.circles */
    uint32_t row;   /* distinguishes the grid rows that share a bucket */
} Slot;

/* A grid for circles of about the same size. The grid is unbounded, because its rows wrap around a
 * ring of buckets. */
typedef struct {
    uint32_t first_slot, slot_count;
    uint32_t first_bucket, bucket_count; /* a power of two */
    uint32_t row_stride;
    float largest_radius;
    float cells_per_unit;
} Tier;

enum { SPATIAL_HASH_TIERS = 16, SPATIAL_HASH_FEW = 64, SPATIAL_HASH_RUN = 32 };

/* Up to SPATIAL_HASH_FEW circles are not sorted, because testing all of them with SIMD is
 * faster. */
typedef struct {
    float x[SPATIAL_HASH_FEW + SPATIAL_HASH_RUN]; /* padded, as whole runs are read */
    float y[SPATIAL_HASH_FEW + SPATIAL_HASH_RUN];
    float radius[SPATIAL_HASH_FEW + SPATIAL_HASH_RUN];
} ShortList;

typedef struct {
    Circle *circles;  /* filled in by the caller before spatial_hash_sort */
    Slot *slots;      /* the same circles, smallest tier first, neighbours together */
    uint32_t *found;  /* the slots that the last search found */
    size_t looked_at; /* slots tested by the last search, to estimate its cost */
    uint32_t *rows;   /* the grid row of each entry of `circles` */
    uint32_t *bucket_starts;
    Tier tiers[SPATIAL_HASH_TIERS];
    size_t tier_count;
    size_t count;
    ShortList short_list;
} SpatialHash;

/* The slots from `first` to `end - 1`. */
typedef struct {
    uint32_t first, end;
} SlotRun;

/* A neighbourhood has three rows, and a row that wraps around the ring needs two runs. */
enum { SPATIAL_HASH_MOST_RUNS = 6 };

/* The slots of one cell, and the runs that cover that cell and its eight neighbours. The runs do
 * not overlap. */
typedef struct {
    SlotRun cell;
    size_t run_count;
    SlotRun runs[SPATIAL_HASH_MOST_RUNS];
} Neighbourhood;

static inline void short_list_put(ShortList *short_list, size_t place, Circle circle)
{
    short_list->x[place] = circle.centre.x;
    short_list->y[place] = circle.centre.y;
    short_list->radius[place] = circle.radius;
}

/* Returns a mask with a bit set for each of the first SPATIAL_HASH_RUN circles that overlaps
 * `circle`. */
uint32_t short_list_overlapping(const ShortList *short_list, Circle circle);

/* Returns false if memory runs out. Call spatial_hash_free in either case. */
bool spatial_hash_init(SpatialHash *hash, size_t capacity);
void spatial_hash_free(SpatialHash *hash);

/* Sorts the first `count` circles into the slots. Returns false if cancelled. */
bool spatial_hash_sort(SpatialHash *hash, size_t count, Cancel *cancel);

/* Finds up to `most` slots that overlap `circle`, ignoring those before `first_slot`. Stores them
 * in `found`, and returns their number. To find every pair exactly once, search for each circle
 * from the slot after its own. */
size_t spatial_hash_search(SpatialHash *hash, Circle circle, uint32_t first_slot, size_t most);

/* Returns the slots in and around the cell that contains `slot`, for callers that run their own
 * loop over each cell. All circles must have the same radius. The runs include every circle that
 * can overlap a circle of that cell, and may include others. */
Neighbourhood spatial_hash_around(const SpatialHash *hash, uint32_t slot);
