/* Flies discs through a step, taking their impacts in the order in which they happen. */
#pragma once

#include "base/spatial_hash.h"
#include "collide/disc.h"
#include "collide/event_heap.h"

/* What a disc will strike next. */
typedef struct {
    uint32_t other;   /* a disc, or the number of discs plus a Side */
    uint32_t impacts; /* the other's, when this was predicted; any more and it is void */
} Prediction;

typedef struct {
    EventHeap events;
    Prediction *predictions;
    bool *buried; /* in a heap that was born overlapping */
    Disc *spare;
} Continuous;

/* False if memory runs out; continuous_free is due either way. */
bool continuous_init(Continuous *continuous, size_t capacity);
void continuous_free(Continuous *continuous);

/* Reorders the discs. Those that meet gently pass into each other, and are left for the contacts
 * to hold apart. */
void continuous_step(Continuous *continuous, SpatialHash *hash, Disc *discs, size_t count,
                     float seconds, Cancel *cancel);
