/* Lists the discs that touch, or nearly touch, each other or a wall. */
#pragma once

#include "base/spatial_hash.h"
#include "collide/disc.h"
#include "collide/solver.h"

/* Discs that do not overlap have 3 contacts each at most; the rest is for near misses and walls. */
enum { CONTACTS_PER_DISC = 6, CONTACTS_SPARE = 64 };

/* In each, `a` is the smaller disc, and `b` the larger or else the number of discs plus a Side.
 * `least` is the overlap, negative for a gap; the shares and the push are 0. */
typedef struct {
    Contact *list;
    size_t count;
    Contact *unsorted;
    uint8_t *batches;       /* of each unsorted contact */
    uint32_t *disc_batches; /* a bit for each batch that a disc is in */
} Contacts;

static inline size_t contacts_most(size_t discs)
{
    return discs * CONTACTS_PER_DISC + CONTACTS_SPARE;
}

/* False if memory runs out; contacts_free is due either way. */
bool contacts_init(Contacts *contacts, size_t capacity);
void contacts_free(Contacts *contacts);

void contacts_find(Contacts *contacts, SpatialHash *hash, const Disc *discs, size_t count,
                   Cancel *cancel);
