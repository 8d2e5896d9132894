/* Finds the damaged cells: those that must be typeset again. Each cell has a fingerprint of all its
 * inputs, so code that changes a scene need not report what it has changed. */
#pragma once

#include "base/fingerprint.h"
#include "cells/composite.h"

/* Starts zeroed. */
typedef struct {
    size_t cols;
    Fingerprint *cells; /* row by row; 0 for a cell with nothing drawn in it */
    Fingerprint layers; /* a hash of the layers' positions and tone maps */
    bool has_begun;
    bool is_total; /* in this frame, every cell is damaged */
    bool is_none;  /* in this frame, no cell is damaged, so none needs checking */
} Damage;

/* In the first frame, every cell counts as damaged. */
bool damage_init(Damage *damage, size_t cols, size_t rows);
void damage_free(Damage *damage);

/* Call this at the start of each frame. `layers` is the backmost layer, or NULL. */
void damage_begin(Damage *damage, const CanvasLayer *layers);

/* Lists the damaged cells of a row. With `takes_all`, it lists every cell of the row. */
void damage_list_row(Damage *damage, const CanvasLayer *layers, size_t row, bool takes_all,
                     RowCells *cells);
