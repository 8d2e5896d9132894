/* Composites layers, one cell at a time. See composite.h. */
#include "cells/composite.h"

/* The share of its yellow that a colour loses in the deepest shadow. */
static const float reddening = 0.9F;

/* The share of the light behind a layer that gets through the layer's shadow and fill. */
static float transmitted(const CanvasLayer *layer, size_t cell)
{
    float shadow = layer->has_shadow ? (float)layer->canvas->shadow[cell] / UINT8_MAX : 0;

    /* In ASCII even a dim cell is a character, which would be confused with the layer's text. So
     * the shadow is made stronger. */
    if (layer->canvas->glyphs == GLYPHS_ASCII)
        shadow *= 2 - shadow;
    return 1 - at_least(shadow, layer->fill[ALPHA]) * layer->tone.brightness;
}

/* Dim yellow looks olive, so a colour is made redder as it darkens. */
static Rgba in_shadow(Rgba color, float kept)
{
    const float yellow = at_least(at_most(color[RED], color[GREEN]) - color[BLUE], 0);

    color[GREEN] -= yellow * reddening * (1 - kept);
    return color * kept;
}

static void darken(Samples *samples, const Canvas *canvas, float kept)
{
    for (size_t i = 0; samples->has_soft && i < 2 * canvas->soft.down; i++)
        samples->soft[i] = in_shadow(samples->soft[i], kept);
    for (size_t i = 0; samples->has_fine && i < canvas->fine.across * canvas->fine.down; i++)
        samples->fine[i] *= kept;
}

static void fill_soft(Samples *samples, const Canvas *canvas, Rgba fill)
{
    for (size_t i = 0; i < 2 * canvas->soft.down; i++)
        samples->soft[i] = samples->has_soft ? rgba_clamp(samples->soft[i] + fill) : fill;
    samples->has_soft = true;
}

/* Composites the layer's soft samples, which also hide the fine samples behind them. */
static void composite_soft(Samples *samples, const CanvasLayer *layer, size_t col, size_t row)
{
    const Plane *plane = canvas_soft(layer->canvas);
    const SparsePlane *fine = &layer->canvas->fine;
    Rgba apart[MOST_SAMPLES];
    Rgba *front = samples->has_soft ? apart : samples->soft;

    tone_map_cell(&layer->tone, plane, col, row, front);
    for (size_t y = 0; samples->has_fine && y < fine->down; y++)
        for (size_t x = 0; x < fine->across; x++)
            samples->fine[y * fine->across + x] *=
                1 - front[y * plane->down / fine->down * 2 + x][ALPHA];

    const bool stands_out =
        !samples->plane || 2 * rgba_brightness(glyphs_mean(front, plane->down)) >
                               rgba_brightness(glyphs_mean(samples->soft, plane->down));

    for (size_t i = 0; samples->has_soft && i < 2 * plane->down; i++)
        samples->soft[i] = rgba_clamp(rgba_over(front[i], samples->soft[i]));
    samples->has_soft = true;
    if (stands_out) {
        samples->plane = plane;
        samples->plane_col = col;
        samples->plane_row = row;
    }
}

static void composite_fine(Samples *samples, const CanvasLayer *layer, size_t cell)
{
    const SparsePlane *plane = canvas_fine(layer->canvas);
    const Rgba *drawn = sparse_plane_at(plane, cell);

    for (size_t i = 0; i < plane->across * plane->down; i++) {
        const Rgba front = tone_map_sample(&layer->tone, drawn[i]);

        samples->fine[i] =
            samples->has_fine ? rgba_clamp(rgba_over(front, samples->fine[i])) : front;
    }
    samples->has_fine = true;
    samples->motion = layer->canvas->motion ? &layer->canvas->motion[cell] : NULL;
}

void composite_cell(const CanvasLayer *layers, int col, int row, Samples *samples)
{
    for (const CanvasLayer *layer = layers; layer; layer = layer->front) {
        if (!canvas_layer_contains(layer, col, row))
            continue;

        const Canvas *canvas = layer->canvas;
        const size_t cell = canvas_layer_cell(layer, col, row);

        if ((layer->has_shadow && canvas->shadow[cell]) || layer->fill[ALPHA] > 0)
            darken(samples, canvas, transmitted(layer, cell));
        if (layer->fill[ALPHA] > 0)
            fill_soft(samples, canvas, layer->fill * layer->tone.brightness);
        if (canvas_soft(canvas)->used[cell])
            composite_soft(samples, layer, (size_t)(col - layer->col), (size_t)(row - layer->row));
        if (canvas_eighths(canvas, cell))
            samples->eighths = canvas_eighths(canvas, cell);
        if (canvas_fine(canvas)->slots[cell])
            composite_fine(samples, layer, cell);
        samples->is_urgent |= layer->is_urgent && canvas_has_samples(canvas, cell);
    }
}

float composite_visibility(const CanvasLayer *layer, int col, int row)
{
    float seen = 1;

    for (const CanvasLayer *front = layer->front; front; front = front->front) {
        if (!canvas_layer_contains(front, col, row))
            continue;

        const Plane *soft = canvas_soft(front->canvas);
        const size_t cell = canvas_layer_cell(front, col, row);
        Rgba paint[MOST_SAMPLES] = {0};

        seen *= transmitted(front, cell);
        if (!soft->used[cell])
            continue;
        tone_map_cell(&front->tone, soft, (size_t)(col - front->col), (size_t)(row - front->row),
                      paint);
        seen *= 1 - glyphs_mean(paint, soft->down)[ALPHA];
    }
    return seen;
}
