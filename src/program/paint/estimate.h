/* Estimates the bytes that a painter needs for a frame's changes, while those are chosen row by
 * row. The costs are those of xterm's sequences, which are close enough for other terminals.
 * Conditions on cells are mostly written as products, because branches on them would be
 * unpredictable. */
#pragma once

#include "cells/ansi.h"
#include "paint/painter.h"

enum { ESTIMATE_COLOR_BITS = 12 };

/* In bytes. */
enum {
    ESTIMATE_SEQUENCE = 2, /* to start an escape sequence */
    ESTIMATE_BOLD = 2,     /* to start or end bold, within a sequence */
    ESTIMATE_BASIC = 5,    /* a whole sequence, for one of 16 inks or the default ink */
    ESTIMATE_INDEXED = 11,
    ESTIMATE_EXACT = 18,
    ESTIMATE_USUAL_MOVE = 4, /* from one run to the next run of the same colour */
};

/* Start with it zeroed, except for `painter`. */
typedef struct {
    const Painter *painter;
    AnsiPen pen;                                    /* after the last change */
    uint64_t seen[(1 << ESTIMATE_COLOR_BITS) / 64]; /* the frame's colours, by their hashes */
} Estimate;

/* Whether the painter would reach a cell by retyping the cells before it. */
static inline bool estimate_retypes(const Estimate *estimate, size_t col, size_t row)
{
    const AnsiPen *pen = &estimate->pen;

    return pen->placed && pen->row == row && col - pen->col - 1 < estimate->painter->retyped_gap;
}

static inline bool estimate_follows(const Estimate *estimate, size_t col, size_t row)
{
    return estimate->pen.placed & (estimate->pen.row == row) & (estimate->pen.col == col);
}

/* The index of the bit in `seen` for a pair of inks. For a blank, `front` is INK_DEFAULT. */
static inline uint32_t estimate_hash(Ink front, Ink back)
{
    return (front * 0x9e3779b1U + back * 0x85ebca6bU) >> (32 - ESTIMATE_COLOR_BITS);
}

static inline bool estimate_is_new(const Estimate *estimate, Ink front, Ink back)
{
    const uint32_t hash = estimate_hash(front, back);

    return !(estimate->seen[hash / 64] >> hash % 64 & 1);
}

static inline int estimate_ink(Ink ink)
{
    return ESTIMATE_BASIC + (ink >= ink_indexed(16)) * (ESTIMATE_INDEXED - ESTIMATE_BASIC) +
           (ink >= INK_EXACT) * (ESTIMATE_EXACT - ESTIMATE_INDEXED);
}

/* One sequence sets everything that changes. Ending bold needs a reset, which also resets the
 * colours. */
static inline int estimate_colors_in_row(const AnsiPen *pen, const Cell *cell)
{
    const bool visible = cell->glyph != ' ';
    const bool keeps = !(visible && pen->bold && !cell->bold);
    const bool sets_front = visible && cell->foreground != keeps * pen->foreground;
    const bool sets_back = cell->background != keeps * pen->background;
    const bool sets_bold = visible && cell->bold != pen->bold;
    const int parameters = sets_bold * ESTIMATE_BOLD +
                           sets_front * (estimate_ink(cell->foreground) - ESTIMATE_SEQUENCE) +
                           sets_back * (estimate_ink(cell->background) - ESTIMATE_SEQUENCE);

    return parameters + (parameters > 0) * ESTIMATE_SEQUENCE;
}

/* The bytes to set a cell's colours, not counting the move to the cell. */
static inline float estimate_colors(const Estimate *estimate, size_t col, size_t row,
                                    const Cell *cell)
{
    const Ink front = (cell->glyph != ' ') * cell->foreground;
    const Ink back = cell->background;

    /* The `ansi` painter also sends exact colours row by row. */
    if (estimate->painter->order == ORDER_BY_ROW || (front | back) & INK_EXACT)
        return (float)estimate_colors_in_row(&estimate->pen, cell);
    if (ansi_pen_suits(&estimate->pen, cell))
        return 0;

    /* A cell in other colours is painted with another group. That needs a move even if the cell is
     * adjacent, and moves within a group are longer. */
    int bytes = estimate_follows(estimate, col, row) * ESTIMATE_USUAL_MOVE + 1;

    if (estimate_is_new(estimate, front, back))
        bytes += (front != INK_DEFAULT) * estimate_ink(front) +
                 (back != INK_DEFAULT && estimate_is_new(estimate, INK_DEFAULT, back)) *
                     estimate_ink(back);
    return (float)bytes;
}

float estimate_move_in_row(const Estimate *estimate, const Grid *shown, size_t col, size_t row);

/* The bytes to move the cursor to a cell. */
static inline float estimate_move(const Estimate *estimate, const Grid *shown, size_t col,
                                  size_t row)
{
    if (estimate->painter->order == ORDER_BY_ROW)
        return estimate_move_in_row(estimate, shown, col, row);
    return (float)(!estimate_follows(estimate, col, row) * ESTIMATE_USUAL_MOVE);
}

/* All the bytes for a change: the move, the colours and the glyph. */
float estimate_change(const Estimate *estimate, const Grid *shown, const Change *change);

/* Records a change as the latest one. */
void estimate_add(Estimate *estimate, const Change *change);
