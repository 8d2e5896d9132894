/* Dots, a run at a time: the path that a million particles take. */
#include "draw/brush.h"

/* Where each dot of a run lands. */
typedef struct {
    int32_t cells[BATCH_SIZE];
    int32_t samples[BATCH_SIZE]; /* within the cell */
} DotTargets;

/* -1 or `size` for whatever is off the screen, NaN included. */
static inline int32_t sample_at(float place, float size)
{
    return (int32_t)clamp(place + 1, 0, size + 1) - 1;
}

VECTORISED static void find_target(const Brush *brush, const float *restrict x,
                                   const float *restrict y, int count, DotTargets *restrict targets)
{
    const SparsePlane *fine = &brush->canvas->fine;
    const Vec2 centre = brush->centre;
    const Vec2 scale = brush->scale;
    const uint32_t width = (uint32_t)fine->width;
    const uint32_t height = (uint32_t)fine->height;
    const int32_t cols = (int32_t)fine->cols;
    const int32_t down = (int32_t)fine->down;
    const int32_t shift = (int32_t)fine->across - 1;
    const int32_t first_spare = cols * (int32_t)fine->rows;
    const float rows_per_sample = 1 / (float)down;

    for (int i = 0; i < count; i++) {
        const int32_t sample_x = sample_at(centre.x + x[i] * scale.x, (float)width);
        const int32_t sample_y = sample_at(centre.y - y[i] * scale.y, (float)height);
        const int32_t row = (int32_t)(((float)sample_y + 0.5F) * rows_per_sample);
        /* All ones or all zeros: with a branch instead, gcc does not vectorise the loop. */
        const int32_t shown = -(((uint32_t)sample_x < width) & ((uint32_t)sample_y < height));
        const int32_t cell = row * cols + (sample_x >> shift);

        targets->cells[i] =
            (shown & cell) | (~shown & (first_spare + i % SPARSE_PLANE_SPARE_CELLS));
        targets->samples[i] = shown & ((sample_y - row * down) * (shift + 1) + (sample_x & shift));
    }
}

static void find_targets(const Brush *brush, const ColorBatch *batch, DotTargets *targets)
{
    const Pool *pool = &brush->emitter->pool;
    const size_t first = batch->first;
    float x[BATCH_SIZE];
    float y[BATCH_SIZE];

    if (brush->lead == 0 || batch->count == 0) {
        find_target(brush, pool->x + first, pool->y + first, (int)batch->count, targets);
        return;
    }
    for (size_t i = 0; i < batch->count; i++) {
        x[i] = pool->x[first + i] + pool->vx[first + i] * brush->lead;
        y[i] = pool->y[first + i] + pool->vy[first + i] * brush->lead;
    }
    find_target(brush, x, y, (int)batch->count, targets);
}

void shape_dots(const Brush *brush, const ColorBatch *batch, const ProjectedBatch *seen)
{
    const Pool *pool = &brush->emitter->pool;
    const float *vx = seen ? seen->vx : pool->vx + batch->first;
    const float *vy = seen ? seen->vy : pool->vy + batch->first;
    const EmitterDef *def = brush->emitter->def;
    const size_t count = batch->count;
    const bool covers = def->blend != BLEND_ADD;
    const Rgba channels = brush->channels;
    SparsePlane fine = brush->canvas->fine; /* a copy, which the compiler can keep in registers */
    Motion *motion = def->pinned ? NULL : brush->canvas->motion;
    DotTargets targets;
    Rgba *samples[BATCH_SIZE];

    if (seen)
        find_target(brush, seen->x, seen->y, (int)count, &targets);
    else
        find_targets(brush, batch, &targets);
    /* Finding every sample first lets the memory fetch them all at once. */
    for (size_t i = 0; i < count; i++) {
        samples[i] = sparse_plane_light(&fine, (size_t)targets.cells[i]) + targets.samples[i];
        __builtin_prefetch(samples[i], 1);
    }
    brush->canvas->fine = fine;
    for (size_t i = 0; i < count; i++)
        paint_sample(samples[i], &(Paint){*batch->colors[i] * channels, batch->alphas[i], covers},
                     1);
    for (size_t i = 0; motion && i < count; i++)
        motion_add(&motion[targets.cells[i]], (Vec2){vx[i], vy[i]}, batch->alphas[i]);
}
