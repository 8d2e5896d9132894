/* Block elements: shades where a cell is of one colour, and at an edge a split into two, by halves,
 * quadrants, sextants or octants. */
#include "cells/block_glyph.h"
#include "cells/glyphs.h"

/* In quadrants. */
enum { TOP_HALF = 3, LEFT_HALF = 5, WHOLE = 15 };

/* Below this variance, a cell is of one colour. */
static const float flat_variance = 0.001F;
static const float flat_variance_exact = 0.00015F;

/* In a gradient a sextant's middle row is at the mean, and parting it there would leave a comb. So
 * the cut is this share of the way to the light. From a fifth on, one part could be empty. */
static const float middle_row_bias = 0.19F;

/* At an edge a stippled shade looks like a fringe. This share of its contrast counts as error. */
static const float fringe_cost = 0.15F;

/* A lone spark dimmer than this is a small dot, rather than a part of the cell. */
static const float dimmest_quadrant = 0.55F;

/* Where the screen may be light, dimmer light than this is left out. */
static const float dimmest_shade = 0.12F;

/* A cell's soft samples, as they look on the backdrop. */
typedef struct {
    const Rgba *samples;
    size_t rows;
    Rgba mean;
    float variance;
    size_t farthest; /* the sample that is least like the mean */
} Block;

/* The part that stands out more is the front, so that the other can be the background. */
typedef struct {
    BlockShape shape; /* of the front */
    float share;      /* of the cell that it fills */
    Rgba front, back;
} Split;

static inline Block block_of(const Rgba *samples, size_t rows)
{
    Block block = {samples, rows, glyphs_mean(samples, rows), 0, 0};
    float most = 0;

    for (size_t i = 0; i < 2 * rows; i++) {
        const float distance = rgba_squared(samples[i] - block.mean);

        block.variance += distance;
        block.farthest = distance > most ? i : block.farthest;
        most = at_least(most, distance);
    }
    block.variance /= (float)(int)(2 * rows);
    return block;
}

/* The samples on one side of the mean, along the line to the one farthest from it. In a block that
 * is not flat, those are some but never all. */
static inline unsigned part_freely(const Block *block)
{
    const Rgba axis = block->samples[block->farthest] - block->mean;
    const float toward_light = copysignf(rgba_squared(axis), axis[RED] + axis[GREEN] + axis[BLUE]);
    const float cut = block->rows % 2 ? middle_row_bias * toward_light : 0;
    unsigned parts = 0;

    for (size_t i = 0; i < 2 * block->rows; i++) {
        const Rgba along = (block->samples[i] - block->mean) * axis;

        parts |= (unsigned)(along[RED] + along[GREEN] + along[BLUE] > cut) << i;
    }
    return parts;
}

/* For the console, which has halves but no quadrants. */
static unsigned part_in_halves(const Rgba s[4])
{
    return rgba_squared(s[0] + s[1] - s[2] - s[3]) >= rgba_squared(s[0] + s[2] - s[1] - s[3])
               ? TOP_HALF
               : LEFT_HALF;
}

static inline Split split_block(const Typesetter *typesetter, const Block *block)
{
    const Rgba backdrop = typesetter->quantizer->colors[INDEX_BACKGROUND];
    const BlockShape shape = {block->rows, typesetter->view->repertoire == REPERTOIRE_UNICODE
                                               ? part_freely(block)
                                               : part_in_halves(block->samples)};
    const float all = (float)(int)(2 * block->rows);
    Rgba sum = {0};
    float count = 0;

    for (size_t i = 0; i < 2 * block->rows; i++) {
        const float inside = (float)(shape.parts >> i & 1);

        sum += block->samples[i] * inside;
        count += inside;
    }

    const Rgba first = rgba_clamp(sum / count);
    const Rgba second = rgba_clamp((block->mean * all - sum) / (all - count));

    if (rgba_squared(first - backdrop) >= rgba_squared(second - backdrop))
        return (Split){shape, count / all, first, second};
    return (Split){block_complement(shape), 1 - count / all, second, first};
}

/* Of showing its two parts in these colours, beyond what any two would leave. */
static inline float split_error(const Split *split, Rgba front, Rgba back)
{
    return lerp(rgba_squared(split->back - back), rgba_squared(split->front - front), split->share);
}

static Ink exact_ink(const Quantizer *quantizer, Rgba color)
{
    const bool empty =
        rgba_squared(color - quantizer->colors[INDEX_BACKGROUND]) < FAINTEST * FAINTEST;

    return empty ? quantizer->background : quantizer_exact(quantizer, rgba_clamp(color));
}

static inline Cell exact_cell(const Typesetter *typesetter, const Block *block)
{
    const Quantizer *quantizer = typesetter->quantizer;

    if (block->variance < flat_variance_exact)
        return cell_blank(exact_ink(quantizer, block->mean));

    const Split split = split_block(typesetter, block);
    const Ink front = exact_ink(quantizer, split.front);

    if (front == quantizer->background)
        return cell_blank(front);
    return (Cell){.glyph = block_glyph(split.shape),
                  .foreground = front,
                  .background = exact_ink(quantizer, split.back)};
}

static inline float fringe(const Quantizer *quantizer, const ShadeMix *mix)
{
    if (!quantizer->avoids_grain || mix->shade == SHADE_NONE)
        return 0;
    return fringe_cost * rgba_squared(quantizer->colors[mix->front] - quantizer->colors[mix->back]);
}

/* Two solid inks if they come closer than one shade does. */
static inline Cell split_or_shade(const Typesetter *typesetter, const Block *block,
                                  const ShadeMix *flat)
{
    Quantizer *quantizer = typesetter->quantizer;

    if (block->variance >= flat_variance) {
        const Split split = split_block(typesetter, block);
        const Rgba mixture = quantizer_mixture(quantizer, flat);
        const ColorIndex front = quantizer_solid(quantizer, split.front);
        const ColorIndex back =
            quantizer_for_back(quantizer, quantizer_solid(quantizer, split.back));
        const bool has_edge = front != back && front != INDEX_BACKGROUND;

        if ((has_edge || (quantizer->avoids_grain && front == back)) &&
            split_error(&split, quantizer->colors[front], quantizer->colors[back]) <
                split_error(&split, mixture, mixture) + fringe(quantizer, flat))
            return has_edge ? quantizer_cell(quantizer, block_glyph(split.shape), front, back)
                            : quantizer_cell(quantizer, ' ', INDEX_FOREGROUND, back);
    }
    return quantizer_cell(quantizer, shade_glyphs[flat->shade], flat->front, flat->back);
}

static inline Cell inked_cell(const Typesetter *typesetter, const Block *block)
{
    Quantizer *quantizer = typesetter->quantizer;
    const ShadeMix *flat = quantizer_mix(quantizer, block->mean);
    Cell cell = split_or_shade(typesetter, block, flat);

    if (flat->solid != INDEX_BACKGROUND && quantizer_can_back(quantizer, flat->solid))
        cell.solid = ink_indexed(quantizer_sent(quantizer, flat->solid));
    return cell;
}

static inline Cell fill(const Typesetter *typesetter, const Rgba *colors, size_t rows)
{
    const Block block = block_of(colors, rows);

    return typesetter->quantizer->depth == DEPTH_TRUE ? exact_cell(typesetter, &block)
                                                      : inked_cell(typesetter, &block);
}

/* Dim light is a shade of a brighter ink, which tints a screen of any colour. Beside what is bright
 * or solid it is left out. */
static Cell stainless_fill(const Typesetter *typesetter, const Samples *samples)
{
    Quantizer *quantizer = typesetter->quantizer;
    const size_t rows = typesetter->set->soft_down;
    Rgba kept[MOST_SAMPLES] = {0};
    bool keeps_any = false;

    for (size_t i = 0; i < 2 * rows; i++)
        if (!quantizer_would_stain(quantizer, samples->soft[i])) {
            kept[i] = samples->soft[i];
            keeps_any = true;
        }
    if (keeps_any)
        return fill(typesetter, kept, rows);

    const Rgba mean = glyphs_behind(typesetter, samples);
    const float level = rgba_brightness(mean);
    const Shade shade = level < shade_coverage[SHADE_LIGHT]    ? SHADE_LIGHT
                        : level < shade_coverage[SHADE_MEDIUM] ? SHADE_MEDIUM
                                                               : SHADE_DARK;

    return level < dimmest_shade ? cell_blank(quantizer->background)
                                 : glyphs_spark(quantizer, shade_glyphs[shade], mean, NULL);
}

__attribute__((flatten)) Cell blocks_fill(const Typesetter *typesetter, const Samples *samples)
{
    const Quantizer *quantizer = typesetter->quantizer;
    const Rgba *colors = samples->soft;
    Rgba over_backdrop[MOST_SAMPLES];

    if (!samples->has_soft)
        return cell_blank(quantizer->background);
    if (quantizer->avoids_stains)
        return stainless_fill(typesetter, samples);
    if (rgba_brightness(quantizer->colors[INDEX_BACKGROUND]) > 0) {
        for (size_t i = 0; i < 2 * typesetter->set->soft_down; i++)
            over_backdrop[i] = quantizer_over_backdrop(quantizer, samples->soft[i]);
        colors = over_backdrop;
    }

    /* The usual case is quicker with its size known. */
    return typesetter->set->soft_down == QUADRANT_ROWS
               ? fill(typesetter, colors, QUADRANT_ROWS)
               : fill(typesetter, colors, typesetter->set->soft_down);
}

static Glyph spark_glyph(Repertoire repertoire, BlockShape shape, float level)
{
    const unsigned parts = shape.parts;
    const bool lone = (parts & (parts - 1)) == 0;

    if (level < dimmest_quadrant && shape.rows == QUADRANT_ROWS)
        return lone || level < dimmest_quadrant / 2 ? U'·' : U'░';
    if (repertoire == REPERTOIRE_UNICODE || parts == TOP_HALF || parts == (TOP_HALF ^ WHOLE) ||
        parts == LEFT_HALF || parts == (LEFT_HALF ^ WHOLE) || parts == WHOLE)
        return block_glyph(shape);
    return lone ? U'•' : U'▒';
}

Cell blocks_cell(const Typesetter *typesetter, const Samples *samples)
{
    BlockShape shape = {.rows = typesetter->set->fine_down};
    Rgba brightest = {0};

    if (!samples->has_fine)
        return blocks_fill(typesetter, samples);

    const Rgba behind = glyphs_behind(typesetter, samples);
    const float lit = rgba_brightness(behind);

    for (size_t i = 0; i < 2 * shape.rows; i++)
        if (glyphs_level(samples->fine[i], lit) > glyphs_level(brightest, lit))
            brightest = samples->fine[i];

    const float level = glyphs_level(brightest, lit);

    if (level < at_least(2 * FAINTEST, lit))
        return blocks_fill(typesetter, samples);
    for (size_t i = 0; i < 2 * shape.rows; i++)
        shape.parts |= (unsigned)(glyphs_level(samples->fine[i], lit) > level / 2) << i;
    return glyphs_spark(
        typesetter->quantizer, spark_glyph(typesetter->view->repertoire, shape, level),
        rgba_clamp(rgba_over(brightest, behind)), samples->has_soft ? &behind : NULL);
}
