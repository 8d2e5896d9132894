/* The cheapest way to bring one cell near enough to what is wanted. */
#include "term/cell_candidate.h"

#include "base/maths.h"

/* What it takes to reach a cell and give it a colour. */
static const float lone_cell_bytes = 12;

enum { LONGEST_RUN = 10, FURTHEST_INK = 4 };

static float ink_bytes(Ink ink)
{
    if (ink == INK_DEFAULT || (ink_is_indexed(ink) && ink_index(ink) < 16))
        return 4;
    return ink_is_indexed(ink) ? 10 : 17;
}

/* Sets the ink or makes do with the one in force, and returns the loss. The terminal's own colours
 * are never traded: what they look like is unknown, and empty must stay empty. */
static float settle_ink(const Tones *tones, Ink *ink, Ink in_force, float share, float price)
{
    if (*ink == in_force)
        return 0;

    const float setting = price * ink_bytes(*ink);

    if (*ink == INK_DEFAULT || in_force == INK_DEFAULT)
        return setting;

    const float making_do = share * tone_error(look_tone(tones, *ink), look_tone(tones, in_force));

    if (making_do >= setting)
        return setting;
    *ink = in_force;
    return making_do;
}

static Offer offer_of(const Tones *tones, const AnsiPen *pen, Cell cell, float front_share,
                      float back_share, float price)
{
    float loss = price * (cell.glyph < 0x80 ? 1.0F : 3.0F);

    loss += settle_ink(tones, &cell.background, pen->background, back_share, price);
    if (cell.glyph != ' ')
        loss += settle_ink(tones, &cell.foreground, pen->foreground, front_share, price);
    return (Offer){cell, loss};
}

static Offer better(Offer a, Offer b)
{
    return b.loss < a.loss ? b : a;
}

/* A space in one colour. An empty cell takes no other, and only a faint one may be emptied. */
static Offer flat_offer(const Tones *tones, const AnsiPen *pen, const Flaw *flaw, Ink ink,
                        float price)
{
    const float bytes = ink == pen->background ? 1 : 1 + ink_bytes(ink);
    const bool bare = flaw->wanted->background == INK_DEFAULT;
    const bool suits = ink == INK_DEFAULT ? bare : !bare || flaw->wanted->glyph != ' ';
    const float blur = suits ? look_flat_error(&flaw->look, look_tone(tones, ink)) : INFINITY;

    return (Offer){cell_blank(ink), blur + price * bytes};
}

Offer offer_best(const Tones *tones, const AnsiPen *pen, const Flaw *flaw, float price)
{
    const Cell *wanted = flaw->wanted;
    const Look *look = &flaw->look;
    const float covered = look_foreground_share(look);
    const float bare = look_background_share(look);
    Offer best = offer_of(tones, pen, *wanted, covered, bare, price);

    if (wanted->glyph == ' ' || look->fine || wanted->foreground == INK_DEFAULT || wanted->bold)
        return best;

    const Cell inverse = {.glyph = look_inverse(wanted->glyph),
                          .foreground = wanted->background,
                          .background = wanted->foreground};

    if (inverse.glyph != GLYPH_NONE && inverse.foreground != INK_DEFAULT)
        best = better(best, offer_of(tones, pen, inverse, bare, covered, price));
    best = better(best, flat_offer(tones, pen, flaw, pen->background, price));
    best = better(best, flat_offer(tones, pen, flaw, wanted->foreground, price));
    return better(best, flat_offer(tones, pen, flaw, wanted->background, price));
}

static size_t run_length(const Flaw *flaw, const Flaw *end)
{
    size_t length = 0;

    while (length < LONGEST_RUN && flaw + length < end && !flaw[length].look.fine &&
           flaw[length].row == flaw->row && flaw[length].col == flaw->col + length)
        length++;
    return length;
}

static Ink main_ink(const Flaw *flaw)
{
    const Cell *cell = flaw->wanted;

    return look_foreground_share(&flaw->look) >= 0.5F ? cell->foreground : cell->background;
}

/* What the cells after the first gain by a flat colour, over being left or set on their own. */
static float followers_gain(const Flaw *flaw, size_t length, Tone tone, float price)
{
    float gain = 0;

    for (size_t i = 1; i < length; i++) {
        const float more = at_most(flaw[i].error, lone_cell_bytes * price) - price -
                           look_flat_error(&flaw[i].look, tone);

        if (more <= 0)
            break;
        gain += more;
    }
    return gain;
}

Offer offer_run(const Tones *tones, const AnsiPen *pen, const Flaw *flaw, const Flaw *end,
                float price, Offer best)
{
    const size_t length = run_length(flaw, end);

    if (best.cell.glyph == ' ' && best.cell.background == pen->background &&
        best.loss < flaw->error && best.loss < lone_cell_bytes * price)
        return best;

    /* A colour from further on suits more of the run. */
    for (size_t ahead = 1; ahead < smaller(length, FURTHEST_INK); ahead += 2) {
        const Ink ink = main_ink(flaw + ahead);
        Offer offer = flat_offer(tones, pen, flaw, ink, price);

        offer.loss -= at_most(followers_gain(flaw, length, look_tone(tones, ink), price),
                              lone_cell_bytes * price);
        best = better(best, offer);
    }
    return best;
}
