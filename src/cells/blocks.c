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

typedef struct {
    unsigned quarters; /* those of the first part */
    Rgba first, second;
} Split;

static float squared(Rgba difference)
{
    const Rgba squares = difference * difference;

    return squares[RED] + squares[GREEN] + squares[BLUE];
}

static float error_of(const Rgba samples[SOFT_SAMPLES], unsigned quarters, Rgba first, Rgba second)
{
    float error = 0;

    for (unsigned i = 0; i < SOFT_SAMPLES; i++)
        error += squared(samples[i] - (quarters >> i & 1 ? first : second));
    return error;
}

static Split split_by(const Rgba samples[SOFT_SAMPLES], unsigned quarters)
{
    const float count =
        (float)((quarters & 1) + (quarters >> 1 & 1) + (quarters >> 2 & 1) + (quarters >> 3));
    Rgba first = {0};

    for (unsigned i = 0; i < SOFT_SAMPLES; i++)
        first += samples[i] * (float)(quarters >> i & 1);
    return (Split){
        quarters, rgba_clamp(first / count),
        rgba_clamp((glyphs_mean(samples) * SOFT_SAMPLES - first) / (SOFT_SAMPLES - count))};
}

/* Parts the samples along the line from their mean to the one farthest from it. */
static Split split_freely(const Rgba samples[SOFT_SAMPLES], Rgba mean)
{
    Rgba axis = {0};
    unsigned quarters = 0;

    for (unsigned i = 0; i < SOFT_SAMPLES; i++)
        if (squared(samples[i] - mean) > squared(axis))
            axis = samples[i] - mean;
    for (unsigned i = 0; i < SOFT_SAMPLES; i++) {
        const Rgba along = (samples[i] - mean) * axis;

        quarters |= (unsigned)(along[RED] + along[GREEN] + along[BLUE] > 0) << i;
    }
    return split_by(samples, quarters == 0 || quarters == WHOLE ? TOP_HALF : quarters);
}

static Split split_in_halves(const Rgba samples[SOFT_SAMPLES])
{
    const Split level = split_by(samples, TOP_HALF);
    const Split upright = split_by(samples, LEFT_HALF);

    return squared(level.first - level.second) >= squared(upright.first - upright.second) ? level
                                                                                          : upright;
}

/* The brighter part comes first, so that the dimmer can be the background. */
static Split split_cell(const Typesetter *typesetter, const Rgba samples[SOFT_SAMPLES], Rgba mean)
{
    const Split split = typesetter->repertoire == REPERTOIRE_UNICODE ? split_freely(samples, mean)
                                                                     : split_in_halves(samples);
    const Rgba paper = typesetter->inkwell->pens[PEN_PAPER];

    if (squared(split.first - paper) >= squared(split.second - paper))
        return split;
    return (Split){split.quarters ^ WHOLE, split.second, split.first};
}

static Ink exact_ink(const Inkwell *inkwell, Rgba color)
{
    const bool empty = squared(color - inkwell->pens[PEN_PAPER]) < FAINTEST * FAINTEST;

    return empty ? inkwell->background : ink_exact(rgba_to_rgb(color));
}

static Cell exact_cell(const Typesetter *typesetter, const Rgba samples[SOFT_SAMPLES], Rgba mean)
{
    const Inkwell *inkwell = typesetter->inkwell;

    if (error_of(samples, 0, mean, mean) < flat_spread_exact)
        return cell_blank(exact_ink(inkwell, mean));

    const Split split = split_cell(typesetter, samples, mean);
    const Ink front = exact_ink(inkwell, split.first);

    if (front == inkwell->background)
        return cell_blank(front);
    return (Cell){.glyph = quadrants[split.quarters],
                  .foreground = front,
                  .background = exact_ink(inkwell, split.second)};
}

static Cell fill(const Typesetter *typesetter, const Rgba premultiplied[SOFT_SAMPLES])
{
    Inkwell *inkwell = typesetter->inkwell;
    Rgba samples[SOFT_SAMPLES];

    for (size_t i = 0; i < SOFT_SAMPLES; i++)
        samples[i] = inkwell->background == INK_DEFAULT
                         ? premultiplied[i]
                         : glyphs_on_paper(inkwell, premultiplied[i]);

    const Rgba mean = glyphs_mean(samples);

    if (inkwell->depth == DEPTH_TRUE)
        return exact_cell(typesetter, samples, mean);

    const Recipe *flat = inkwell_recipe(inkwell, mean);
    const float spread = error_of(samples, 0, mean, mean);

    if (spread >= flat_spread) {
        const Split split = split_cell(typesetter, samples, mean);
        const Pen front = inkwell_recipe(inkwell, split.first)->solid;
        Pen back = inkwell_recipe(inkwell, split.second)->solid;

        if (!inkwell_can_back(inkwell, back))
            back = back == PEN_PLAIN ? PEN_PAPER : (Pen)(back - 8);
        if (front != back && front != PEN_PAPER &&
            error_of(samples, split.quarters, inkwell->pens[front], inkwell->pens[back]) <
                spread + SOFT_SAMPLES * squared(inkwell_mixture(inkwell, flat) - mean))
            return inkwell_cell(inkwell, quadrants[split.quarters], front, back);
    }
    return inkwell_cell(inkwell, shades[flat->shade], flat->front, flat->back);
}

Cell blocks_fill(const Typesetter *typesetter, const Samples *samples)
{
    return samples->has_soft ? fill(typesetter, samples->soft)
                             : cell_blank(typesetter->inkwell->background);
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

    for (size_t i = 0; samples->has_fine && i < SOFT_SAMPLES; i++)
        if (rgba_brightness(samples->fine[i]) > rgba_brightness(brightest))
            brightest = samples->fine[i];

    const float level = rgba_brightness(brightest);
    const Rgba behind = samples->has_soft ? glyphs_mean(samples->soft) : (Rgba){0};

    if (level < at_least(2 * FAINTEST, rgba_brightness(behind)))
        return blocks_fill(typesetter, samples);
    for (unsigned i = 0; i < SOFT_SAMPLES; i++)
        quarters |= (unsigned)(rgba_brightness(samples->fine[i]) > level / 2) << i;
    return glyphs_spark(typesetter->inkwell, spark_glyph(typesetter->repertoire, quarters, level),
                        rgba_clamp(brightest + behind), samples->has_soft ? &behind : NULL);
}
