/* Links between points that are near each other, in linear time at any density. */
#pragma once

#include "base/spatial_hash.h"

enum { NEAR_MOST_LINKS = 12 }; /* of one point */

typedef struct {
    uint32_t from, to; /* nodes */
    /* Its length over its length at rest, less 1. For `near`, its length over the reach. */
    float strain;
} Link;

typedef struct {
    uint32_t count;
    uint32_t others[NEAR_MOST_LINKS];
} NearPartners;

typedef struct {
    size_t count;
    Vec3 *places; /* filled in by the caller, with the count and the reach */
    float reach;

    NearPartners *partners;
    uint32_t *seekers; /* the points that have room for another link */
    SpatialHash hash;  /* of those */
} NearSearch;

/* False if memory runs out; near_free is due either way. */
bool near_init(NearSearch *search, size_t capacity);
void near_free(NearSearch *search);

/* Keeps those of the links that are still within reach, so that none flickers, adds new ones where
 * both points have room, and returns the new count. In a crowd it looks at only a sample of the
 * pairs, which `seed` picks. `links` has room for NEAR_MOST_LINKS / 2 for each point. */
size_t near_renew(NearSearch *search, Link *links, size_t count, uint64_t seed, Cancel *cancel);
