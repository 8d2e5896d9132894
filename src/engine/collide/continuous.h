/* Flies discs through a step, taking their impacts in the order in which they happen. */
#pragma once

#include "collide/disc.h"
#include "collide/event_heap.h"
#include "collide/spatial_hash.h"

/* What a disc will strike next. */
typedef struct {
    uint32_t other;   /* a disc, or the number of discs plus a Side */
    uint32_t strikes; /* the other's, when this was foreseen; any more and it is void */
} Forecast;

typedef struct {
    Agenda agenda;
    Forecast *forecasts;
    Disc *unsorted;
} Flight;

/* False if memory runs out; flight_free is due either way. */
bool flight_init(Flight *flight, size_t capacity);
void flight_free(Flight *flight);

/* Reorders the discs. Those that meet gently pass into each other, and are left for the contacts
 * to hold apart. */
void flight_step(Flight *flight, Lattice *lattice, Disc *discs, size_t count, float seconds,
                 Patience *patience);
