/* Finds the cells that have to be set again. Each cell has a fingerprint of all that it was set
 * from, so nothing that changes a scene has to say what it has changed. */
#pragma once

#include "base/fingerprint.h"
#include "cells/composite.h"

/* Starts zeroed. */
typedef struct {
    size_t cols;
    Fingerprint *cells; /* row by row; 0 for one in which nothing is drawn */
    Fingerprint layers; /* of their places and tones */
    bool has_begun;
    bool is_total; /* in this frame, every cell is damaged */
    bool is_none;  /* or none is, so that none need be looked at */
} Damage;

/* Its first frame damages every cell. */
bool damage_init(Damage *damage, size_t cols, size_t rows);
void damage_free(Damage *damage);

/* Goes before the rows of each frame. `layers` is the backmost, or NULL. */
void damage_begin(Damage *damage, const CanvasLayer *layers);

/* The damaged cells of a row; or if `takes_all`, all of them. */
void damage_list_row(Damage *damage, const CanvasLayer *layers, size_t row, bool takes_all,
                     RowCells *cells);
