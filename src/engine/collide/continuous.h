/* Continuous collision detection: moves discs through a step, and handles their impacts in order of
 * time. */
#pragma once

#include "base/spatial_hash.h"
#include "collide/disc.h"
#include "collide/event_heap.h"

/* What a disc will strike next. */
typedef struct {
    uint32_t other; /* a disc, or the number of discs plus a Side */
    /* The other disc's count when this was predicted; if that has grown, the prediction is
     * stale. */
    uint32_t impacts;
} Prediction;

typedef struct {
    EventHeap events;
    Prediction *predictions;
    bool *buried; /* for each disc: it is in a heap that was spawned overlapping */
    Disc *spare;
} Continuous;

/* Returns false if memory runs out. Call continuous_free either way. */
bool continuous_init(Continuous *continuous, size_t capacity);
void continuous_free(Continuous *continuous);

/* This reorders the discs. Discs that meet gently are allowed to overlap, and the contact solver
 * separates them. */
void continuous_step(Continuous *continuous, SpatialHash *hash, Disc *discs, size_t count,
                     float seconds, Cancel *cancel);
