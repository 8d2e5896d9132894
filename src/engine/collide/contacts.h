/* Lists the discs that touch, or nearly touch, each other, a wall or an obstacle. */
#pragma once

#include "base/spatial_hash.h"
#include "collide/collider.h"
#include "collide/disc.h"

/* Discs that do not overlap have 3 contacts each at most; the rest is for near misses and walls. */
enum { CONTACTS_PER_DISC = 6, CONTACTS_SPARE = 64 };

enum { TOUCHES_PER_DISC = 3 };

typedef struct {
    uint32_t a, b;          /* indices of motions */
    Vec2 normal;            /* from a to b */
    float share_a, share_b; /* how they divide a push between them; the sum is 1 */
    float least;            /* the slowest that they may part; negative lets them close */
    float push;             /* what this contact has added to their parting */
} Contact;

/* What a disc can lean on that does not give way: a wall, or an obstacle at one place. */
typedef struct {
    uint32_t id; /* a Side, or that of a Touch */
    Vec2 velocity;
} Support;

/* In each, `a` is the smaller disc, and `b` the larger or else the number of discs plus that of a
 * support. `least` is the overlap, negative for a gap; the shares and the push are 0. */
typedef struct {
    Contact *list;
    size_t count;
    Support *supports; /* the walls come first */
    size_t support_count;
    uint32_t *owned;   /* for each disc: the contacts whose `a` it is */
    float *clearances; /* for each disc: no obstacle is nearer to where its body began the step */
    Contact *unsorted;
    uint8_t *batches;       /* of each unsorted contact */
    uint32_t *disc_batches; /* a bit for each batch that a disc is in */
} Contacts;

static inline bool contacts_include(const Contacts *contacts, size_t disc)
{
    return contacts->disc_batches[disc] != 0;
}

static inline size_t contacts_most(size_t discs)
{
    return discs * CONTACTS_PER_DISC + CONTACTS_SPARE;
}

static inline size_t supports_most(size_t discs)
{
    return discs * TOUCHES_PER_DISC + SIDE_COUNT;
}

/* False if memory runs out; contacts_free is due either way. */
bool contacts_init(Contacts *contacts, size_t capacity);
void contacts_free(Contacts *contacts);

/* `bodies` may be NULL if no obstacle stops any. */
void contacts_find(Contacts *contacts, SpatialHash *hash, const Disc *discs, size_t count,
                   const Body *bodies, Cancel *cancel);
