/* Weighs the error of a dirty cell, and finds the cheapest way to fix the cell. */
#include "paint/dirty_cell.h"

#include "base/maths.h"

static const float least_error = 4;      /* for different glyphs that happen to look the same */
static const float stale_error = 150;    /* added where the cell should be empty */
static const float fine_weight = 1.5F;   /* the eye seeks out points and lines */
static const float recolor_share = 0.2F; /* but hardly notices a colour change in a still one */
static const float doubling_frames = 5;  /* a wait this long doubles an error's weight */

/* The quantizer weights hue more than cell_error does. So that its choice is never ignored, at
 * least this share of a cell's error always counts. */
static const float least_share = 0.08F;

static const float cheap_colors = 4; /* colours that cost no more bytes are not worth replacing */

bool dirty_cell_is_empty(const WeightedPalette *palette, const Cell *cell)
{
    return cell->glyph == ' ' && color_error(weighted_ink(palette, cell->background),
                                             palette->colors[BACKDROP]) < least_error;
}

/* How much farther a candidate is from the source colour than the wanted cell is. `error` is the
 * candidate's error from the wanted cell, and `mean` is its mean colour. A colour that has only
 * just crossed from one ink to the next is about as near to the old ink, so sending it gains
 * nothing yet. */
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
        dirty->error += stale_error;
}

/* The search for the best way to fix one cell. */
typedef struct {
    const WeightedPalette *palette;
    const Estimate *estimate;
    const DirtyCell *dirty;
    float price;
    Candidate best;
} Search;

/* Keeps the cell if it is the best so far. Returns the bytes that its colours cost. */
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

/* Tries a blank in one colour. The default background is allowed only if the wanted cell has it. */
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

/* The error of replacing one ink with another. The default ink is never traded for another ink,
 * because its real colour is unknown and empty cells must stay empty. */
static inline float error_of_trade(const WeightedPalette *palette, Ink ink, Ink other)
{
    const float error = color_error(weighted_ink(palette, ink), weighted_ink(palette, other));

    return (ink == INK_DEFAULT) == (other == INK_DEFAULT) ? error : INFINITY;
}

/* Exact colours are seldom used twice, so the foreground and background are traded separately.
 * Replaces `ink` with `current` if that is worth the bytes saved, and returns the error. */
static float trade_exact(const Search *search, Ink *ink, Ink current, float share)
{
    const float error =
        *ink & INK_EXACT ? share * error_of_trade(search->palette, *ink, current) : INFINITY;

    if (!(error < search->price * ESTIMATE_EXACT))
        return 0;
    *ink = current;
    return error;
}

/* Tries a glyph in its own colours and, if those are expensive, in the current colours. `share` of
 * the cell is foreground. Returns the bytes that its own colours cost. */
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
