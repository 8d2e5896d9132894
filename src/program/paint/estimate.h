/* What a frame's changes will take a painter, in bytes, as they are chosen row by row. The
 * figures are of xterm's sequences; other terminals' are near enough. Conditions on cells are
 * mostly written as products, since no branch on them could be predicted. */
#pragma once

#include "cells/ansi.h"
#include "paint/painter.h"

enum { ESTIMATE_COLOR_BITS = 12 };

/* In bytes. */
enum {
    ESTIMATE_SEQUENCE = 2, /* to start one */
    ESTIMATE_BOLD = 2,     /* in it, to start or end bold */
    ESTIMATE_BASIC = 5,    /* a whole one, for one of 16 inks or the terminal's own */
    ESTIMATE_INDEXED = 11,
    ESTIMATE_EXACT = 18,
    ESTIMATE_USUAL_MOVE = 4, /* from one run to the next of its colour */
};

/* Starts zeroed, but for the painter. */
typedef struct {
    const Painter *painter;
    AnsiPen pen;                                    /* after the last change */
    uint64_t seen[(1 << ESTIMATE_COLOR_BITS) / 64]; /* the frame's colours, by their hashes */
} Estimate;

/* Whether the painter would reach a cell by typing those before it again. */
static inline bool estimate_retypes(const Estimate *estimate, size_t col, size_t row)
{
    const AnsiPen *pen = &estimate->pen;

    return pen->placed && pen->row == row && col - pen->col - 1 < estimate->painter->retyped_gap;
}

static inline bool estimate_follows(const Estimate *estimate, size_t col, size_t row)
{
    return estimate->pen.placed & (estimate->pen.row == row) & (estimate->pen.col == col);
}

/* Where `seen` has its bit for a pair of inks. A blank's front is INK_DEFAULT. */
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

/* One sequence sets all that changes. Bold ends by a reset, which takes the colours with it. */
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

/* To give a cell these colours, beyond reaching it. */
static inline float estimate_colors(const Estimate *estimate, size_t col, size_t row,
                                    const Cell *cell)
{
    const Ink front = (cell->glyph != ' ') * cell->foreground;
    const Ink back = cell->background;

    /* The encoder too takes exact colours row by row. */
    if (estimate->painter->order == ORDER_BY_ROW || (front | back) & INK_EXACT)
        return (float)estimate_colors_in_row(&estimate->pen, cell);
    if (ansi_pen_suits(&estimate->pen, cell))
        return 0;

    /* Other colours mean another turn, and so a move, and a longer one. */
    int bytes = estimate_follows(estimate, col, row) * ESTIMATE_USUAL_MOVE + 1;

    if (estimate_is_new(estimate, front, back))
        bytes += (front != INK_DEFAULT) * estimate_ink(front) +
                 (back != INK_DEFAULT && estimate_is_new(estimate, INK_DEFAULT, back)) *
                     estimate_ink(back);
    return (float)bytes;
}

float estimate_move_in_row(const Estimate *estimate, const Grid *shown, size_t col, size_t row);

/* To reach a cell. */
static inline float estimate_move(const Estimate *estimate, const Grid *shown, size_t col,
                                  size_t row)
{
    if (estimate->painter->order == ORDER_BY_ROW)
        return estimate_move_in_row(estimate, shown, col, row);
    return (float)(!estimate_follows(estimate, col, row) * ESTIMATE_USUAL_MOVE);
}

/* All that a change would take. */
float estimate_change(const Estimate *estimate, const Grid *shown, const Change *change);

/* Takes it in, as the last so far. */
void estimate_add(Estimate *estimate, const Change *change);
