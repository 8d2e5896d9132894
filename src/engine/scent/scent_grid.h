/* A grid of scent levels over a rectangle centred on the origin. Scent is added at points, and then
 * spreads and fades. */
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
    bool wraps_across, wraps_up; /* an edge that does not wrap keeps the scent in */
    float spread;                /* the standard deviation of a mark after one second */
    float half_life;             /* seconds; may be INFINITY */
    float seconds;               /* of a step */
} ScentSettings;

typedef struct {
    ScentSettings settings;
    size_t cols, rows;
    size_t capacity;
    /* Row by row from the bottom, with a one-cell border that holds what lies beyond each edge. */
    float *levels;
    float *spare;
} ScentGrid;

/* The grid never has more than `capacity` cells. Returns false if memory runs out. Call
 * scent_grid_free either way. */
bool scent_grid_init(ScentGrid *grid, size_t capacity);
void scent_grid_free(ScentGrid *grid);
void scent_grid_clear(ScentGrid *grid);

/* These two resample the scent onto the new rectangle and its cells. They allocate nothing. */
void scent_grid_configure(ScentGrid *grid, const ScentSettings *settings);
void scent_grid_copy(ScentGrid *grid, const ScentGrid *from);

/* Adds `amount` times each point's weight. The amount is a level times an area. Call
 * scent_grid_step before you read the grid again. */
void scent_grid_mark(ScentGrid *grid, const float *x, const float *y, const float *weights,
                     size_t count, float amount);

/* Spreads and fades the scent by one step. */
void scent_grid_step(ScentGrid *grid);

/* The level at each point, which is 0 beyond an edge that does not wrap. */
void scent_grid_read(const ScentGrid *grid, const float *x, const float *y, size_t count,
                     float *restrict levels);
