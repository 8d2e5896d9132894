/* The `ascii` glyph set. A moving spark becomes a stroke along its motion, and the edge of a soft
 * shape becomes an outline. A small spark is placed high or low in its cell. Only the inside of a
 * soft shape uses a ramp of denser and denser characters. */
#include "cells/glyphs.h"

enum { HIGH, MIDDLE, LOW, HEIGHTS };

typedef enum { SLOPE_LEVEL, SLOPE_RISING, SLOPE_UPRIGHT, SLOPE_FALLING } Slope;

static const char density[] = "..::;=+*#%@";

/* A spark becomes a stroke if it has this speed, in units a second, and this brightness. */
static const float stroke_speed = 0.33F;
static const float creeping_speed = 0.08F; /* the speed needed if its trail crosses the cell */
static const float stroke_level = 0.2F;

static const float dimmest_spark = 0.1F;
static const float middling_spark = 0.35F;
static const float bright_spark = 0.75F;

/* An outline is drawn where brightness falls by this much from one side of a cell to the other. */
static const float edge_contrast = 0.3F;

/* `level` and `rising` are the cosine and sine of twice the line's angle, at any scale. A cell is
 * tall, so / and \ are steep lines: they are used for angles from 30 to 76 degrees. */
static Slope slope_of(float level, float rising)
{
    if (level * 1.73F > fabsf(rising))
        return SLOPE_LEVEL;
    if (-level * 0.53F > fabsf(rising))
        return SLOPE_UPRIGHT;
    return rising > 0 ? SLOPE_RISING : SLOPE_FALLING;
}

static int spark_glyph(const Motion *motion, const float levels[HEIGHTS], size_t height)
{
    static const char *const strokes[] = {"~-_", "///", "|||", "\\\\\\"};
    const float level = levels[height];
    const float squared_speed = vec2_length((Vec2){motion->level, motion->rising});
    const bool spread = levels[HIGH] > level / 2 && levels[LOW] > level / 2;
    const float speed_needed = spread ? creeping_speed : stroke_speed;

    if (level > stroke_level && squared_speed > speed_needed * speed_needed * motion->weight)
        return strokes[slope_of(motion->level, motion->rising)][height];
    if (spread)
        return level < bright_spark ? ':' : levels[MIDDLE] > bright_spark ? '#' : '*';
    if (level > bright_spark)
        return "\"*+"[height];
    return level > middling_spark ? "'+,"[height] : "`.."[height];
}

static inline float glow_beside(const Samples *samples, int right, int down)
{
    return glyphs_glow_at(samples->plane, (int)samples->plane_col + right,
                          (int)samples->plane_row + down);
}

/* `inward` points to the brighter side. */
static int edge_glyph(Vec2 inward, const Samples *samples)
{
    const float upper = rgba_brightness(samples->soft[0] + samples->soft[1]);
    const float lower = rgba_brightness(samples->soft[2] + samples->soft[3]);
    const bool halved = at_most(upper, lower) < 0.7F * at_least(upper, lower);

    switch (slope_of(inward.y * inward.y - inward.x * inward.x, -2 * inward.x * inward.y)) {
    case SLOPE_LEVEL:
        return halved ? '-' : inward.y < 0 ? '"' : '_';
    case SLOPE_RISING:
        return '/';
    case SLOPE_FALLING:
        return '\\';
    case SLOPE_UPRIGHT:
        break;
    }
    return inward.x > 0 ? '(' : ')';
}

/* The outline of a shape runs through its outermost cells that are closer in brightness to its
 * inside than to its outside. Returns 0 for any other cell. */
static int outline_glyph(const Samples *samples)
{
    const float own = glow_beside(samples, 0, 0);
    const float left = glow_beside(samples, -1, 0);
    const float right = glow_beside(samples, 1, 0);
    const float above = glow_beside(samples, 0, -1);
    const float below = glow_beside(samples, 0, 1);
    const float darkest_beside = at_most(at_most(left, right), at_most(above, below));

    if (own - darkest_beside < edge_contrast / 4)
        return 0;

    /* Two columns are the same distance as one row. */
    const float far_left = glow_beside(samples, -2, 0);
    const float far_right = glow_beside(samples, 2, 0);
    const float dark = at_most(darkest_beside, at_most(far_left, far_right));
    const float bright =
        at_least(at_least(at_least(own, at_least(left, right)), at_least(above, below)),
                 at_least(far_left, far_right));
    const float middle = (dark + bright) / 2;

    if (bright - dark < edge_contrast || dark > bright / 2 || own < middle ||
        darkest_beside >= middle)
        return 0;
    /* A shape that is too thin to have an inside looks clearer when filled. */
    if (at_least(above, below) < middle || at_least(far_left, far_right) < middle)
        return 0;
    return edge_glyph((Vec2){(right - left + far_right - far_left) * 0.6F, above - below}, samples);
}

/* White gets a denser character than red, so that the hottest parts look brightest. */
static Glyph density_glyph(Rgba glow)
{
    const float weight =
        0.6F * rgba_brightness(glow) + 0.4F * (glow[RED] + glow[GREEN] + glow[BLUE]) / 3;
    const size_t steps = sizeof density - 1;

    return (Glyph)density[smaller((size_t)(int)(weight * (float)steps), steps - 1)];
}

static void set_glow(Quantizer *quantizer, const Samples *samples, Rgba glow, Cell *cell)
{
    const float level = rgba_brightness(glow);

    if (level < 2 * FAINTEST) {
        *cell = cell_blank(quantizer->background);
        return;
    }

    const int outline = samples->plane ? outline_glyph(samples) : 0;

    if (outline)
        glyphs_spark(quantizer, (Glyph)outline, glow * (at_most(level * 1.8F, 1) / level), NULL,
                     cell);
    else
        glyphs_spark(quantizer, density_glyph(glow), glow, NULL, cell);
}

void ascii_cell(const Typesetter *typesetter, const Samples *samples, Cell *cell)
{
    const Rgba glow = glyphs_behind(typesetter, samples);
    float levels[HEIGHTS] = {0};
    size_t height = MIDDLE;

    for (size_t i = 0; samples->has_fine && i < HEIGHTS; i++)
        levels[i] = glyphs_level(samples->fine[i], rgba_brightness(glow));
    for (size_t i = 0; i < HEIGHTS; i++)
        if (levels[i] > levels[height])
            height = i;
    if (levels[height] < at_least(dimmest_spark, rgba_brightness(glow)))
        set_glow(typesetter->quantizer, samples, glow, cell);
    else
        glyphs_spark(typesetter->quantizer, (Glyph)spark_glyph(samples->motion, levels, height),
                     rgba_clamp(rgba_over(samples->fine[height], glow)), NULL, cell);
}
