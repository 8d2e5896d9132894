/* The cheapest way to bring one cell near enough to what is wanted. */
#include "term/cell_candidate.h"

#include "base/maths.h"

/* What it takes to reach a cell and give it a colour. */
static const float lone_cell_bytes = 12;

enum { LONGEST_RUN = 10, FURTHEST_INK = 4 };

static float ink_bytes(const CostModel *model, Ink ink)
{
    const InkCosts *costs = &model->painter->ink_costs;

    if (ink == INK_DEFAULT || (ink_is_indexed(ink) && ink_index(ink) < 16))
        return costs->basic;
    return ink_is_indexed(ink) ? costs->indexed : costs->exact;
}

/* Sets the ink or makes do with the one in force, and returns the loss. The terminal's own colours
 * are never traded: what they look like is unknown, and empty must stay empty. */
static float choose_ink(const CostModel *model, Ink *ink, Ink in_force, float share, float price)
{
    if (*ink == in_force)
        return 0;

    const float setting = price * ink_bytes(model, *ink);

    if (*ink == INK_DEFAULT || in_force == INK_DEFAULT)
        return setting;

    const float making_do = share * color_error(weighted_ink(&model->palette, *ink),
                                                weighted_ink(&model->palette, in_force));

    if (making_do >= setting)
        return setting;
    *ink = in_force;
    return making_do;
}

static Candidate candidate_of(const CostModel *model, const AnsiPen *pen, Cell cell,
                              float front_share, float back_share, float price)
{
    float loss = price * (float)glyph_bytes(cell.glyph);

    loss += choose_ink(model, &cell.background, pen->background, back_share, price);
    if (cell.glyph != ' ')
        loss += choose_ink(model, &cell.foreground, pen->foreground, front_share, price);
    return (Candidate){cell, loss};
}

static Candidate better(Candidate a, Candidate b)
{
    return b.loss < a.loss ? b : a;
}

/* A space in one colour. An empty cell takes no other, and only a faint one may be emptied. */
static Candidate flat_candidate(const CostModel *model, const AnsiPen *pen, const DirtyCell *dirty,
                                Ink ink, float price)
{
    const float bytes = ink == pen->background ? 1 : 1 + ink_bytes(model, ink);
    const bool bare = dirty->wanted->background == INK_DEFAULT;
    const bool suits = ink == INK_DEFAULT ? bare : !bare || dirty->wanted->glyph != ' ';
    const float blur =
        suits ? cell_flat_error(&dirty->appearance, weighted_ink(&model->palette, ink)) : INFINITY;

    return (Candidate){cell_blank(ink), blur + price * bytes};
}

Candidate candidate_best(const CostModel *model, const AnsiPen *pen, const DirtyCell *dirty,
                         float price)
{
    const Cell *wanted = dirty->wanted;
    const Appearance *appearance = &dirty->appearance;
    const float covered = appearance_foreground_share(appearance);
    const float bare = appearance_background_share(appearance);
    Candidate best = candidate_of(model, pen, *wanted, covered, bare, price);

    if (wanted->glyph == ' ' || appearance->fine || wanted->foreground == INK_DEFAULT ||
        wanted->bold)
        return best;

    const Cell inverse = {.glyph = block_inverse(wanted->glyph),
                          .foreground = wanted->background,
                          .background = wanted->foreground};

    if (inverse.glyph != GLYPH_NONE && inverse.foreground != INK_DEFAULT)
        best = better(best, candidate_of(model, pen, inverse, bare, covered, price));
    best = better(best, flat_candidate(model, pen, dirty, pen->background, price));
    best = better(best, flat_candidate(model, pen, dirty, wanted->foreground, price));
    return better(best, flat_candidate(model, pen, dirty, wanted->background, price));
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

Candidate candidate_run(const CostModel *model, const AnsiPen *pen, const DirtyCell *dirty,
                        const DirtyCell *end, float price, Candidate best)
{
    const size_t length = run_length(dirty, end);

    if (best.cell.glyph == ' ' && best.cell.background == pen->background &&
        best.loss < dirty->error && best.loss < lone_cell_bytes * price)
        return best;

    /* A colour from further on suits more of the run. */
    for (size_t ahead = 1; ahead < smaller(length, FURTHEST_INK); ahead += 2) {
        const Ink ink = main_ink(dirty + ahead);
        Candidate candidate = flat_candidate(model, pen, dirty, ink, price);

        candidate.loss -=
            at_most(followers_gain(dirty, length, weighted_ink(&model->palette, ink), price),
                    lone_cell_bytes * price);
        best = better(best, candidate);
    }
    return best;
}
