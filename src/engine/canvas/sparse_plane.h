/* The canvas's fine plane. Dots and lines touch only a few cells in a frame, but all cells over
 * time. So a cell is given a slot of samples only while it is lit, that is, while something is
 * drawn in it. That saves most of the memory, and the lit cells can be listed without a search. */
#pragma once

#include "canvas/rgba.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The number of spare cells after the last real cell. Dots that are off the screen are drawn there,
 * which is faster than an unpredictable branch. */
enum { SPARSE_PLANE_SPARE_CELLS = 16 };

typedef struct {
    size_t cols, rows;
    size_t across, down;  /* samples in a cell; `across` is 1 or 2 */
    size_t width, height; /* in samples */
    size_t count;         /* the number of lit cells; they use slots 1 to `count` */
    uint32_t *slots;      /* for each cell; 0 if the cell is not lit */
    uint32_t *cells;      /* for each slot */
    Rgba *samples;        /* for each slot, row by row: premultiplied and unclamped */
} SparsePlane;

/* Call sparse_plane_free even if this fails. */
bool sparse_plane_init(SparsePlane *sparse, size_t cols, size_t rows, size_t across, size_t down);
void sparse_plane_free(SparsePlane *sparse);
void sparse_plane_clear(SparsePlane *sparse);

/* Returns the memory pages of an empty plane to the system. */
void sparse_plane_release(SparsePlane *sparse);

/* Whether each lit cell of `a` has the same samples in `b`. */
bool sparse_plane_matches(const SparsePlane *a, const SparsePlane *b);

/* See plane_leave_trail. */
void sparse_plane_leave_trail(SparsePlane *trail, const SparsePlane *fresh, float share);

/* See plane_resample. */
void sparse_plane_resample(SparsePlane *to, const SparsePlane *from);

/* A cell's samples, for reading. They are all 0 if the cell is not lit. */
static inline Rgba *sparse_plane_at(const SparsePlane *sparse, size_t cell)
{
    return sparse->samples + sparse->slots[cell] * sparse->across * sparse->down;
}

/* A cell's samples, for drawing. Gives the cell a slot if it has none. */
static inline Rgba *sparse_plane_light(SparsePlane *sparse, size_t cell)
{
    if (!sparse->slots[cell]) {
        sparse->slots[cell] = (uint32_t)++sparse->count;
        sparse->cells[sparse->count] = (uint32_t)cell;
    }
    return sparse_plane_at(sparse, cell);
}
