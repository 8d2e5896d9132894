/* The search for neighbours: finds the circles that overlap a circle, whatever their sizes and
 * wherever they are. Particles that feel each other within some reach are circles of half that. */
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
    uint32_t index; /* among the circles as they were given */
    uint32_t row;   /* tells apart the rows that share a bucket */
} Slot;

/* A grid for circles of about one size. It is endless: its rows wrap round a ring of buckets. */
typedef struct {
    uint32_t first_slot, slot_count;
    uint32_t first_bucket, bucket_count; /* a power of two */
    uint32_t row_stride;
    float largest_radius;
    float cells_per_unit;
} Tier;

enum { SPATIAL_HASH_TIERS = 16, SPATIAL_HASH_FEW = 64, SPATIAL_HASH_RUN = 32 };

/* So few circles are quicker to look through, a vector at a time, than to sort. */
typedef struct {
    float x[SPATIAL_HASH_FEW + SPATIAL_HASH_RUN]; /* the last run may overhang */
    float y[SPATIAL_HASH_FEW + SPATIAL_HASH_RUN];
    float radius[SPATIAL_HASH_FEW + SPATIAL_HASH_RUN];
} ShortList;

typedef struct {
    Circle *circles;  /* filled in by the caller before spatial_hash_sort */
    Slot *slots;      /* the same circles, smallest tier first, neighbours together */
    uint32_t *found;  /* the slots that the last search found */
    size_t looked_at; /* by the last search: a measure of its work */
    uint32_t *rows;   /* of the circles as they were given */
    uint32_t *bucket_starts;
    Tier tiers[SPATIAL_HASH_TIERS];
    size_t tier_count;
    size_t count;
    ShortList short_list;
} SpatialHash;

/* Slots from `first` up to, but without, `end`. */
typedef struct {
    uint32_t first, end;
} SlotRun;

/* Three rows, each of which may wrap round the ring. */
enum { SPATIAL_HASH_MOST_RUNS = 6 };

/* A cell, and the runs that hold it and the eight round it. No slot is in two of them. */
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

/* A bit for each of the first SPATIAL_HASH_RUN circles that overlaps this one. */
uint32_t short_list_overlapping(const ShortList *short_list, Circle circle);

/* False if memory runs out; spatial_hash_free is due either way. */
bool spatial_hash_init(SpatialHash *hash, size_t capacity);
void spatial_hash_free(SpatialHash *hash);

/* Sorts the first `count` circles into the slots. False if cancelled. */
bool spatial_hash_sort(SpatialHash *hash, size_t count, Cancel *cancel);

/* Finds at most `most` slots, from `first_slot` on, that overlap `circle`, and counts them.
 * Searching from the slot after each circle's own finds every pair once. */
size_t spatial_hash_search(SpatialHash *hash, Circle circle, uint32_t first_slot, size_t most);

/* For circles that are all of one radius, and callers that go through them a cell at a time with
 * loops of their own: all that can overlap any circle in the cell of `slot`, among others. */
Neighbourhood spatial_hash_around(const SpatialHash *hash, uint32_t slot);
