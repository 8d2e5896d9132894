/* The cheapest way to bring one cell near enough to what is wanted. */
#pragma once

#include "cells/ansi.h"
#include "cells/budget_look.h"

typedef struct {
    Cell cell;
    float loss; /* the error that it leaves, plus the price of its bytes */
} Offer;

/* `price` is the error that one byte must remove. The offer may borrow the colours in force,
 * swap the two of a block, or flatten it. Reaching the cell is not counted. */
Offer offer_best(const Tones *tones, const AnsiPen *pen, const Cell *wanted, const Look *look,
                 float price);
