/* The cheapest way to bring one cell near enough to what is wanted. */
#include "cells/budget_offer.h"

#include <math.h>

static const float flat_ink_share = 1.0F;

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

/* A space in one colour: a single byte, and so are its neighbours, who share the cost of the ink. */
static Offer flat_offer(const Tones *tones, const AnsiPen *pen, const Look *look, Ink ink, float price)
{
    const float bytes = ink == pen->background ? 1 : 1 + flat_ink_share * ink_bytes(ink);

    return (Offer){cell_blank(ink), ink == INK_DEFAULT ? INFINITY : look_flat_error(look, look_tone(tones, ink)) + price * bytes};
}

Offer offer_best(const Tones *tones, const AnsiPen *pen, const Cell *wanted, const Look *look,
                 float price)
{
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
    best = better(best, flat_offer(tones, pen, look, pen->background, price));
    best = better(best, flat_offer(tones, pen, look, wanted->foreground, price));
    return better(best, flat_offer(tones, pen, look, wanted->background, price));
}
