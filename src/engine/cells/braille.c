/* The glyph sets that use braille. A cell has eight dots, all of one colour, so a dim cell is shown
 * with fewer dots. */
#include "cells/glyphs.h"

enum { NO_DOTS = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* The upper and the lower half of a cell each have four dots, one for each lane of a vector. */
enum { UPPER, LOWER, HALVES };

/* The bit of each dot in a braille character, in reading order. */
static const LaneMask dot_bits[HALVES] = {{0x01, 0x08, 0x02, 0x10}, {0x04, 0x20, 0x40, 0x80}};

/* A spark of this brightness is always shown, and dimmer sparks are dithered. A monochrome screen
 * cannot dim a dot, so dithering starts at a higher brightness there. */
static const float sure_spark = 0.2F;
static const float sure_spark_mono = 0.55F;

/* A dot is dropped if it has less than this share of the brightness of the cell's brightest dot,
 * because it would be shown in that dot's colour. */
static const float least_share = 0.22F;

/* A soft shape of this brightness has all eight dots. */
static const float full_glow = 0.75F;

typedef struct {
    unsigned bits;
    Rgba color;
} Dots;

/* The dither thresholds for the four dots of a half, from FAINTEST to `highest`. They come from a
 * low-discrepancy sequence, so no grid pattern shows. */
static inline Lanes thresholds(const Samples *samples, uint32_t half, float highest)
{
    /* 2^32 over the plastic number and over its square. */
    const uint32_t across = 3242174889U;
    const uint32_t down = 2447445414U;
    const uint32_t first = (uint32_t)samples->col * DOTS_ACROSS * across +
                           ((uint32_t)samples->row * DOTS_DOWN + 2 * half) * down;
    const LaneWords turns = first + (LaneWords){0, across, down, across + down};
    const Lanes shares = __builtin_convertvector((LaneMask)(turns / 256), Lanes) * 0x1p-24F;

    return FAINTEST + (highest - FAINTEST) * shares;
}

static inline Rgba add_weighted(Rgba sum, const Rgba colors[LANES], Lanes weights)
{
    return sum + colors[0] * weights[0] + colors[1] * weights[1] + colors[2] * weights[2] +
           colors[3] * weights[3];
}

/* The dots that are lit. Their colour is the mean of theirs, weighted by `upper` and `lower`. */
static inline Dots dots_of(const Rgba *colors, const LaneMask lit[HALVES], Lanes upper, Lanes lower)
{
    const unsigned bits =
        lanes_union((lit[UPPER] & dot_bits[UPPER]) | (lit[LOWER] & dot_bits[LOWER]));

    if (!bits)
        return (Dots){0};
    upper = lanes_where(lit[UPPER], upper);
    lower = lanes_where(lit[LOWER], lower);

    const Rgba sum = add_weighted(add_weighted((Rgba){0}, colors, upper), colors + LANES, lower);

    return (Dots){bits, sum / lanes_added_to(lanes_added_to(0, upper), lower)};
}

/* No dots are lit unless the brightest spark exceeds `share` times the brightness behind it. */
static inline Dots sparks_of(const Typesetter *typesetter, const Samples *samples, float behind,
                             float share)
{
    const float sure = typesetter->quantizer->depth == DEPTH_MONO ? sure_spark_mono : sure_spark;
    const Lanes upper = glyphs_levels(channels_at(samples->fine), behind);
    const Lanes lower = glyphs_levels(channels_at(samples->fine + LANES), behind);
    const Lanes brightest = lanes_greatest(lanes_max(upper, lower));

    if (brightest[0] <= behind * share)
        return (Dots){0};

    const Lanes least = brightest * least_share;
    const LaneMask lit[HALVES] = {upper > lanes_max(thresholds(samples, UPPER, sure), least),
                                  lower > lanes_max(thresholds(samples, LOWER, sure), least)};

    return dots_of(samples->fine, lit, upper * upper, lower * lower);
}

/* Sparks are added to the soft colour behind them. If they are too faint against that colour, the
 * cell shows the soft plane in blocks instead. */
__attribute__((flatten)) void mixed_cell(const Typesetter *typesetter, const Samples *samples,
                                         Cell *cell)
{
    if (!samples->has_fine) {
        blocks_fill(typesetter, samples, cell);
        return;
    }

    const Rgba glow = glyphs_behind(typesetter, samples);
    const bool mono = typesetter->quantizer->depth == DEPTH_MONO;
    const Dots sparks = sparks_of(typesetter, samples, rgba_brightness(glow), mono ? 2 : 0.8F);

    if (sparks.bits)
        glyphs_spark(typesetter->quantizer, NO_DOTS | sparks.bits,
                     rgba_clamp(rgba_over(sparks.color, glow)), samples->has_soft ? &glow : NULL,
                     cell);
    else
        blocks_fill(typesetter, samples, cell);
}

/* Dithers the soft plane. The colour is the mean of the samples that get a dot. */
static inline Dots glow_of(const Samples *samples)
{
    const Lanes upper = channels_brightness(channels_at(samples->soft));
    const Lanes lower = channels_brightness(channels_at(samples->soft + LANES));
    const LaneMask lit[HALVES] = {upper > thresholds(samples, UPPER, full_glow),
                                  lower > thresholds(samples, LOWER, full_glow)};

    return dots_of(samples->soft, lit, lanes_all(1), lanes_all(1));
}

__attribute__((flatten)) void braille_cell(const Typesetter *typesetter, const Samples *samples,
                                           Cell *cell)
{
    const Dots glow = samples->has_soft ? glow_of(samples) : (Dots){0};
    const Dots sparks = samples->has_fine
                            ? sparks_of(typesetter, samples, rgba_brightness(glow.color), 0.5F)
                            : (Dots){0};

    if (glow.bits || sparks.bits)
        glyphs_spark(typesetter->quantizer, NO_DOTS | glow.bits | sparks.bits,
                     rgba_clamp(rgba_over(sparks.color, glow.color)), NULL, cell);
    else
        *cell = cell_blank(typesetter->quantizer->background);
}
