/* Finds runs of dirty cells to paint in one flat colour, by dynamic programming. */
#include "paint/runs.h"

#include "base/maths.h"

enum { LONGEST_RUN = 13 };

/* The bytes to reach a run or a single cell and set its colours. */
static const float start_bytes = 5;

/* Prefix sums over the cells. The error of any run in any colour follows from two of these. */
typedef struct {
    WeightedColor color;
    float weight, squares;
    size_t bare;  /* cells with the default background */
    size_t empty; /* cells with the default background that are also blank */
} Sums;

/* The best way to paint the cells so far. */
typedef struct {
    float loss;
    size_t length; /* the length of the run at the end, or 0 */
    Cell cell;     /* what that run is painted with */
} Ending;

/* A row of adjacent dirty cells. Both arrays are indexed by the number of cells so far. */
typedef struct {
    float price;
    Sums sums[LONGEST_STRETCH + 1];
    Ending best[LONGEST_STRETCH + 1];
} Stretch;

static Sums sums_with(Sums sums, const DirtyCell *dirty)
{
    const bool bare = dirty->wanted->background == INK_DEFAULT;

    sums.weight += dirty->weight;
    sums.color += dirty->weight * dirty->mean;
    sums.squares += dirty->weight * dirty_cell_flat_error(dirty, (WeightedColor){0});
    sums.bare += bare;
    sums.empty += bare && dirty->wanted->glyph == ' ';
    return sums;
}

static float flat_error(const Sums *from, const Sums *to, WeightedColor color)
{
    const WeightedColor terms =
        color * ((to->weight - from->weight) * color - 2 * (to->color - from->color));

    return to->squares - from->squares + terms[RED] + terms[GREEN] + terms[BLUE];
}

/* A coloured run must not cover a cell that should be empty. An empty run may cover only cells that
 * should have the default background. */
static inline void try_run(Stretch *stretch, size_t end, size_t length, const Cell *cell,
                           WeightedColor color)
{
    const Sums *from = &stretch->sums[end - length];
    const Sums *to = &stretch->sums[end];
    const bool empties = cell->glyph == ' ' && cell->background == INK_DEFAULT;
    const float bytes = start_bytes + (float)(length * glyph_bytes(cell->glyph));
    const float loss =
        stretch->best[end - length].loss + stretch->price * bytes + flat_error(from, to, color);

    if (loss < stretch->best[end].loss &&
        (empties ? to->bare - from->bare == length : to->empty == from->empty))
        stretch->best[end] = (Ending){loss, length, *cell};
}

/* Each run is tried in the colour of its middle cell, both as a blank and as that cell's shade. The
 * lengths tried grow by half each time, because finer steps do not improve the picture. */
static void find_ending(Stretch *stretch, const WeightedPalette *palette, const DirtyCell *cells,
                        size_t end)
{
    const DirtyCell *last = &cells[end - 1];
    const float alone = stretch->price * (start_bytes + (float)glyph_bytes(last->wanted->glyph));

    stretch->sums[end] = sums_with(stretch->sums[end - 1], last);
    stretch->best[end] =
        (Ending){.loss = stretch->best[end - 1].loss + at_most(last->weight * last->error, alone)};
    if (last->weight * last->error <= stretch->price)
        return; /* no run ends with a cell that is not worth one byte */
    for (size_t length = 2; length <= smaller(end, LONGEST_RUN); length += length / 2) {
        const DirtyCell *middle = &cells[end - length + length / 2];
        const Cell blank = cell_blank(cell_solid(middle->wanted));

        try_run(stretch, end, length, &blank, weighted_ink(palette, blank.background));
        if (middle->imprint.parts == APPEARANCE_ALL_PARTS && !middle->imprint.fine)
            try_run(stretch, end, length, middle->wanted,
                    appearance_of(palette, middle->wanted).on);
    }
}

size_t runs_find(const WeightedPalette *palette, const DirtyCell *cells, size_t most, float price,
                 Cell runs[LONGEST_STRETCH])
{
    Stretch stretch; /* too large to clear for each lone cell */
    size_t count = 0;

    stretch.price = price;
    stretch.sums[0] = (Sums){0};
    stretch.best[0] = (Ending){0};
    while (count < smaller(most, LONGEST_STRETCH) && cells[count].row == cells->row &&
           cells[count].col == cells->col + count)
        find_ending(&stretch, palette, cells, ++count);
    for (size_t end = count; end > 0; end -= larger(stretch.best[end].length, 1)) {
        const Ending *ending = &stretch.best[end];

        for (size_t i = end - larger(ending->length, 1); i < end; i++)
            runs[i] = ending->cell;
    }
    return count;
}
