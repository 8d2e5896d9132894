/* ASCII as a style: strokes follow motion, outlines follow edges, small things sit high or low,
 * and only the inside of a glow is a ramp of density. */
#include "cells/glyphs.h"

enum { HIGH, MIDDLE, LOW, HEIGHTS };

typedef enum { SLOPE_LEVEL, SLOPE_RISING, SLOPE_UPRIGHT, SLOPE_FALLING } Slope;

static const char density[] = ".::;=+*x#%@";

/* Units a second from which a spark is a stroke, and the brightness that it needs. */
static const float stroke_speed = 0.45F;
static const float stroke_level = 0.3F;

static const float dimmest_spark = 0.1F;
static const float bright_spark = 0.7F;

/* An outline is drawn where brightness falls by this much across a cell and a half. */
static const float edge_contrast = 0.3F;

/* `level` and `rising` are the cosine and sine of twice the line's angle, at any scale. A cell is
 * tall, so / and \ stand for steep lines: they take the angles from 30 to 76 degrees. */
static Slope slope_of(float level, float rising)
{
    if (level * 1.73F > fabsf(rising))
        return SLOPE_LEVEL;
    if (-level * 0.53F > fabsf(rising))
        return SLOPE_UPRIGHT;
    return rising > 0 ? SLOPE_RISING : SLOPE_FALLING;
}

static char spark_glyph(const Motion *motion, const float levels[HEIGHTS], size_t height)
{
    static const char *const strokes[] = {"~-_", "///", "|||", "\\\\\\"};
    const float level = levels[height];
    const float squared_speed = vec2_length((Vec2){motion->level, motion->rising});
    const bool spread = levels[HIGH] > level / 2 && levels[LOW] > level / 2;

    if (level > stroke_level && squared_speed > stroke_speed * stroke_speed * motion->weight)
        return strokes[slope_of(motion->level, motion->rising)][height];
    if (spread)
        return level < bright_spark ? ':' : levels[MIDDLE] > bright_spark ? '#' : '*';
    if (level > bright_spark)
        return "\"*o"[height];
    return level > stroke_level ? "'+,"[height] : "`.."[height];
}

/* The soft layer's brightness at a sample, or at the nearest one on the screen. */
static float glow_at(const Layer *layer, size_t x, size_t y, int right, int down)
{
    const size_t sample_x = smaller(x + (size_t)(x > 0 || right > 0 ? right : 0), layer->width - 1);
    const size_t sample_y = smaller(y + (size_t)(y > 0 || down > 0 ? down : 0), layer->height - 1);

    return at_most(rgba_brightness(layer->samples[sample_y * layer->width + sample_x]), 1);
}

/* 0 unless the cell lies on an edge. */
static char outline_glyph(const Layer *layer, const Samples *samples, float level)
{
    const size_t x = samples->col * layer->across;
    const size_t y = samples->row * layer->down;
    const float left = (glow_at(layer, x, y, -1, 0) + glow_at(layer, x, y, -1, 1)) / 2;
    const float right = (glow_at(layer, x, y, 2, 0) + glow_at(layer, x, y, 2, 1)) / 2;
    const float above = (glow_at(layer, x, y, 0, -1) + glow_at(layer, x, y, 1, -1)) / 2;
    const float below = (glow_at(layer, x, y, 0, 2) + glow_at(layer, x, y, 1, 2)) / 2;
    const float darkest = at_most(at_most(left, right), at_most(above, below));
    const float brightest = at_least(at_least(left, right), at_least(above, below));

    if (brightest - darkest < edge_contrast || darkest > brightest / 3)
        return 0;

    /* Toward the brighter side; a row is twice as far as a column. */
    const Vec2 inward = {(right - left) * 1.5F, above - below};
    const bool solid = level > brightest * 0.7F;

    switch (slope_of(inward.y * inward.y - inward.x * inward.x, -2 * inward.x * inward.y)) {
    case SLOPE_LEVEL:
        if (solid)
            return 0;
        return inward.y < 0 ? (level > brightest * 0.4F ? '-' : '_')
                            : (level > brightest * 0.4F ? '-' : '"');
    case SLOPE_RISING:
        return solid ? 0 : '/';
    case SLOPE_FALLING:
        return solid ? 0 : '\\';
    case SLOPE_UPRIGHT:
        break;
    }
    return inward.x > 0 ? '(' : ')';
}

static Cell glow_cell(const Typesetter *typesetter, const Samples *samples, Rgba glow)
{
    const float level = rgba_brightness(glow);

    if (level < 2 * FAINTEST)
        return cell_blank(typesetter->inkwell->background);

    const char outline = outline_glyph(canvas_soft(typesetter->canvas), samples, level);

    if (outline)
        return glyphs_spark(typesetter->inkwell, (Glyph)outline,
                            glow * (at_most(level * 1.8F, 1) / level), NULL);

    /* White is denser than red, so that what is hottest looks it. */
    const float weight = 0.6F * level + 0.4F * (glow[RED] + glow[GREEN] + glow[BLUE]) / 3;
    const size_t steps = sizeof density - 1;

    return glyphs_spark(typesetter->inkwell,
                        (Glyph)density[smaller((size_t)(weight * (float)steps), steps - 1)], glow,
                        NULL);
}

Cell ascii_cell(const Typesetter *typesetter, const Samples *samples)
{
    const Canvas *canvas = typesetter->canvas;
    const Rgba glow = samples->has_soft ? glyphs_mean(samples->soft) : (Rgba){0};
    float levels[HEIGHTS] = {0};
    size_t height = MIDDLE;

    for (size_t i = 0; samples->has_fine && i < HEIGHTS; i++)
        levels[i] = rgba_brightness(samples->fine[i]);
    for (size_t i = 0; i < HEIGHTS; i++)
        if (levels[i] > levels[height])
            height = i;
    if (levels[height] < at_least(dimmest_spark, rgba_brightness(glow)))
        return glow_cell(typesetter, samples, glow);

    const Motion *motion = &canvas->motion[samples->row * canvas->cols + samples->col];

    return glyphs_spark(typesetter->inkwell, (Glyph)spark_glyph(motion, levels, height),
                        rgba_clamp(samples->fine[height] + glow), NULL);
}
