/* Estimates the bytes that a painter needs for a frame's changes. See estimate.h. */
#include "paint/estimate.h"

static const float step_bytes = 5; /* a move along a row */
static const float jump_bytes = 8; /* a move to another row */

static void see(Estimate *estimate, Ink front, Ink back)
{
    const uint32_t hash = estimate_hash(front, back);

    estimate->seen[hash / 64] |= (uint64_t)1 << hash % 64;
}

static void take_colors(AnsiPen *pen, const Cell *cell)
{
    if (cell->glyph != ' ') {
        pen->foreground = cell->foreground;
        pen->bold = cell->bold;
    }
    pen->background = cell->background;
    pen->inked = true;
}

float estimate_move_in_row(const Estimate *estimate, const Grid *shown, size_t col, size_t row)
{
    AnsiPen pen = estimate->pen;
    size_t bytes = 0;

    if (!pen.placed || pen.row != row || pen.col > col)
        return jump_bytes;
    if (col - pen.col > estimate->painter->retyped_gap)
        return step_bytes;
    for (const Cell *cell = grid_at(shown, pen.col, row); cell < grid_at(shown, col, row); cell++) {
        bytes += glyph_bytes(cell->glyph) + (size_t)estimate_colors_in_row(&pen, cell);
        take_colors(&pen, cell);
    }
    return (float)bytes;
}

float estimate_change(const Estimate *estimate, const Grid *shown, const Change *change)
{
    return estimate_move(estimate, shown, change->col, change->row) +
           estimate_colors(estimate, change->col, change->row, &change->cell) +
           (float)glyph_bytes(change->cell.glyph);
}

void estimate_add(Estimate *estimate, const Change *change)
{
    const Cell *cell = &change->cell;

    take_colors(&estimate->pen, cell);
    estimate->pen.col = change->col + 1;
    estimate->pen.row = change->row;
    estimate->pen.placed = true;
    see(estimate, INK_DEFAULT, cell->background);
    see(estimate, (cell->glyph != ' ') * cell->foreground, cell->background);
}
