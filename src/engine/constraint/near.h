/* Links points that are near each other, in linear time at any density. */
#pragma once

#include "base/spatial_hash.h"

enum { NEAR_MOST_LINKS = 12 }; /* per point */

typedef struct {
    uint32_t from, to; /* nodes */
    /* The length divided by the rest length, minus 1. For `near`, the length divided by the
     * reach. */
    float strain;
} Link;

typedef struct {
    uint32_t count;
    uint32_t others[NEAR_MOST_LINKS];
} NearPartners;

typedef struct {
    size_t count;
    Vec3 *places; /* the caller fills these in, and sets `count` and `reach` */
    float reach;

    NearPartners *partners;
    uint32_t *seekers; /* the points that have room for another link */
    SpatialHash hash;  /* of the seekers */
} NearSearch;

/* Returns false if memory runs out. Call near_free either way. */
bool near_init(NearSearch *search, size_t capacity);
void near_free(NearSearch *search);

/* Updates the links, and returns their new count. Links that are still within reach are kept, so
 * that none flickers. New links are added where both points have room. In a dense crowd only a
 * sample of the pairs is tested, which `seed` picks. `links` must have room for NEAR_MOST_LINKS / 2
 * links per point. */
size_t near_renew(NearSearch *search, Link *links, size_t count, uint64_t seed, Cancel *cancel);
