/* The canvas's fine plane. Dots and lines touch few cells at a time but all of them in the end, so
 * a cell has samples only while it is lit. That saves most of the memory and all of the searching.
 */
#pragma once

#include "draw/rgba.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Past the last cell lie this many more. What is off the screen is drawn there, which is quicker
 * than a branch that cannot be predicted. */
enum { SPARSE_PLANE_SPARE_CELLS = 16 };

typedef struct {
    size_t cols, rows;
    size_t across, down;  /* samples in a cell; `across` is 1 or 2 */
    size_t width, height; /* in samples */
    size_t count;         /* of lit cells, which have the slots from 1 on */
    uint32_t *slots;      /* for each cell; 0 while it is dark */
    uint32_t *cells;      /* for each slot */
    Rgba *samples;        /* for each slot, row by row: premultiplied and unclamped */
} SparsePlane;

/* On failure, call sparse_plane_free all the same. */
bool sparse_plane_init(SparsePlane *sparse, size_t cols, size_t rows, size_t across, size_t down);
void sparse_plane_free(SparsePlane *sparse);
void sparse_plane_clear(SparsePlane *sparse);

/* Whether each lit cell of `a` has the samples that it has in `b`. */
bool sparse_plane_matches(const SparsePlane *a, const SparsePlane *b);

/* As plane_leave_trail. */
void sparse_plane_leave_trail(SparsePlane *trail, const SparsePlane *fresh, float share);

/* Fills an empty plane from one with the same cells. */
void sparse_plane_resample(SparsePlane *to, const SparsePlane *from);

/* A cell's samples, which are all 0 while it is dark. */
static inline Rgba *sparse_plane_at(const SparsePlane *sparse, size_t cell)
{
    return sparse->samples + sparse->slots[cell] * sparse->across * sparse->down;
}

/* The same, to draw on. */
static inline Rgba *sparse_plane_light(SparsePlane *sparse, size_t cell)
{
    if (!sparse->slots[cell]) {
        sparse->slots[cell] = (uint32_t)++sparse->count;
        sparse->cells[sparse->count] = (uint32_t)cell;
    }
    return sparse_plane_at(sparse, cell);
}
