/* A sheet of premultiplied RGBA samples, several to a cell, that knows which cells are empty. */
#include "draw/layer.h"

#include "draw/trail.h"

#include <stdlib.h>
#include <string.h>

bool layer_init(Layer *layer, size_t cols, size_t rows, size_t across, size_t down)
{
    *layer = (Layer){
        .cols = cols,
        .rows = rows,
        .across = across,
        .down = down,
        .width = cols * across,
        .height = rows * down,
        .samples = calloc(cols * across * rows * down, sizeof(Rgba)),
        .used = calloc(cols * rows, sizeof(bool)),
    };
    return layer->samples && layer->used;
}

void layer_free(Layer *layer)
{
    free(layer->samples);
    free(layer->used);
    *layer = (Layer){0};
}

void layer_clear(Layer *layer)
{
    for (size_t row = 0; row < layer->rows; row++) {
        const bool *used = layer->used + row * layer->cols;
        const bool *first = memchr(used, 1, layer->cols);
        size_t end = layer->cols;

        while (first && !used[end - 1])
            end--;
        for (size_t y = 0; first && y < layer->down; y++)
            memset(layer_cell(layer, (size_t)(first - used), row) + y * layer->width, 0,
                   (size_t)(used + end - first) * layer->across * sizeof(Rgba));
    }
    memset(layer->used, 0, layer->cols * layer->rows * sizeof(bool));
}

/* The first sample whose centre is past `place`. */
static size_t sample_after(float place, size_t count)
{
    return (size_t)(int32_t)clamp(place + 0.5F, 0, (float)(int32_t)count);
}

Patch layer_claim(Layer *layer, Vec2 centre, Vec2 reach)
{
    const Patch patch = {
        sample_after(centre.x - reach.x, layer->width),
        sample_after(centre.y - reach.y, layer->height),
        sample_after(centre.x + reach.x, layer->width),
        sample_after(centre.y + reach.y, layer->height),
    };

    if (patch.left >= patch.right || patch.top >= patch.bottom)
        return (Patch){0};

    const size_t shift = layer->across - 1;
    const size_t first_col = patch.left >> shift;
    const size_t cols = ((patch.right - 1) >> shift) - first_col + 1;

    for (size_t row = (uint32_t)patch.top / (uint32_t)layer->down; row * layer->down < patch.bottom;
         row++)
        memset(layer->used + row * layer->cols + first_col, true, cols * sizeof(bool));
    return patch;
}

/* Returns whether anything is left in the cell. */
static bool renew_cell(Layer *trail, const Layer *fresh, size_t col, size_t row, Fade fade)
{
    Rgba *old = layer_cell(trail, col, row);
    const Rgba *new = layer_cell(fresh, col, row);
    bool left = false;

    for (size_t y = 0; y < trail->down; y++, old += trail->width, new += trail->width)
        left |= trail_renew(old, new, trail->across, fade);
    return left;
}

void layer_leave_trail(Layer *trail, const Layer *fresh, float share)
{
    const Fade fade = trail_fade(share);

    for (size_t row = 0, cell = 0; row < trail->rows; row++)
        for (size_t col = 0; col < trail->cols; col++, cell++)
            if (trail->used[cell] || fresh->used[cell])
                trail->used[cell] = renew_cell(trail, fresh, col, row, fade);
}

void layer_resample(Layer *to, const Layer *from)
{
    for (size_t cell = 0; cell < to->cols * to->rows; cell++) {
        if (!from->used[cell])
            continue;

        const Rgba *source = layer_cell(from, cell % to->cols, cell / to->cols);
        Rgba *target = layer_cell(to, cell % to->cols, cell / to->cols);

        to->used[cell] = true;
        for (size_t y = 0; y < to->down; y++)
            memcpy(target + y * to->width, source + y * from->down / to->down * from->width,
                   to->across * sizeof(Rgba));
    }
}
