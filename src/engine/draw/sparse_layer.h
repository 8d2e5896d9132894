/* The canvas's fine layer. Dots and lines touch few cells at a time but all of them in the end, so
 * a cell has samples only while it is lit. That saves most of the memory and all of the searching.
 */
#pragma once

#include "draw/rgba.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Past the last cell lie this many more. What is off the screen is drawn there, which is quicker
 * than a branch that cannot be predicted. */
enum { SPECKS_SPARE_CELLS = 16 };

typedef struct {
    size_t cols, rows;
    size_t across, down;  /* samples in a cell; `across` is 1 or 2 */
    size_t width, height; /* in samples */
    size_t count;         /* of lit cells, which have the slots from 1 on */
    uint32_t *slots;      /* for each cell; 0 while it is dark */
    uint32_t *cells;      /* for each slot */
    Rgba *samples;        /* for each slot, row by row: premultiplied and unclamped */
} Specks;

/* On failure, call specks_free all the same. */
bool specks_init(Specks *specks, size_t cols, size_t rows, size_t across, size_t down);
void specks_free(Specks *specks);
void specks_clear(Specks *specks);

/* As layer_leave_trail. */
void specks_leave_trail(Specks *trail, const Specks *fresh, float share);

/* A cell's samples, which are all 0 while it is dark. */
static inline Rgba *specks_at(const Specks *specks, size_t cell)
{
    return specks->samples + specks->slots[cell] * specks->across * specks->down;
}

/* The same, to draw on. */
static inline Rgba *specks_light(Specks *specks, size_t cell)
{
    if (!specks->slots[cell]) {
        specks->slots[cell] = (uint32_t)++specks->count;
        specks->cells[specks->count] = (uint32_t)cell;
    }
    return specks_at(specks, cell);
}
