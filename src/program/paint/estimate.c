/* What a frame's changes will take a painter. The figures are of xterm's sequences; other
 * terminals' are near enough. */
#include "paint/estimate.h"

static const float step_bytes = 5;     /* along a row */
static const float jump_bytes = 8;     /* to another */
static const float usual_move = 4;     /* from one run to the next of its colour */
static const float sequence_bytes = 2; /* to start one */
static const float bold_bytes = 2;     /* in it, to start or end bold */

enum { BASIC_INKS = 16, BASIC_BYTES = 5, INDEXED_BYTES = 11 };

static float ink_bytes(Ink ink)
{
    if (ink == INK_DEFAULT)
        return 0;
    if (!ink_is_indexed(ink))
        return ESTIMATE_EXACT_BYTES;
    return ink_index(ink) < BASIC_INKS ? BASIC_BYTES : INDEXED_BYTES;
}

static Ink front_of(const Cell *cell)
{
    return cell->glyph == ' ' ? INK_DEFAULT : cell->foreground;
}

static uint32_t hash(Ink front, Ink back)
{
    return (front * 0x9e3779b1U + back * 0x85ebca6bU) >> (32 - ESTIMATE_COLOR_BITS);
}

static bool is_seen(const Estimate *estimate, uint32_t hash)
{
    return estimate->seen[hash / 64] >> hash % 64 & 1;
}

static void see(Estimate *estimate, uint32_t hash)
{
    estimate->seen[hash / 64] |= (uint64_t)1 << hash % 64;
}

static bool follows(const AnsiPen *pen, size_t col, size_t row)
{
    return pen->placed && pen->row == row && pen->col == col;
}

static float parameter_bytes(Ink from, Ink to)
{
    if (to == from)
        return 0;
    return (to == INK_DEFAULT ? BASIC_BYTES : ink_bytes(to)) - sequence_bytes;
}

/* One sequence sets all that changes. Bold ends by a reset, which takes the colours with it. */
static float colors_in_row(const AnsiPen *pen, const Cell *cell)
{
    if (ansi_pen_suits(pen, cell))
        return 0;

    const bool visible = cell->glyph != ' ';
    const bool resets = visible && pen->bold && !cell->bold;
    const Ink front = resets ? INK_DEFAULT : pen->foreground;
    const Ink back = resets ? INK_DEFAULT : pen->background;

    return sequence_bytes + (visible && cell->bold != pen->bold ? bold_bytes : 0) +
           (visible ? parameter_bytes(front, cell->foreground) : 0) +
           parameter_bytes(back, cell->background);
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

float estimate_move(const Estimate *estimate, const Grid *shown, size_t col, size_t row)
{
    AnsiPen pen = estimate->pen;
    float bytes = 0;

    if (follows(&pen, col, row))
        return 0;
    if (estimate->painter->order == ORDER_BY_COLOR)
        return usual_move;
    if (!pen.placed || pen.row != row || pen.col > col)
        return jump_bytes;
    if (col - pen.col > estimate->painter->retyped_gap)
        return step_bytes;
    for (const Cell *cell = grid_at(shown, pen.col, row); cell < grid_at(shown, col, row); cell++) {
        bytes += (float)glyph_bytes(cell->glyph) + colors_in_row(&pen, cell);
        take_colors(&pen, cell);
    }
    return bytes;
}

float estimate_colors(const Estimate *estimate, size_t col, size_t row, const Cell *cell)
{
    const Ink front = front_of(cell);
    const Ink back = cell->background;

    if (estimate->painter->order == ORDER_BY_ROW || ansi_pen_suits(&estimate->pen, cell))
        return colors_in_row(&estimate->pen, cell);
    if ((front | back) & INK_EXACT) /* the encoder takes these row by row */
        return (front == estimate->pen.foreground ? 0 : ink_bytes(front)) +
               (back == estimate->pen.background ? 0 : ink_bytes(back));

    /* Other colours mean another turn, and so a move, and a longer one. */
    return (follows(&estimate->pen, col, row) ? usual_move : 0) + 1 +
           (is_seen(estimate, hash(INK_DEFAULT, back)) ? 0 : ink_bytes(back)) +
           (is_seen(estimate, hash(front, back)) ? 0 : ink_bytes(front));
}

float estimate_add(Estimate *estimate, const Grid *shown, const Change *change)
{
    const Cell *cell = &change->cell;
    const float bytes = estimate_move(estimate, shown, change->col, change->row) +
                        estimate_colors(estimate, change->col, change->row, cell) +
                        (float)glyph_bytes(cell->glyph);

    take_colors(&estimate->pen, cell);
    estimate->pen.col = change->col + 1;
    estimate->pen.row = change->row;
    estimate->pen.placed = true;
    see(estimate, hash(INK_DEFAULT, cell->background));
    see(estimate, hash(front_of(cell), cell->background));
    return bytes;
}
