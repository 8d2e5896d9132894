/* A cell that is not as wanted: how much that matters, and the cheapest way to mend it. */
#include "paint/dirty_cell.h"

#include "base/maths.h"

static const float least_error = 4;      /* of characters whose appearances happen to agree */
static const float ghost_error = 150;    /* added where the cell should be empty */
static const float fine_weight = 1.5F;   /* the eye seeks out points and lines */
static const float recolor_share = 0.2F; /* but hardly sees the shade of one that stays */
static const float doubling_frames = 5;  /* a wait this long doubles an error's weight */

/* The choice of inks minds hue more than this measure does, so it is never overruled. */
static const float least_share = 0.08F;

static const float cheap_colors = 4; /* bytes that no other colours are worth a search to save */

bool dirty_cell_is_empty(const WeightedPalette *palette, const Cell *cell)
{
    return cell->glyph == ' ' && color_error(weighted_ink(palette, cell->background),
                                             palette->colors[BACKDROP]) < least_error;
}

/* How much further from the source something is than the wanted cell, given its error from that
 * cell and its mean. A colour that has only just crossed from one ink to the next is as near to the
 * old one, so nothing is gained by sending it yet. */
static inline float error_from_source(const DirtyCell *dirty, float error, WeightedColor mean)
{
    const WeightedColor along = dirty->rounding * (dirty->mean - mean);

    return at_least(error + 2 * (along[RED] + along[GREEN] + along[BLUE]), least_share * error);
}

__attribute__((flatten)) void dirty_cell_weigh(DirtyCell *dirty, const WeightedPalette *palette,
                                               const Cell *shown, unsigned frames)
{
    const Cell *wanted = dirty->wanted;
    const Appearance old = appearance_of(palette, shown);
    const Appearance new = appearance_of(palette, wanted);
    const float share = palette->shares[new.imprint.parts];
    const float waited = (float)frames / doubling_frames;
    float error = cell_error(palette, &old, &new);

    dirty->imprint = new.imprint;
    dirty->mean = appearance_mean(palette, &new);
    dirty->variance = share * (1 - share) * color_error(new.off, new.on);
    dirty->rounding = (WeightedColor){0};
    if (wanted->source) {
        dirty->rounding = rgba_from_565(wanted->source) * (255 * channel_weights) - dirty->mean;
        error = error_from_source(dirty, error, appearance_mean(palette, &old));
    }
    dirty->weight =
        (1 + waited * waited) * (new.imprint.fine || old.imprint.fine ? fine_weight : 1);
    dirty->error = at_least(error, least_error);
    if (old.imprint.fine && shown->glyph == wanted->glyph &&
        shown->background == wanted->background)
        dirty->error *= recolor_share;
    if (dirty_cell_is_empty(palette, wanted))
        dirty->error += ghost_error;
}

/* The search for the best way to mend one cell. */
typedef struct {
    const WeightedPalette *palette;
    const Estimate *estimate;
    const DirtyCell *dirty;
    float price;
    Candidate best;
} Search;

/* Returns the bytes that its colours take. */
static inline float consider(Search *search, const Cell *cell, float error)
{
    const float colors =
        estimate_colors(search->estimate, search->dirty->col, search->dirty->row, cell);
    const float bytes = colors + (float)glyph_bytes(cell->glyph);
    const float loss = error + search->price * bytes;

    if (loss < search->best.loss)
        search->best = (Candidate){*cell, loss, bytes};
    return colors;
}

/* A space in one colour. Only a cell on the terminal's own background may be emptied. */
static inline void try_flat(Search *search, Ink ink)
{
    const DirtyCell *dirty = search->dirty;
    const WeightedColor color = weighted_ink(search->palette, ink);
    const float error = error_from_source(dirty, dirty_cell_flat_error(dirty, color), color);
    const Cell blank = cell_blank(ink);

    if (error + search->price < search->best.loss &&
        (ink != INK_DEFAULT || dirty->wanted->background == INK_DEFAULT))
        consider(search, &blank, error);
}

/* The terminal's own colours are never traded: what they look like is unknown, and empty must stay
 * empty. */
static inline float error_of_trade(const WeightedPalette *palette, Ink ink, Ink other)
{
    const float error = color_error(weighted_ink(palette, ink), weighted_ink(palette, other));

    return (ink == INK_DEFAULT) == (other == INK_DEFAULT) ? error : INFINITY;
}

/* Exact colours are seldom used twice, so each is traded by itself. Returns the error. */
static float trade_exact(const Search *search, Ink *ink, Ink in_force, float share)
{
    const float error =
        *ink & INK_EXACT ? share * error_of_trade(search->palette, *ink, in_force) : INFINITY;

    if (!(error < search->price * ESTIMATE_EXACT))
        return 0;
    *ink = in_force;
    return error;
}

/* A glyph in its own colours, or if those are dear, in those in force. `share` of the cell is
 * foreground. Returns the bytes of its own. */
static inline float try_glyph(Search *search, Cell cell, float share)
{
    const AnsiPen *pen = &search->estimate->pen;
    float traded = 0;

    if ((cell.foreground | cell.background) & INK_EXACT)
        traded = trade_exact(search, &cell.background, pen->background, 1 - share) +
                 trade_exact(search, &cell.foreground, pen->foreground, share);

    const float colors = consider(search, &cell, traded);

    if (colors <= cheap_colors || cell.bold != pen->bold)
        return colors;

    const float error =
        traded + (1 - share) * error_of_trade(search->palette, cell.background, pen->background) +
        share * error_of_trade(search->palette, cell.foreground, pen->foreground);

    cell.foreground = pen->foreground;
    cell.background = pen->background;
    if (error < search->best.loss)
        consider(search, &cell, error);
    return colors;
}

__attribute__((flatten)) Candidate candidate_best(const WeightedPalette *palette,
                                                  const Estimate *estimate, const DirtyCell *dirty,
                                                  float price, float most_loss)
{
    const Cell *wanted = dirty->wanted;
    const Imprint imprint = dirty->imprint;
    const float share = palette->shares[imprint.parts] * imprint.cover;
    Search search = {palette, estimate, dirty, price, {.loss = most_loss}};

    if (wanted->glyph == ' ') {
        if (consider(&search, wanted, 0) > 0 && wanted->background != INK_DEFAULT)
            try_flat(&search, estimate->pen.background);
        return search.best;
    }

    const float colors = try_glyph(&search, *wanted, share);

    if (imprint.fine || wanted->foreground == INK_DEFAULT || wanted->bold)
        return search.best;
    if (colors > 0 && imprint.invertible && wanted->background != INK_DEFAULT)
        try_glyph(&search,
                  (Cell){.glyph = block_inverse(wanted->glyph),
                         .foreground = wanted->background,
                         .background = wanted->foreground},
                  1 - share);
    try_flat(&search, estimate->pen.background);
    try_flat(&search, cell_solid(wanted));
    return search.best;
}
