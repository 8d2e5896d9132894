/* A scent over a rectangle round the origin: it is marked at points, spreads, and fades. */
#include "scent/scent_grid.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Cells are this wide, or twice, four times and so on. Their size owes nothing to the screen's
 * characters, so a scent behaves alike on all screens. */
static const float finest_cell = 1.0F / 64;

/* The share of a cell's level that may go to each neighbour in a step. Above this the cells would
 * ring, so a scent that spreads faster gets larger ones. */
static const float most_flow = 0.25F;

/* Levels, flows and marks below this are 0, so that no product of two is denormal. */
static const float faintest = 1e-12F;
static const float strongest = 1e12F;

/* A point further than this many widths of the grid is as far as that. */
static const float most_laps = 1024;

static inline float flushed(float value)
{
    return value > faintest ? at_most(value, strongest) : 0;
}

static size_t stride_of(const ScentGrid *grid)
{
    return grid->cols + 2;
}

bool scent_grid_init(ScentGrid *grid, size_t capacity)
{
    *grid = (ScentGrid){.law.half_size = {1, 1}, .cols = 1, .rows = 1, .capacity = capacity};
    grid->levels = calloc(capacity, sizeof(float));
    grid->spare = calloc(capacity, sizeof(float));
    return grid->levels && grid->spare;
}

void scent_grid_free(ScentGrid *grid)
{
    free(grid->levels);
    free(grid->spare);
}

void scent_grid_clear(ScentGrid *grid)
{
    memset(grid->levels, 0, stride_of(grid) * (grid->rows + 2) * sizeof(float));
}

/* Where a place is along one axis, from 0 to 1 if it is on the grid. `laps` is 1 if that wraps. */
static inline float share_of(float place, float per_size, float laps)
{
    const float share = clamp(place * per_size + 0.5F, -most_laps, most_laps);
    const float whole = (float)(int32_t)share;

    return share - laps * (whole > share ? whole - 1 : whole);
}

/* Points in cells from the lower left corner of the grid, and held within its edges. */
typedef struct {
    float col[SCENT_BATCH], row[SCENT_BATCH];
    float inside[SCENT_BATCH]; /* 1 or 0 */
} GridPoints;

VECTORISED static void locate(const ScentGrid *grid, const float *x, const float *y, size_t count,
                              GridPoints *restrict points)
{
    const Vec2 per_size = {0.5F / grid->law.half_size.x, 0.5F / grid->law.half_size.y};
    const Vec2 laps = {grid->law.wraps_across, grid->law.wraps_up};
    const Vec2 cells = {(float)grid->cols, (float)grid->rows};

    for (size_t i = 0; i < count; i++) {
        const float across = share_of(x[i], per_size.x, laps.x);
        const float up = share_of(y[i], per_size.y, laps.y);

        points->col[i] = clamp(across, 0, 1) * cells.x;
        points->row[i] = clamp(up, 0, 1) * cells.y;
        points->inside[i] = at_least(fabsf(across - 0.5F), fabsf(up - 0.5F)) <= 0.5F ? 1 : 0;
    }
}

/* Between the middles of the four nearest cells. */
static inline float level_at(const float *levels, int32_t stride, float col, float row)
{
    const Vec2 bordered = {col + 0.5F, row + 0.5F};
    const int32_t left = (int32_t)bordered.x;
    const int32_t below = (int32_t)bordered.y;
    const int32_t first = below * stride + left;
    const float across = bordered.x - (float)left;

    return lerp(lerp(levels[first], levels[first + 1], across),
                lerp(levels[first + stride], levels[first + stride + 1], across),
                bordered.y - (float)below);
}

VECTORISED static void interpolate(const ScentGrid *grid, const GridPoints *points, size_t count,
                                   float *restrict levels)
{
    const float *cells = grid->levels;
    const int32_t stride = (int32_t)stride_of(grid);

    for (size_t i = 0; i < count; i++)
        levels[i] = points->inside[i] * level_at(cells, stride, points->col[i], points->row[i]);
}

void scent_grid_read(const ScentGrid *grid, const float *x, const float *y, size_t count,
                     float *restrict levels)
{
    GridPoints points;

    locate(grid, x, y, count, &points);
    interpolate(grid, &points, count, levels);
}

static Vec2 cells_per_unit(const ScentGrid *grid)
{
    return (Vec2){(float)grid->cols / (2 * grid->law.half_size.x),
                  (float)grid->rows / (2 * grid->law.half_size.y)};
}

void scent_grid_mark(ScentGrid *grid, const float *x, const float *y, const float *weights,
                     size_t count, float amount)
{
    const Vec2 density = cells_per_unit(grid);
    const float level = flushed(flushed(amount) * density.x * density.y);
    const size_t stride = stride_of(grid);
    GridPoints points;

    locate(grid, x, y, count, &points);
    for (size_t i = 0; i < count; i++) {
        const size_t col = smaller((size_t)(int32_t)points.col[i] + 1, grid->cols);
        const size_t row = smaller((size_t)(int32_t)points.row[i] + 1, grid->rows);

        grid->levels[row * stride + col] += level * flushed(weights[i]) * points.inside[i];
    }
}

/* Beyond an edge lies the opposite one or, so that nothing flows through it, its mirror image. */
static void fill_border(const ScentGrid *grid, float *levels)
{
    const size_t stride = stride_of(grid);
    const size_t cols = grid->cols;
    const size_t rows = grid->rows;

    for (float *row = levels + stride; row <= levels + rows * stride; row += stride) {
        row[0] = row[grid->law.wraps_across ? cols : 1];
        row[cols + 1] = row[grid->law.wraps_across ? 1 : cols];
    }
    memcpy(levels, levels + (grid->law.wraps_up ? rows : 1) * stride, stride * sizeof(float));
    memcpy(levels + (rows + 1) * stride, levels + (grid->law.wraps_up ? 1 : rows) * stride,
           stride * sizeof(float));
}

/* Each cell trades with those that are `apart` before and after it, and keeps a share of that. */
VECTORISED static void diffuse(const float *restrict from, float *restrict to, size_t count,
                               size_t apart, float flow, float kept)
{
    for (size_t i = apart; i < count - apart; i++) {
        const float surplus = (from[i - apart] - from[i]) + (from[i + apart] - from[i]);

        to[i] = flushed((from[i] + flow * surplus) * kept);
    }
}

/* A step that passes this share each way adds twice that many squared cells to the variance. */
static float flow_for(const ScentLaw *law, float per_unit)
{
    const float cells = flushed(law->spread * per_unit);

    return flushed(cells * cells * law->seconds / 2);
}

void scent_grid_step(ScentGrid *grid)
{
    const ScentLaw *law = &grid->law;
    const Vec2 density = cells_per_unit(grid);
    const size_t stride = stride_of(grid);
    const size_t count = stride * (grid->rows + 2);
    const float kept = flushed((float)exp2(-(double)law->seconds / (double)law->half_life));

    /* Rounding to whole cells can take a flow a little past the most, or far past with very few. */
    const Vec2 flow = {at_most(flow_for(law, density.x), 1.0F / 3),
                       at_most(flow_for(law, density.y), 1.0F / 3)};

    fill_border(grid, grid->levels);
    diffuse(grid->levels, grid->spare, count, 1, flow.x, 1);
    diffuse(grid->spare, grid->levels, count, stride, flow.y, kept);
    fill_border(grid, grid->levels);
}

static size_t cells_along(float half_size, float cell)
{
    return (size_t)clamp(2 * half_size / cell + 0.5F, 1, INT16_MAX);
}

/* Takes the law, and the finest cells that it and the capacity allow. */
static void lay_out(ScentGrid *grid, const ScentLaw *law)
{
    float cell = finest_cell;

    grid->law = *law;
    do {
        grid->cols = cells_along(law->half_size.x, cell);
        grid->rows = cells_along(law->half_size.y, cell);
        cell *= 2;
    } while (stride_of(grid) * (grid->rows + 2) > grid->capacity ||
             flow_for(law, 2 / cell) > most_flow);
}

/* A cell is the mean of enough readings across it that none of the old cells is missed. */
static void resample(ScentGrid *grid, const ScentGrid *from)
{
    const size_t across = (from->cols + grid->cols - 1) / grid->cols;
    const size_t up = (from->rows + grid->rows - 1) / grid->rows;
    const Vec2 apart = {(float)from->cols / (float)(grid->cols * across),
                        (float)from->rows / (float)(grid->rows * up)};
    const float share = 1 / (float)(across * up);

    scent_grid_clear(grid);
    for (size_t y = 0; y < grid->rows * up; y++)
        for (size_t x = 0; x < grid->cols * across; x++)
            grid->levels[(y / up + 1) * stride_of(grid) + x / across + 1] +=
                share * level_at(from->levels, (int32_t)stride_of(from),
                                 ((float)x + 0.5F) * apart.x, ((float)y + 0.5F) * apart.y);
    fill_border(grid, grid->levels);
}

void scent_grid_set_law(ScentGrid *grid, const ScentLaw *law)
{
    const ScentGrid old = *grid;

    lay_out(grid, law);
    if (grid->cols == old.cols && grid->rows == old.rows)
        return;
    grid->levels = old.spare;
    grid->spare = old.levels;
    resample(grid, &old);
}

void scent_grid_copy(ScentGrid *grid, const ScentGrid *from)
{
    lay_out(grid, &from->law);
    resample(grid, from);
}
