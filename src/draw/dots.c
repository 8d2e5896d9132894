/* Dots, a run at a time: the path that a million particles take. */
#include "draw/brush.h"

/* Where each dot of a run lands. */
typedef struct {
    int32_t samples[BATCH_SIZE];
    int32_t cells[BATCH_SIZE];
} Landings;

/* -1 or `size` for whatever is off the screen, NaN included. */
static inline int32_t sample_at(float place, float size)
{
    return (int32_t)clamp(place + 1, 0, size + 1) - 1;
}

VECTORISED static void land(const Brush *brush, const float *restrict x, const float *restrict y,
                            int count, Landings *restrict landings)
{
    const Layer *layer = brush->layer;
    const Vec2 centre = brush->centre;
    const Vec2 scale = brush->scale;
    const int32_t width = (int32_t)layer->width;
    const int32_t height = (int32_t)layer->height;
    const int32_t cols = (int32_t)layer->cols;
    const int32_t shift = (int32_t)layer->across - 1;
    const int32_t spare_samples = width * height;
    const int32_t spare_cells = cols * (int32_t)layer->rows;
    const Vec2 size = {(float)layer->width, (float)layer->height};
    const float rows_per_sample = 1 / (float)layer->down;

    for (int i = 0; i < count; i++) {
        const int32_t sample_x = sample_at(centre.x + x[i] * scale.x, size.x);
        const int32_t sample_y = sample_at(centre.y - y[i] * scale.y, size.y);
        const int32_t row = (int32_t)(((float)sample_y + 0.5F) * rows_per_sample);
        /* All ones or all zeros: with a branch instead, gcc does not vectorise the loop. */
        const int32_t shown =
            -(((uint32_t)sample_x < (uint32_t)width) & ((uint32_t)sample_y < (uint32_t)height));
        const int32_t spare = i % LAYER_SPARE;

        landings->samples[i] =
            (shown & (sample_y * width + sample_x)) | (~shown & (spare_samples + spare));
        landings->cells[i] =
            (shown & (row * cols + (sample_x >> shift))) | (~shown & (spare_cells + spare));
    }
}

static void find_landings(const Brush *brush, const Swatches *swatches, Landings *landings)
{
    const Pool *pool = &brush->emitter->pool;
    const size_t first = swatches->first;
    float x[BATCH_SIZE];
    float y[BATCH_SIZE];

    if (brush->lead == 0) {
        land(brush, pool->x + first, pool->y + first, (int)swatches->count, landings);
        return;
    }
    for (size_t i = 0; i < swatches->count; i++) {
        x[i] = pool->x[first + i] + pool->vx[first + i] * brush->lead;
        y[i] = pool->y[first + i] + pool->vy[first + i] * brush->lead;
    }
    land(brush, x, y, (int)swatches->count, landings);
}

void shape_dots(const Brush *brush, const Swatches *swatches)
{
    const Pool *pool = &brush->emitter->pool;
    const EmitterDef *def = brush->emitter->def;
    const size_t count = swatches->count;
    Rgba *samples = brush->layer->samples;
    bool *used = brush->layer->used;
    Motion *motion = def->pinned ? NULL : brush->canvas->motion;
    Landings landings;

    find_landings(brush, swatches, &landings);
    if (def->blend == BLEND_ADD)
        for (size_t i = 0; i < count; i++)
            samples[landings.samples[i]] += *swatches->colors[i] * swatches->alphas[i];
    else
        for (size_t i = 0; i < count; i++)
            paint_sample(&samples[landings.samples[i]],
                         &(Paint){*swatches->colors[i], swatches->alphas[i], true}, 1);
    for (size_t i = 0; i < count; i++)
        used[landings.cells[i]] = true;
    for (size_t i = 0; motion && i < count; i++)
        motion_add(&motion[landings.cells[i]],
                   (Vec2){pool->vx[swatches->first + i], pool->vy[swatches->first + i]},
                   swatches->alphas[i]);
}
