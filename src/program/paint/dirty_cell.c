/* A cell that is not as wanted: how much that matters, and the cheapest way to mend it. */
#include "paint/dirty_cell.h"

#include "base/maths.h"

static const float least_error = 4;      /* of characters whose appearances happen to agree */
static const float ghost_error = 150;    /* added where the cell should be empty */
static const float fine_weight = 1.5F;   /* the eye seeks out points and lines */
static const float recolor_share = 0.2F; /* but hardly sees the shade of one that stays */
static const float doubling_frames = 8;  /* a wait this long doubles an error's weight */

bool dirty_cell_is_empty(const WeightedPalette *palette, const Cell *cell)
{
    return cell->glyph == ' ' &&
           color_error(weighted_ink(palette, cell->background), palette->backdrop) < least_error;
}

void dirty_cell_weigh(DirtyCell *dirty, const WeightedPalette *palette, const Cell *shown,
                      unsigned frames)
{
    const Cell *wanted = dirty->wanted;
    const Appearance old = appearance_of(palette, shown);
    const float waited = (float)frames / doubling_frames;

    dirty->appearance = appearance_of(palette, wanted);
    dirty->weight = (1 + waited * waited) * (dirty->appearance.fine || old.fine ? fine_weight : 1);
    dirty->error = at_least(cell_error(&old, &dirty->appearance), least_error);
    if (old.fine && shown->glyph == wanted->glyph && shown->background == wanted->background)
        dirty->error *= recolor_share;
    if (dirty_cell_is_empty(palette, wanted))
        dirty->error += ghost_error;
}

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

/* Exact colours are seldom used twice, so each is traded by itself. Returns the error. */
static float trade_exact(const WeightedPalette *palette, Ink *ink, Ink in_force, float share,
                         float price)
{
    const float error =
        *ink & INK_EXACT ? share * error_of_trade(palette, *ink, in_force) : INFINITY;

    if (!(error < price * ESTIMATE_EXACT_BYTES))
        return 0;
    *ink = in_force;
    return error;
}

/* The cell in its own colours, or in those in force. */
static Candidate candidate_of(const WeightedPalette *palette, const Estimate *estimate,
                              const DirtyCell *dirty, Cell cell, float front_share, float price)
{
    const AnsiPen *pen = &estimate->pen;
    const float traded =
        trade_exact(palette, &cell.background, pen->background, 1 - front_share, price) +
        trade_exact(palette, &cell.foreground, pen->foreground, front_share, price);
    const float base = traded + price * (float)glyph_bytes(cell.glyph);
    const float colors = price * estimate_colors(estimate, dirty->col, dirty->row, &cell);
    const Candidate own = {cell, base + colors};

    if (colors == 0 || (cell.glyph != ' ' && cell.bold != pen->bold))
        return own;

    float error = (1 - front_share) * error_of_trade(palette, cell.background, pen->background);

    cell.background = pen->background;
    if (cell.glyph != ' ') {
        error += front_share * error_of_trade(palette, cell.foreground, pen->foreground);
        cell.foreground = pen->foreground;
    }
    return better(own, (Candidate){cell, base + error});
}

/* A space in one colour. An empty cell takes no other, and only one on the terminal's own
 * background may be emptied. */
static Candidate flat_candidate(const WeightedPalette *palette, const Estimate *estimate,
                                const DirtyCell *dirty, Ink ink, float price)
{
    const Cell blank = cell_blank(ink);
    const float bytes = 1 + estimate_colors(estimate, dirty->col, dirty->row, &blank);
    const bool bare = dirty->wanted->background == INK_DEFAULT;
    const bool suits = ink == INK_DEFAULT ? bare : !bare || dirty->wanted->glyph != ' ';
    const float blur =
        suits ? cell_flat_error(&dirty->appearance, weighted_ink(palette, ink)) : INFINITY;

    return (Candidate){blank, blur + price * bytes};
}

Candidate candidate_best(const WeightedPalette *palette, const Estimate *estimate,
                         const DirtyCell *dirty, float price)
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
    return better(best, flat_candidate(palette, estimate, dirty, cell_solid(wanted), price));
}

/* The rest finds runs, by dynamic programming. */

enum { LONGEST_STRETCH = 256, LONGEST_RUN = 13 };

/* What it takes to reach a run or a lone cell and to give it its colours. */
static const float start_bytes = 6;

/* Over the cells so far, so that a run's error in any colour follows from two of them. */
typedef struct {
    double weight, r, g, b, squares; /* weighted */
    size_t bare;                     /* cells with the terminal's own background */
    size_t empty;                    /* those of them that are blank */
} Sums;

/* The best way to paint the cells so far. */
typedef struct {
    float loss;
    size_t length; /* of the run that it ends with, or 0 */
    Cell cell;     /* of that run */
} Ending;

/* Dirty cells side by side. Both arrays are by the number of cells so far. */
typedef struct {
    float price;
    Sums sums[LONGEST_STRETCH + 1];
    Ending best[LONGEST_STRETCH + 1];
} Stretch;

static Sums sums_with(Sums sums, const DirtyCell *dirty)
{
    const WeightedColor mean = appearance_mean(&dirty->appearance);
    const bool bare = dirty->wanted->background == INK_DEFAULT;

    sums.weight += dirty->weight;
    sums.r += dirty->weight * mean.r;
    sums.g += dirty->weight * mean.g;
    sums.b += dirty->weight * mean.b;
    sums.squares += dirty->weight * cell_flat_error(&dirty->appearance, (WeightedColor){0});
    sums.bare += bare;
    sums.empty += bare && dirty->wanted->glyph == ' ';
    return sums;
}

static float flat_error(const Sums *from, const Sums *to, WeightedColor color)
{
    const double along =
        color.r * (to->r - from->r) + color.g * (to->g - from->g) + color.b * (to->b - from->b);

    return (float)(to->squares - from->squares - 2 * along +
                   (to->weight - from->weight) * color_error(color, (WeightedColor){0}));
}

/* An empty cell takes no colour, and only bare ones may be emptied. */
static inline void try_run(Stretch *stretch, size_t end, size_t length, const Cell *cell,
                           WeightedColor color)
{
    const Sums *from = &stretch->sums[end - length];
    const Sums *to = &stretch->sums[end];
    const bool empties = cell->glyph == ' ' && cell->background == INK_DEFAULT;
    const float bytes = start_bytes + (float)(length * glyph_bytes(cell->glyph));
    const float loss =
        stretch->best[end - length].loss + stretch->price * bytes + flat_error(from, to, color);

    if (loss < stretch->best[end].loss &&
        (empties ? to->bare - from->bare == length : to->empty == from->empty))
        stretch->best[end] = (Ending){loss, length, *cell};
}

/* A run is tried in the colour of its middle cell: as a blank, and as that cell's shade. Each
 * length that is tried is half as long again as the last; finer steps make no better picture. */
static void find_ending(Stretch *stretch, const WeightedPalette *palette, const DirtyCell *cells,
                        size_t end)
{
    const DirtyCell *last = &cells[end - 1];
    const float alone = stretch->price * (start_bytes + (float)glyph_bytes(last->wanted->glyph));

    stretch->sums[end] = sums_with(stretch->sums[end - 1], last);
    stretch->best[end] =
        (Ending){.loss = stretch->best[end - 1].loss + at_most(last->weight * last->error, alone)};
    if (last->weight * last->error <= stretch->price)
        return; /* no run ends with a cell that is not worth one byte */
    for (size_t length = 2; length <= smaller(end, LONGEST_RUN); length += length / 2) {
        const DirtyCell *middle = &cells[end - length + length / 2];
        const Cell blank = cell_blank(cell_solid(middle->wanted));

        try_run(stretch, end, length, &blank, weighted_ink(palette, blank.background));
        if (middle->appearance.parts == APPEARANCE_ALL_PARTS && !middle->appearance.fine)
            try_run(stretch, end, length, middle->wanted, middle->appearance.on);
    }
}

size_t runs_find(const WeightedPalette *palette, DirtyCell *cells, size_t most, float price)
{
    Stretch stretch; /* too large to clear for each lone cell */
    size_t count = 0;

    stretch.price = price;
    stretch.sums[0] = (Sums){0};
    stretch.best[0] = (Ending){0};
    while (count < smaller(most, LONGEST_STRETCH) && cells[count].row == cells->row &&
           cells[count].col == cells->col + count)
        find_ending(&stretch, palette, cells, ++count);
    for (size_t end = count; end > 0; end -= larger(stretch.best[end].length, 1)) {
        const Ending *ending = &stretch.best[end];

        for (size_t i = end - larger(ending->length, 1); i < end; i++)
            cells[i].run = ending->cell;
    }
    return count;
}
