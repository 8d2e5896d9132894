/* A grid of scent levels: adding, diffusing, fading, reading and resampling. */
#include "scent/scent_grid.h"

#include "base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A cell's width is this times a power of two. It does not depend on the screen's characters, so a
 * scent behaves the same on every screen. */
static const float finest_cell = 1.0F / 64;

/* The largest fraction of a cell's level that may flow to each neighbour in one step. More would
 * make the levels oscillate, so a scent that spreads faster gets larger cells. */
static const float most_flow = 0.25F;

/* Levels, flows and marks below this are set to 0, so that no product of two is denormal. */
static const float faintest = 1e-12F;
static const float strongest = 1e12F;

/* As fractions of the grid's size. A point on the far edge is moved to `last_share`, just inside
 * the last cell. A point within `edge_slack` of an edge counts as on the grid. */
static const float last_share = 0.99999F;
static const float edge_slack = 1e-4F;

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
    *grid = (ScentGrid){.settings.half_size = {1, 1}, .cols = 1, .rows = 1, .capacity = capacity};
    grid->levels = pages_calloc(capacity, sizeof(float));
    grid->spare = pages_calloc(capacity, sizeof(float));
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

/* A position along one axis, from 0 to 1 if it is on the grid. `wraps` is 1 or 0. Only a position
 * within one grid's width of an edge is wrapped. */
static inline float share_of(float place, float per_size, float wraps)
{
    const float share = place * per_size + 0.5F;

    return share + (share < 0 ? wraps : 0) - (share > 1 ? wraps : 0);
}

/* Points clamped to the grid. Each lies between the centres of four cells. */
typedef struct {
    int32_t first[SCENT_BATCH];                 /* the index of the lower left of the four cells */
    float across[SCENT_BATCH], up[SCENT_BATCH]; /* in cells, from the centre of that cell */
    float inside[SCENT_BATCH];                  /* 1, or 0 if the point was off the grid */
} GridPoints;

VECTORISED static void locate(const ScentGrid *grid, const float *x, const float *y, size_t count,
                              GridPoints *restrict points)
{
    const Vec2 per_size = {0.5F / grid->settings.half_size.x, 0.5F / grid->settings.half_size.y};
    const Vec2 wraps = {grid->settings.wraps_across, grid->settings.wraps_up};
    const Vec2 cells = {(float)grid->cols, (float)grid->rows};
    const int32_t stride = (int32_t)stride_of(grid);

    for (size_t i = 0; i < count; i++) {
        const Vec2 share = {share_of(x[i], per_size.x, wraps.x),
                            share_of(y[i], per_size.y, wraps.y)};
        const Vec2 held = {clamp(share.x, 0, last_share), clamp(share.y, 0, last_share)};
        const float col = held.x * cells.x + 0.5F;
        const float row = held.y * cells.y + 0.5F;

        points->first[i] = (int32_t)row * stride + (int32_t)col;
        points->across[i] = col - (float)(int32_t)col;
        points->up[i] = row - (float)(int32_t)row;
        points->inside[i] = fabsf(share.x - held.x) + fabsf(share.y - held.y) < edge_slack ? 1 : 0;
    }
}

static inline float level_between(const float *first, size_t stride, float across, float up)
{
    return lerp(lerp(first[0], first[1], across), lerp(first[stride], first[stride + 1], across),
                up);
}

void scent_grid_read(const ScentGrid *grid, const float *x, const float *y, size_t count,
                     float *restrict levels)
{
    const size_t stride = stride_of(grid);
    GridPoints points;

    locate(grid, x, y, count, &points);
    for (size_t i = 0; i < count; i++)
        levels[i] = points.inside[i] * level_between(grid->levels + points.first[i], stride,
                                                     points.across[i], points.up[i]);
}

static Vec2 cells_per_unit(const ScentGrid *grid)
{
    return (Vec2){(float)grid->cols / (2 * grid->settings.half_size.x),
                  (float)grid->rows / (2 * grid->settings.half_size.y)};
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
        const size_t nearest =
            (size_t)points.first[i] + (points.across[i] >= 0.5F) + (points.up[i] >= 0.5F) * stride;

        grid->levels[nearest] += level * flushed(weights[i]) * points.inside[i];
    }
}

/* The border holds a copy of the opposite edge if the grid wraps. Otherwise it mirrors its own
 * edge, so that nothing flows out. */
static void fill_border(const ScentGrid *grid, float *levels)
{
    const size_t stride = stride_of(grid);
    const size_t cols = grid->cols;
    const size_t rows = grid->rows;

    for (float *row = levels + stride; row <= levels + rows * stride; row += stride) {
        row[0] = row[grid->settings.wraps_across ? cols : 1];
        row[cols + 1] = row[grid->settings.wraps_across ? 1 : cols];
    }
    memcpy(levels, levels + (grid->settings.wraps_up ? rows : 1) * stride, stride * sizeof(float));
    memcpy(levels + (rows + 1) * stride, levels + (grid->settings.wraps_up ? 1 : rows) * stride,
           stride * sizeof(float));
}

/* Each cell exchanges scent with the cells that are `apart` before and after it. The result is
 * multiplied by `kept`. */
VECTORISED static void diffuse(const float *restrict from, float *restrict to, size_t count,
                               size_t apart, float flow, float kept)
{
    for (size_t i = apart; i < count - apart; i++) {
        const float surplus = (from[i - apart] - from[i]) + (from[i + apart] - from[i]);

        to[i] = flushed((from[i] + flow * surplus) * kept);
    }
}

/* The fraction that flows each way in one step. A flow of f adds 2 f squared cells to the
 * variance. */
static float flow_for(const ScentSettings *settings, float per_unit)
{
    const float cells = flushed(settings->spread * per_unit);

    return flushed(cells * cells * settings->seconds / 2);
}

void scent_grid_step(ScentGrid *grid)
{
    const ScentSettings *settings = &grid->settings;
    const Vec2 density = cells_per_unit(grid);
    const size_t stride = stride_of(grid);
    const size_t count = stride * (grid->rows + 2);
    const float kept =
        flushed((float)exp2(-(double)settings->seconds / (double)settings->half_life));

    /* Rounding to whole cells can take a flow slightly above most_flow, or far above it on a tiny
     * grid. */
    const Vec2 flow = {at_most(flow_for(settings, density.x), 1.0F / 3),
                       at_most(flow_for(settings, density.y), 1.0F / 3)};

    fill_border(grid, grid->levels);
    diffuse(grid->levels, grid->spare, count, 1, flow.x, 1);
    diffuse(grid->spare, grid->levels, count, stride, flow.y, kept);
    fill_border(grid, grid->levels);
}

static size_t cells_along(float half_size, float cell)
{
    return (size_t)clamp(2 * half_size / cell + 0.5F, 1, INT16_MAX);
}

/* Stores the settings, and picks the finest cells that they and the capacity allow. */
static void lay_out(ScentGrid *grid, const ScentSettings *settings)
{
    float cell = finest_cell;

    grid->settings = *settings;
    do {
        grid->cols = cells_along(settings->half_size.x, cell);
        grid->rows = cells_along(settings->half_size.y, cell);
        cell *= 2;
    } while (stride_of(grid) * (grid->rows + 2) > grid->capacity ||
             flow_for(settings, 2 / cell) > most_flow);
}

/* Each new cell is the mean of enough samples that no old cell is missed. */
static void resample(ScentGrid *grid, const ScentGrid *from)
{
    const size_t across = (from->cols + grid->cols - 1) / grid->cols;
    const size_t up = (from->rows + grid->rows - 1) / grid->rows;
    const Vec2 apart = {(float)from->cols / (float)(grid->cols * across),
                        (float)from->rows / (float)(grid->rows * up)};
    const float share = 1 / (float)(across * up);

    scent_grid_clear(grid);
    for (size_t y = 0; y < grid->rows * up; y++) {
        const float row = ((float)y + 0.5F) * apart.y + 0.5F;
        const float *old = from->levels + (size_t)row * stride_of(from);
        float *levels = grid->levels + (y / up + 1) * stride_of(grid) + 1;

        for (size_t x = 0; x < grid->cols * across; x++) {
            const float col = ((float)x + 0.5F) * apart.x + 0.5F;

            levels[x / across] += share * level_between(old + (size_t)col, stride_of(from),
                                                        col - floorf(col), row - floorf(row));
        }
    }
    fill_border(grid, grid->levels);
}

void scent_grid_configure(ScentGrid *grid, const ScentSettings *settings)
{
    const ScentGrid old = *grid;

    lay_out(grid, settings);
    if (grid->cols == old.cols && grid->rows == old.rows)
        return;
    grid->levels = old.spare;
    grid->spare = old.levels;
    resample(grid, &old);
}

void scent_grid_copy(ScentGrid *grid, const ScentGrid *from)
{
    lay_out(grid, &from->settings);
    resample(grid, from);
}
