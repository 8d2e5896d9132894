/* Finds runs of cells that are best painted in one flat colour, by dynamic programming. */
#include "term/runs.h"

#include "base/maths.h"

enum { MOST_CELLS = 256 };
static const float LONGEST = 16;

/* Beside those of the glyphs. */
static const float run_bytes = 6;
static const float lone_bytes = 6;
static const float shade_bytes = 1;

/* Weighted sums over the cells so far, from which a run's error in any colour follows at once. */
typedef struct {
    double weight, squares, r, g, b;
    size_t empty, bare; /* counts */
} Sums;

/* The best way to paint the cells so far. */
typedef struct {
    float loss;
    size_t length; /* of the run that it ends with, or 0 */
    Cell cell;
} Ending;

static Sums sums_with(Sums sums, const DirtyCell *dirty)
{
    const WeightedColor mean = appearance_mean(&dirty->appearance);
    const bool bare = dirty->wanted->background == INK_DEFAULT;

    sums.weight += dirty->weight;
    sums.squares += dirty->weight * cell_flat_error(&dirty->appearance, (WeightedColor){0});
    sums.r += dirty->weight * mean.r;
    sums.g += dirty->weight * mean.g;
    sums.b += dirty->weight * mean.b;
    sums.bare += bare;
    sums.empty += bare && dirty->wanted->glyph == ' ';
    return sums;
}

static float flat_error(const Sums *from, const Sums *to, WeightedColor color)
{
    return (float)(to->squares - from->squares +
                   (to->weight - from->weight) * color_error(color, (WeightedColor){0}) -
                   2 * (color.r * (to->r - from->r) + color.g * (to->g - from->g) +
                        color.b * (to->b - from->b)));
}

static void find_in_stretch(const WeightedPalette *palette, DirtyCell *cells, size_t count,
                            float price)
{
    Sums sums[MOST_CELLS + 1];
    Ending best[MOST_CELLS + 1];

    sums[0] = (Sums){0};
    best[0] = (Ending){0};
    for (size_t end = 1; end <= count; end++) {
        const DirtyCell *last = &cells[end - 1];
        const float alone = price * (lone_bytes + (float)glyph_bytes(last->wanted->glyph));

        sums[end] = sums_with(sums[end - 1], last);
        best[end] = (Ending){.loss = best[end - 1].loss + at_most(last->weight * last->error, alone)};
        for (size_t length = 2; length <= smaller(end, LONGEST); length++) {
            const size_t start = end - length;
            const DirtyCell *middle = &cells[start + length / 2];
            const Ink ink = cell_solid(middle->wanted);
            const bool has_empty = sums[end].empty > sums[start].empty;
            float loss = best[start].loss + price * (run_bytes + (float)length) +
                         flat_error(&sums[start], &sums[end], weighted_ink(palette, ink));

            if (loss < best[end].loss && (ink == INK_DEFAULT ? sums[end].bare - sums[start].bare == length : !has_empty))
                best[end] = (Ending){loss, length, cell_blank(ink)};
            if (middle->appearance.parts != 0xff || middle->appearance.fine || has_empty)
                continue;
            loss = best[start].loss + price * (run_bytes + shade_bytes + 3 * (float)length) +
                   flat_error(&sums[start], &sums[end], middle->appearance.on);
            if (loss < best[end].loss)
                best[end] = (Ending){loss, length, *middle->wanted};
        }
    }
    for (size_t end = count; end > 0; end -= larger(best[end].length, 1)) {
        cells[end - 1].run.glyph = GLYPH_NONE;
        for (size_t i = end - best[end].length; i < end; i++)
            cells[i].run = best[end].cell;
    }
}

void runs_find(const WeightedPalette *palette, DirtyCell *cells, size_t count, float price)
{
    for (size_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && end - start < MOST_CELLS && cells[end].row == cells[start].row &&
               cells[end].col == cells[end - 1].col + 1)
            end++;
        find_in_stretch(palette, cells + start, end - start, price);
    }
}
