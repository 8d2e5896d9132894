/* Block elements: shades where a cell is of one colour, halves and quadrants at an edge. */
#include "cells/glyphs.h"

/* By the quarters that are filled: 1 and 2 above, 4 and 8 below. */
static const Glyph quadrants[16] = {
    ' ', U'▘', U'▝', U'▀', U'▖', U'▌', U'▞', U'▛', U'▗', U'▚', U'▐', U'▜', U'▄', U'▙', U'▟', U'█',
};
static const Glyph shades[] = {' ', U'░', U'▒', U'▓', U'█'};

enum { TOP_HALF = 3, LEFT_HALF = 5, WHOLE = 15 };

/* Below this summed squared difference from its mean, a cell is of one colour. */
static const float flat_spread = 0.004F;
static const float flat_spread_exact = 0.0006F;

/* A lone spark dimmer than this is a small dot, rather than a quarter of the cell. */
static const float dimmest_quadrant = 0.55F;

/* One number for each quarter of a cell. */
typedef Rgba Quarters;

/* A cell's samples channel by channel, so that all four are worked on at once. */
typedef struct {
    Quarters red, green, blue;
    Rgba mean;
} Block;

typedef struct {
    unsigned quarters; /* those of the first part */
    Rgba first, second;
} Split;

static inline float total(Quarters values)
{
    return (values[0] + values[2]) + (values[1] + values[3]);
}

static inline Quarters chosen(unsigned quarters)
{
    return (Quarters){(float)(quarters & 1), (float)(quarters >> 1 & 1), (float)(quarters >> 2 & 1),
                      (float)(quarters >> 3)};
}

static inline Block block_of(const Rgba s[SOFT_SAMPLES])
{
    return (Block){
        {s[0][RED], s[1][RED], s[2][RED], s[3][RED]},
        {s[0][GREEN], s[1][GREEN], s[2][GREEN], s[3][GREEN]},
        {s[0][BLUE], s[1][BLUE], s[2][BLUE], s[3][BLUE]},
        glyphs_mean(s),
    };
}

/* Squared. */
static inline Quarters distances(const Block *block, Rgba color)
{
    const Quarters red = block->red - color[RED];
    const Quarters green = block->green - color[GREEN];
    const Quarters blue = block->blue - color[BLUE];

    return red * red + green * green + blue * blue;
}

static inline Split split_by(const Rgba samples[SOFT_SAMPLES], Rgba mean, unsigned quarters)
{
    const Quarters in = chosen(quarters);
    const Rgba first =
        samples[0] * in[0] + samples[1] * in[1] + samples[2] * in[2] + samples[3] * in[3];
    const float count = total(in);

    return (Split){quarters, rgba_clamp(first / count),
                   rgba_clamp((mean * SOFT_SAMPLES - first) / (SOFT_SAMPLES - count))};
}

/* The quarters on one side of the mean, along the line to the sample farthest from it. */
static inline unsigned part_freely(const Rgba samples[SOFT_SAMPLES], const Block *block)
{
    const Rgba mean = block->mean;
    const Quarters far = distances(block, mean);
    const size_t upper = far[1] > far[0];
    const size_t lower = 2 + (size_t)(far[3] > far[2]);
    const Rgba axis =
        samples[at_least(far[2], far[3]) > at_least(far[0], far[1]) ? lower : upper] - mean;
    const Quarters along = (block->red - mean[RED]) * axis[RED] +
                           (block->green - mean[GREEN]) * axis[GREEN] +
                           (block->blue - mean[BLUE]) * axis[BLUE];
    const int quarters =
        (along[0] > 0) | (along[1] > 0) << 1 | (along[2] > 0) << 2 | (along[3] > 0) << 3;

    return quarters == 0 || quarters == WHOLE ? TOP_HALF : (unsigned)quarters;
}

static unsigned part_in_halves(const Rgba s[SOFT_SAMPLES])
{
    return rgba_squared(s[0] + s[1] - s[2] - s[3]) >= rgba_squared(s[0] + s[2] - s[1] - s[3])
               ? TOP_HALF
               : LEFT_HALF;
}

/* The part that stands out more comes first, so that the other can be the background. */
static inline Split split_cell(const Typesetter *typesetter, const Rgba samples[SOFT_SAMPLES],
                               const Block *block)
{
    const Rgba background = typesetter->quantizer->colors[INDEX_BACKGROUND];
    const Split split =
        split_by(samples, block->mean,
                 typesetter->repertoire == REPERTOIRE_UNICODE ? part_freely(samples, block)
                                                              : part_in_halves(samples));

    if (rgba_squared(split.first - background) >= rgba_squared(split.second - background))
        return split;
    return (Split){split.quarters ^ WHOLE, split.second, split.first};
}

static Ink exact_ink(const Quantizer *quantizer, Rgba color)
{
    const bool empty =
        rgba_squared(color - quantizer->colors[INDEX_BACKGROUND]) < FAINTEST * FAINTEST;

    return empty ? quantizer->background : quantizer_exact(quantizer, rgba_clamp(color));
}

static Cell exact_cell(const Typesetter *typesetter, const Rgba samples[SOFT_SAMPLES])
{
    const Quantizer *quantizer = typesetter->quantizer;
    const Block block = block_of(samples);

    if (total(distances(&block, block.mean)) < flat_spread_exact)
        return cell_blank(exact_ink(quantizer, block.mean));

    const Split split = split_cell(typesetter, samples, &block);
    const Ink front = exact_ink(quantizer, split.first);

    if (front == quantizer->background)
        return cell_blank(front);
    return (Cell){.glyph = quadrants[split.quarters],
                  .foreground = front,
                  .background = exact_ink(quantizer, split.second)};
}

/* Two solid inks if they come closer than one shade does. */
static Cell inked_cell(const Typesetter *typesetter, const Rgba samples[SOFT_SAMPLES])
{
    Quantizer *quantizer = typesetter->quantizer;
    const Block block = block_of(samples);
    const ShadeMix *flat = quantizer_mix(quantizer, block.mean);

    if (total(distances(&block, block.mean)) >= flat_spread) {
        const Split split = split_cell(typesetter, samples, &block);
        const Quarters in = chosen(split.quarters);
        const ColorIndex front = quantizer_mix(quantizer, split.first)->solid;
        const ColorIndex back =
            quantizer_for_back(quantizer, quantizer_mix(quantizer, split.second)->solid);
        const Quarters error = distances(&block, quantizer->colors[front]) * in +
                               distances(&block, quantizer->colors[back]) * (1 - in);

        if (front != back && front != INDEX_BACKGROUND &&
            total(error) < total(distances(&block, quantizer_mixture(quantizer, flat))))
            return quantizer_cell(quantizer, quadrants[split.quarters], front, back);
    }
    return quantizer_cell(quantizer, shades[flat->shade], flat->front, flat->back);
}

Cell blocks_fill(const Typesetter *typesetter, const Samples *samples)
{
    const Quantizer *quantizer = typesetter->quantizer;
    const Rgba *colors = samples->soft;
    Rgba over_backdrop[SOFT_SAMPLES];

    if (!samples->has_soft)
        return cell_blank(quantizer->background);
    if (rgba_brightness(quantizer->colors[INDEX_BACKGROUND]) > 0) {
        for (size_t i = 0; i < SOFT_SAMPLES; i++)
            over_backdrop[i] = quantizer_over_backdrop(quantizer, samples->soft[i]);
        colors = over_backdrop;
    }
    return quantizer->depth == DEPTH_TRUE ? exact_cell(typesetter, colors)
                                          : inked_cell(typesetter, colors);
}

/* The console has halves but no quarters. */
static Glyph spark_glyph(Repertoire repertoire, unsigned quarters, float level)
{
    const bool lone = (quarters & (quarters - 1)) == 0;

    if (level < dimmest_quadrant)
        return lone || level < dimmest_quadrant / 2 ? U'·' : U'░';
    if (repertoire == REPERTOIRE_UNICODE)
        return quadrants[quarters];
    if (lone)
        return U'•';
    if (quarters == TOP_HALF || quarters == (TOP_HALF ^ WHOLE) || quarters == LEFT_HALF ||
        quarters == (LEFT_HALF ^ WHOLE) || quarters == WHOLE)
        return quadrants[quarters];
    return U'▒';
}

Cell blocks_cell(const Typesetter *typesetter, const Samples *samples)
{
    Rgba brightest = {0};
    unsigned quarters = 0;

    if (!samples->has_fine)
        return blocks_fill(typesetter, samples);
    for (size_t i = 0; i < SOFT_SAMPLES; i++)
        if (rgba_brightness(samples->fine[i]) > rgba_brightness(brightest))
            brightest = samples->fine[i];

    const float level = rgba_brightness(brightest);
    const Rgba behind = samples->has_soft ? glyphs_mean(samples->soft) : (Rgba){0};

    if (level < at_least(2 * FAINTEST, rgba_brightness(behind)))
        return blocks_fill(typesetter, samples);
    for (unsigned i = 0; i < SOFT_SAMPLES; i++)
        quarters |= (unsigned)(rgba_brightness(samples->fine[i]) > level / 2) << i;
    return glyphs_spark(typesetter->quantizer, spark_glyph(typesetter->repertoire, quarters, level),
                        rgba_clamp(brightest + behind), samples->has_soft ? &behind : NULL);
}
