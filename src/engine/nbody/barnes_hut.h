/* Mutual gravity between many masses, without visiting every pair. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"

#include <stddef.h>

typedef struct BarnesHut BarnesHut;

typedef struct {
    Vec2 at;
    float mass;
    Vec2 pull; /* the result: the sum of other mass * offset / (distance^2 + core^2)^1.5 */
} Star;

/* Returns NULL if memory runs out. Memory is touched only as stars need it. */
BarnesHut *barnes_hut_create(size_t capacity);
void barnes_hut_free(BarnesHut *barnes_hut);

/* Sets each star's pull. The stars keep their order. Allocates nothing. */
void barnes_hut_pull(BarnesHut *barnes_hut, Star *stars, size_t count, float core, Cancel *cancel);
