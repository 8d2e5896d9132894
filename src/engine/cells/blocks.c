/* The glyph sets that use block elements. A cell of one colour becomes a blank or a shade. A cell
 * on an edge is split into two colours, by halves, quadrants, sextants or octants. */
#include "cells/block_glyph.h"
#include "cells/glyphs.h"

/* Values of `BlockShape.parts` for quadrants. */
enum { TOP_HALF = 3, LEFT_HALF = 5, WHOLE = 15 };

/* A cell whose variance is below this counts as one colour. */
static const float flat_variance = 0.001F;
static const float flat_variance_exact = 0.00015F;

/* In a gradient, a sextant's middle row equals the mean, so splitting at the mean would give a comb
 * pattern. The split is moved this share of the way toward the lighter side. At 0.2 or more, one of
 * the two parts could be empty. */
static const float middle_row_bias = 0.19F;

/* On an edge, a stippled shade looks like a fringe. This share of its contrast counts as error. */
static const float fringe_cost = 0.15F;

/* A lone spark that is dimmer than this is shown as a small dot instead of a quadrant. */
static const float dimmest_quadrant = 0.55F;

/* On a screen that may be light, light that is dimmer than this is not shown. */
static const float dimmest_shade = 0.12F;

/* A cell's soft samples, as they look on the backdrop. Four samples fit in one vector, so the
 * arrays have a vector for the upper two rows and a vector for the lower two. */
typedef struct {
    const Rgba *samples;
    size_t rows;
    Rgba mean;
    float variance;
    Channels offsets[2]; /* from the mean; 0 past the last sample */
    Lanes distances[2];  /* the squared length of each offset */
} Block;

/* The bit of each sample in a BlockShape. */
static const LaneMask part_bits[2] = {{0x01, 0x02, 0x04, 0x08}, {0x10, 0x20, 0x40, 0x80}};

/* A cell that is split into two colours. The colour that differs more from the backdrop is the
 * front, so that the other colour can be the cell's background. */
typedef struct {
    BlockShape shape; /* of the front */
    float share;      /* the share of the cell that the front fills */
    Rgba front, back;
} Split;

static inline Channels offsets_of(const Rgba *samples, size_t rows, Rgba mean)
{
    return channels_of(samples[0] - mean, samples[1] - mean,
                       rows > 1 ? samples[2] - mean : (Rgba){0},
                       rows > 1 ? samples[3] - mean : (Rgba){0});
}

static inline Block block_of(const Rgba *samples, size_t rows)
{
    const Rgba mean = glyphs_mean(samples, rows);
    const bool is_tall = rows > QUADRANT_ROWS;
    const Channels upper = offsets_of(samples, QUADRANT_ROWS, mean);
    const Channels lower =
        is_tall ? offsets_of(samples + LANES, rows - QUADRANT_ROWS, mean) : (Channels){0};
    Block block = {samples, rows,           mean,
                   0,       {upper, lower}, {channels_squared(upper), channels_squared(lower)}};
    const float sum = lanes_added_to(0, block.distances[0]);

    block.variance =
        (is_tall ? lanes_added_to(sum, block.distances[1]) : sum) / (float)(int)(2 * rows);
    return block;
}

/* Converts the results of a comparison to a bit for each sample. */
static inline unsigned parts_where(const Block *block, LaneMask upper, LaneMask lower)
{
    const LaneMask bits = upper & part_bits[0];

    if (block->rows == QUADRANT_ROWS)
        return lanes_union(bits);
    return lanes_union(bits | (lower & part_bits[1])) & ((1U << 2 * block->rows) - 1);
}

/* Splits the samples in two. The axis runs from the mean to the sample farthest from the mean, and
 * the result has the samples on that side. Unless the block is flat, neither part is empty. */
static inline unsigned split_along_axis(const Block *block)
{
    const Lanes *distances = block->distances;
    const Lanes most = lanes_greatest(lanes_max(distances[0], distances[1]));
    const int farthest =
        __builtin_ctz(parts_where(block, distances[0] >= most, distances[1] >= most));
    const Rgba axis = block->samples[farthest] - block->mean;
    const float toward_light = copysignf(most[0], axis[RED] + axis[GREEN] + axis[BLUE]);
    const float cut = block->rows % 2 ? middle_row_bias * toward_light : 0;

    return parts_where(block, channels_dot(block->offsets[0], axis) > cut,
                       channels_dot(block->offsets[1], axis) > cut);
}

/* For the Linux console, which has half blocks but no quadrants. */
static unsigned split_in_halves(const Rgba s[4])
{
    return rgba_squared(s[0] + s[1] - s[2] - s[3]) >= rgba_squared(s[0] + s[2] - s[1] - s[3])
               ? TOP_HALF
               : LEFT_HALF;
}

static inline Split split_block(const Typesetter *typesetter, const Block *block)
{
    static const Rgba all_or_none[2] = {{0, 0, 0, 0}, {1, 1, 1, 1}};
    const Rgba backdrop = typesetter->quantizer->colors[INDEX_BACKGROUND];
    const BlockShape shape = {block->rows, typesetter->view->repertoire == REPERTOIRE_UNICODE
                                               ? split_along_axis(block)
                                               : split_in_halves(block->samples)};
    const float all = (float)(int)(2 * block->rows);
    Rgba sum = {0};
    Rgba count = {0};

#pragma GCC unroll 8
    for (size_t i = 0; i < 2 * block->rows; i++) {
        const Rgba inside = all_or_none[shape.parts >> i & 1];

        sum += block->samples[i] * inside;
        count += inside;
    }

    const Rgba colors[2] = {rgba_clamp(sum / count),
                            rgba_clamp((block->mean * all - sum) / (all - count))};
    const unsigned parts[2] = {shape.parts, block_complement(shape).parts};
    const float shares[2] = {count[0] / all, 1 - count[0] / all};

    /* This is an index because a branch would be mispredicted half of the time. */
    const size_t front = rgba_squared(colors[0] - backdrop) < rgba_squared(colors[1] - backdrop);

    return (Split){{shape.rows, parts[front]}, shares[front], colors[front], colors[!front]};
}

/* Whether the inks `front` and `back` show the split better than `mixture` does. `penalty` is
 * added to the mixture's error. */
static inline bool is_better_split(const Split *split, Rgba front, Rgba back, Rgba mixture,
                                   float penalty)
{
    const Lanes errors = channels_squared(channels_of(
        split->back - back, split->front - front, split->back - mixture, split->front - mixture));

    return lerp(errors[0], errors[1], split->share) <
           lerp(errors[2], errors[3], split->share) + penalty;
}

static Ink exact_ink(const Quantizer *quantizer, Rgba color)
{
    const bool empty =
        rgba_squared(color - quantizer->colors[INDEX_BACKGROUND]) < FAINTEST * FAINTEST;

    return empty ? quantizer->background : quantizer_exact(quantizer, rgba_clamp(color));
}

static inline void set_exact(const Typesetter *typesetter, const Block *block, Cell *cell)
{
    const Quantizer *quantizer = typesetter->quantizer;

    if (block->variance < flat_variance_exact) {
        *cell = (Cell){.glyph = ' ', .background = exact_ink(quantizer, block->mean)};
        return;
    }

    const Split split = split_block(typesetter, block);
    const Ink front = exact_ink(quantizer, split.front);

    if (front == quantizer->background)
        *cell = (Cell){.glyph = ' ', .background = front};
    else
        *cell = (Cell){.glyph = block_glyph(split.shape),
                       .foreground = front,
                       .background = exact_ink(quantizer, split.back)};
}

static inline float fringe(const Quantizer *quantizer, const ShadeMix *mix)
{
    if (!quantizer->avoids_grain || mix->shade == SHADE_NONE)
        return 0;
    return fringe_cost * rgba_squared(quantizer->colors[mix->front] - quantizer->colors[mix->back]);
}

/* A cell whose colours are entries of the terminal's palette. */
typedef struct {
    Glyph glyph;
    ColorIndex front, back;
} Inked;

/* Chooses two solid inks if they match the block better than the shade `flat` does. */
static inline Inked split_or_shade(const Typesetter *typesetter, const Block *block,
                                   const ShadeMix *flat)
{
    Quantizer *quantizer = typesetter->quantizer;

    if (block->variance >= flat_variance) {
        const Split split = split_block(typesetter, block);
        const ColorIndex front = quantizer_solid(quantizer, split.front);
        const ColorIndex back =
            quantizer_for_back(quantizer, quantizer_solid(quantizer, split.back));
        const bool has_edge = front != back && front != INDEX_BACKGROUND;

        if ((has_edge || (quantizer->avoids_grain && front == back)) &&
            is_better_split(&split, quantizer->colors[front], quantizer->colors[back],
                            quantizer_mixture(quantizer, flat), fringe(quantizer, flat)))
            return has_edge ? (Inked){block_glyph(split.shape), front, back}
                            : (Inked){' ', INDEX_FOREGROUND, back};
    }
    return (Inked){shade_glyphs[flat->shade], flat->front, flat->back};
}

static inline void set_inked(const Typesetter *typesetter, const Block *block, Cell *cell)
{
    Quantizer *quantizer = typesetter->quantizer;
    const ShadeMix *flat = quantizer_mix(quantizer, block->mean);
    const Inked inked = split_or_shade(typesetter, block, flat);

    quantizer_set_cell(quantizer, inked.glyph, inked.front, inked.back, cell);
    cell->solid = quantizer->inks[flat->solid].solid;
    if (quantizer->depth == DEPTH_256) /* the user may have changed the first 16 */
        cell->source = rgba_to_565(block->mean);
}

static inline void fill_rows(const Typesetter *typesetter, const Rgba *colors, size_t rows,
                             Cell *cell)
{
    const Block block = block_of(colors, rows);

    if (typesetter->quantizer->depth == DEPTH_TRUE)
        set_exact(typesetter, &block, cell);
    else
        set_inked(typesetter, &block, cell);
}

/* Passes the number of rows as a constant, so that the compiler specialises the code for each. */
__attribute__((flatten)) static void fill(const Typesetter *typesetter, const Rgba *colors,
                                          Cell *cell)
{
    if (typesetter->set->soft_down == QUADRANT_ROWS)
        fill_rows(typesetter, colors, QUADRANT_ROWS, cell);
    else if (typesetter->set->soft_down == SEXTANT_ROWS)
        fill_rows(typesetter, colors, SEXTANT_ROWS, cell);
    else
        fill_rows(typesetter, colors, OCTANT_ROWS, cell);
}

/* For a screen that may be light. A dim cell is shown as a shade of a brighter ink, which tints a
 * background of any colour. In a cell that also has bright or solid samples, the dim samples are
 * dropped. */
static void fill_without_stains(const Typesetter *typesetter, const Samples *samples, Cell *cell)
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
    if (keeps_any) {
        fill(typesetter, kept, cell);
        return;
    }

    const Rgba mean = glyphs_behind(typesetter, samples);
    const float level = rgba_brightness(mean);
    const Shade shade = level < shade_coverage[SHADE_LIGHT]    ? SHADE_LIGHT
                        : level < shade_coverage[SHADE_MEDIUM] ? SHADE_MEDIUM
                                                               : SHADE_DARK;

    if (level < dimmest_shade)
        *cell = cell_blank(quantizer->background);
    else
        glyphs_spark(quantizer, shade_glyphs[shade], mean, NULL, cell);
}

static void fill_over_backdrop(const Typesetter *typesetter, const Samples *samples, Cell *cell)
{
    Rgba colors[MOST_SAMPLES];

    for (size_t i = 0; i < 2 * typesetter->set->soft_down; i++)
        colors[i] = quantizer_over_backdrop(typesetter->quantizer, samples->soft[i]);
    fill(typesetter, colors, cell);
}

void blocks_fill(const Typesetter *typesetter, const Samples *samples, Cell *cell)
{
    const Quantizer *quantizer = typesetter->quantizer;

    if (!samples->has_soft)
        *cell = cell_blank(quantizer->background);
    else if (quantizer->avoids_stains)
        fill_without_stains(typesetter, samples, cell);
    else if (rgba_brightness(quantizer->colors[INDEX_BACKGROUND]) > 0)
        fill_over_backdrop(typesetter, samples, cell);
    else
        fill(typesetter, samples->soft, cell);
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

/* Returns false if the sparks are too faint against what is behind them. */
static bool set_sparks(const Typesetter *typesetter, const Samples *samples, Cell *cell)
{
    const Rgba behind = glyphs_behind(typesetter, samples);
    const float lit = rgba_brightness(behind);
    BlockShape shape = {.rows = typesetter->set->fine_down};
    float levels[MOST_SAMPLES];
    float level = 0;
    size_t brightest = 0;

    for (size_t i = 0; i < 2 * shape.rows; i++) {
        levels[i] = glyphs_level(samples->fine[i], lit);
        brightest = levels[i] > level ? i : brightest;
        level = at_least(levels[i], level);
    }
    if (level < at_least(2 * FAINTEST, lit))
        return false;
    for (size_t i = 0; i < 2 * shape.rows; i++)
        shape.parts |= (unsigned)(levels[i] > level / 2) << i;
    glyphs_spark(typesetter->quantizer, spark_glyph(typesetter->view->repertoire, shape, level),
                 rgba_clamp(rgba_over(samples->fine[brightest], behind)),
                 samples->has_soft ? &behind : NULL, cell);
    return true;
}

void blocks_cell(const Typesetter *typesetter, const Samples *samples, Cell *cell)
{
    if (!samples->has_fine || !set_sparks(typesetter, samples, cell))
        blocks_fill(typesetter, samples, cell);
}
