/* Lists the discs that touch, or nearly touch, another disc, a wall or an obstacle. */
#pragma once

#include "base/spatial_hash.h"
#include "collide/collider.h"
#include "collide/disc.h"

/* Discs that do not overlap average at most 3 contacts each. The rest of the room is for near
 * misses and walls. */
enum { CONTACTS_PER_DISC = 6, CONTACTS_SPARE = 64 };

enum { TOUCHES_PER_DISC = 3 };

typedef struct {
    uint32_t a, b;          /* indices into the solver's motions */
    Vec2 normal;            /* from a to b */
    float share_a, share_b; /* the fraction of a push that moves each side; the sum is 1 */
    float least; /* the least speed at which they must separate; negative allows them to approach */
    float push;  /* what this contact has added to the speed of separation */
} Contact;

/* Something immovable that a disc can rest on: a wall, or one point of an obstacle. */
typedef struct {
    uint32_t id; /* a Side, or the id of a Touch */
    Vec2 velocity;
} Support;

/* In each listed contact, `a` is the smaller disc. `b` is the larger disc, or else the number of
 * discs plus the index of a support. `least` is the overlap, negative for a gap. The shares and the
 * push are 0. */
typedef struct {
    Contact *list;
    size_t count;
    Support *supports; /* the walls come first */
    size_t support_count;
    uint32_t *owned; /* for each disc: the number of contacts in which it is `a` */
    /* For each disc: no obstacle is nearer than this to its position at the start of the step. */
    float *clearances;
    Contact *unsorted;
    uint8_t *batches;       /* of each unsorted contact */
    uint32_t *disc_batches; /* for each disc: a bit for each batch that it is in */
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

/* Returns false if memory runs out. Call contacts_free either way. */
bool contacts_init(Contacts *contacts, size_t capacity);
void contacts_free(Contacts *contacts);

/* `bodies` may be NULL if no body collides with obstacles. */
void contacts_find(Contacts *contacts, SpatialHash *hash, const Disc *discs, size_t count,
                   const Body *bodies, Cancel *cancel);
