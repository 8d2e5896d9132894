/* The cheapest way to bring one cell near enough to what is wanted. */
#include "term/cell_candidate.h"

#include "base/maths.h"

/* What it takes to reach a cell and give it a colour. */
static const float lone_cell_bytes = 12;

enum { LONGEST_RUN = 10, FURTHEST_INK = 4 };

static Candidate better(Candidate a, Candidate b)
{
    return b.loss < a.loss ? b : a;
}

/* The terminal's own colours are never traded: what they look like is unknown, and empty must stay
 * empty. */
static float error_of_trade(const WeightedPalette *palette, Ink ink, Ink other)
{
    if (ink == other)
        return 0;
    return ink == INK_DEFAULT || other == INK_DEFAULT
               ? INFINITY
               : color_error(weighted_ink(palette, ink), weighted_ink(palette, other));
}

/* The cell in its own colours, or in those in force. */
static Candidate candidate_of(const WeightedPalette *palette, const Estimate *estimate, const DirtyCell *dirty, Cell cell,
                              float front_share, float price)
{
    const AnsiPen *pen = &estimate->pen;
    const float glyph = price * (float)glyph_bytes(cell.glyph);
    const float colors = price * estimate_colors(estimate, dirty->col, dirty->row, &cell);
    const Candidate own = {cell, glyph + colors};

    if (colors == 0 || (cell.glyph != ' ' && cell.bold != pen->bold))
        return own;

    float error = (1 - front_share) * error_of_trade(palette, cell.background, pen->background);

    cell.background = pen->background;
    if (cell.glyph != ' ') {
        error += front_share * error_of_trade(palette, cell.foreground, pen->foreground);
        cell.foreground = pen->foreground;
    }
    return better(own, (Candidate){cell, glyph + error});
}

/* A space in one colour. An empty cell takes no other, and only a faint one may be emptied. */
static Candidate flat_candidate(const WeightedPalette *palette, const Estimate *estimate, const DirtyCell *dirty,
                                Ink ink, float price)
{
    const Cell blank = cell_blank(ink);
    const float bytes = 1 + estimate_colors(estimate, dirty->col, dirty->row, &blank);
    const bool bare = dirty->wanted->background == INK_DEFAULT;
    const bool suits = ink == INK_DEFAULT ? bare : !bare || dirty->wanted->glyph != ' ';
    const float blur =
        suits ? cell_flat_error(&dirty->appearance, weighted_ink(palette, ink)) : INFINITY;

    return (Candidate){blank, blur + price * bytes};
}

Candidate candidate_best(const WeightedPalette *palette, const Estimate *estimate, const DirtyCell *dirty,
                         float price)
{
    const Cell *wanted = dirty->wanted;
    const Appearance *appearance = &dirty->appearance;
    const float covered = appearance_foreground_share(appearance);
    Candidate best = candidate_of(palette, estimate, dirty, *wanted, covered, price);

    if (wanted->glyph == ' ' || appearance->fine || wanted->foreground == INK_DEFAULT ||
        wanted->bold)
        return best;

    const Cell inverse = {.glyph = block_inverse(wanted->glyph),
                          .foreground = wanted->background,
                          .background = wanted->foreground};

    if (inverse.glyph != GLYPH_NONE && inverse.foreground != INK_DEFAULT)
        best = better(best, candidate_of(palette, estimate, dirty, inverse, 1 - covered, price));
    best = better(best, flat_candidate(palette, estimate, dirty, estimate->pen.background, price));
    best = better(best, flat_candidate(palette, estimate, dirty, wanted->foreground, price));
    return better(best, flat_candidate(palette, estimate, dirty, wanted->background, price));
}

static size_t run_length(const DirtyCell *dirty, const DirtyCell *end)
{
    size_t length = 0;

    while (length < LONGEST_RUN && dirty + length < end && !dirty[length].appearance.fine &&
           dirty[length].row == dirty->row && dirty[length].col == dirty->col + length)
        length++;
    return length;
}

static Ink main_ink(const DirtyCell *dirty)
{
    const Cell *cell = dirty->wanted;

    return appearance_foreground_share(&dirty->appearance) >= 0.5F ? cell->foreground
                                                                   : cell->background;
}

/* What the cells after the first gain by a flat colour, over being left or set on their own. */
static float followers_gain(const DirtyCell *dirty, size_t length, WeightedColor color, float price)
{
    float gain = 0;

    for (size_t i = 1; i < length; i++) {
        const float more = at_most(dirty[i].error, lone_cell_bytes * price) - price -
                           cell_flat_error(&dirty[i].appearance, color);

        if (more <= 0)
            break;
        gain += more;
    }
    return gain;
}

Candidate candidate_run(const WeightedPalette *palette, const Estimate *estimate, const DirtyCell *dirty,
                        const DirtyCell *end, float price, Candidate best)
{
    const size_t length = run_length(dirty, end);

    if (best.cell.glyph == ' ' && best.cell.background == estimate->pen.background &&
        best.loss < dirty->error && best.loss < lone_cell_bytes * price)
        return best;

    /* A colour from further on suits more of the run. */
    for (size_t ahead = 1; ahead < smaller(length, FURTHEST_INK); ahead += 2) {
        const Ink ink = main_ink(dirty + ahead);
        Candidate candidate = flat_candidate(palette, estimate, dirty, ink, price);

        candidate.loss -=
            at_most(followers_gain(dirty, length, weighted_ink(palette, ink), price),
                    lone_cell_bytes * price);
        best = better(best, candidate);
    }
    return best;
}
