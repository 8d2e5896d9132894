/* A scent over a rectangle round the origin: it is marked at points, spreads, and fades. */
#pragma once

#include "base/maths.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    SCENT_LEAST_CAPACITY = 9, /* one cell and its border */
    SCENT_BATCH = 512,        /* the most points in one call */
};

typedef struct {
    Vec2 half_size;
    bool wraps_across, wraps_up; /* otherwise those edges keep the scent in */
    float spread;                /* the standard deviation that a mark reaches in a second */
    float half_life;             /* seconds; may be INFINITY */
    float seconds;               /* of a step */
} ScentSettings;

typedef struct {
    ScentSettings settings;
    size_t cols, rows;
    size_t capacity;
    float *levels; /* row by row from the bottom, inside a border of what lies beyond each edge */
    float *spare;
} ScentGrid;

/* It never has more cells than `capacity`. On failure, call scent_grid_free all the same. */
bool scent_grid_init(ScentGrid *grid, size_t capacity);
void scent_grid_free(ScentGrid *grid);
void scent_grid_clear(ScentGrid *grid);

/* These two stretch the scent to the new rectangle and its cells, and allocate nothing. */
void scent_grid_configure(ScentGrid *grid, const ScentSettings *settings);
void scent_grid_copy(ScentGrid *grid, const ScentGrid *from);

/* Adds `amount` times each point's weight, as a level times an area. A step must follow before the
 * grid is read. */
void scent_grid_mark(ScentGrid *grid, const float *x, const float *y, const float *weights,
                     size_t count, float amount);

/* Spreads and fades it. */
void scent_grid_step(ScentGrid *grid);

/* The level at each point, which is 0 beyond an edge that does not wrap. */
void scent_grid_read(const ScentGrid *grid, const float *x, const float *y, size_t count,
                     float *restrict levels);
