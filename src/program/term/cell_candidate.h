/* The cheapest way to bring one cell near enough to what is wanted. */
#pragma once

#include "cells/ansi.h"
#include "term/cell_error.h"

/* A cell that is not as wanted. */
typedef struct {
    uint16_t col, row;
    float error;
    float weight; /* grows as it waits, so that no ghost stays and no part starves */
    const Cell *wanted;
    Look look; /* as wanted */
} Flaw;

typedef struct {
    Cell cell;
    float loss; /* the error that it leaves, plus the price of its bytes */
} Offer;

/* `price` is the error that one byte must remove. The offer may borrow the colours in force, swap
 * the two of a block, or flatten it. Reaching the cell is not counted. */
Offer offer_best(const Tones *tones, const AnsiPen *pen, const Flaw *flaw, float price);

/* Betters an offer, if it can, with a flat colour that the flaws after it, up to `end`, would take
 * too. When bytes are scarce such runs make a coarse picture where single cells make noise. */
Offer offer_run(const Tones *tones, const AnsiPen *pen, const Flaw *flaw, const Flaw *end,
                float price, Offer best);
