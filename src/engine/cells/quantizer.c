/* How a screen can best show a colour, worked out once for each and looked up from then on. */
#include "cells/quantizer.h"

#include <stdlib.h>

enum { DARK_OLIVE = 58, OLIVE = 100 };
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS = 24, MOST_CANDIDATES = 48 };

/* What a mismatch costs, beside the same error in lightness. */
static const float chroma_cost = 1.2F;
static const float hue_cost = 0.55F;
static const float greying_cost = 8;
static const float free_greying = 0.28F;     /* the saturation that may be lost at no such cost */
static const float least_hue_weight = 0.03F; /* so that a faint glow has no grey fringe */
static const float grain_cost = 0.012F;      /* of the contrast between the two inks of a shade */

/* A dot is small, so it is shown brighter than it is. */
static const float dimmest_spark = 0.42F;
static const float brightest_spark_from = 0.7F;

typedef struct {
    size_t count;
    Pen pens[MOST_CANDIDATES];
} Candidates;

Inkwell *inkwell_create(ColorDepth depth, Ink background)
{
    Inkwell *inkwell = calloc(1, sizeof *inkwell);

    if (!inkwell)
        return NULL;
    inkwell->depth = depth;
    inkwell->background = view_ink(depth, background);
    for (size_t i = 0; i < PEN_COUNT; i++)
        inkwell->pens[i] = rgba_opaque(ink_rgb(ink_indexed((uint8_t)i), (Rgb){0}));
    inkwell->pens[PEN_PAPER] = rgba_opaque(ink_rgb(inkwell->background, (Rgb){0}));
    inkwell->pens[PEN_PLAIN] = rgba_grey(1);
    return inkwell;
}

static float lightness(Rgba color)
{
    return 0.32F * color[RED] + 0.5F * color[GREEN] + 0.18F * color[BLUE];
}

/* Of a colour at full brightness. */
static float saturation(Rgba hue)
{
    return 1 - at_most(hue[RED], at_most(hue[GREEN], hue[BLUE]));
}

static float mismatch(Rgba wanted, Rgba shown)
{
    const float light = lightness(shown - wanted);
    const float wanted_level = rgba_brightness(wanted);
    const float shown_level = rgba_brightness(shown);
    const float cost = light * light + chroma_cost * rgba_squared(shown - wanted - light) / 3;

    if (wanted_level <= 0 || shown_level <= 0)
        return cost;

    /* Compared at full brightness, a grey is far from a dim red. */
    const Rgba wanted_hue = wanted / wanted_level;
    const Rgba shown_hue = shown / shown_level;
    const float greying =
        at_least(saturation(wanted_hue) - saturation(shown_hue) - free_greying, 0);

    return cost + at_least(shown_level * wanted_level, least_hue_weight) *
                      (hue_cost * rgba_squared(shown_hue - wanted_hue) / 3 +
                       greying_cost * greying * greying);
}

/* Dim yellow is olive, which beside yellow or orange looks like dirt. A shade of a brighter yellow
 * does not. */
static bool is_muddy(int pen)
{
    return pen == DARK_OLIVE || pen == OLIVE;
}

static void offer(Candidates *candidates, int pen)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->pens[i] == pen)
            return;
    if (pen != PEN_PLAIN && !is_muddy(pen) && candidates->count < MOST_CANDIDATES)
        candidates->pens[candidates->count++] = (Pen)pen;
}

static int cube_level_below(float channel)
{
    return (int)clamp((channel * 255 - 55) / 40, 0, CUBE_SIDE - 2);
}

/* The corners of the cube's cell that holds the colour, and the greys on either side. */
static void offer_neighbours(Candidates *candidates, Rgba color)
{
    const int r = cube_level_below(color[RED]);
    const int g = cube_level_below(color[GREEN]);
    const int b = cube_level_below(color[BLUE]);
    const int grey = (int)clamp((lightness(color) * 255 - 8) / 10, 0, GREYS - 2);

    for (int corner = 0; corner < 8; corner++)
        offer(candidates, FIRST_OF_CUBE +
                              ((r + (corner & 1)) * CUBE_SIDE + g + (corner >> 1 & 1)) * CUBE_SIDE +
                              b + (corner >> 2));
    offer(candidates, FIRST_GREY + grey);
    offer(candidates, FIRST_GREY + grey + 1);
}

static Candidates candidates_for(const Inkwell *inkwell, Rgba color, bool for_shades)
{
    Candidates candidates = {1, {PEN_PAPER}};

    if (inkwell->depth == DEPTH_MONO) {
        candidates.pens[candidates.count++] = PEN_PLAIN;
    } else if (inkwell->depth < DEPTH_256) {
        /* Bold black is invisible on some screens with 8 colours. */
        for (int pen = 1; pen < FIRST_OF_CUBE; pen++)
            if (pen != 8 || inkwell->depth == DEPTH_16)
                offer(&candidates, pen);
    } else {
        const float level = at_least(rgba_brightness(color), 0.01F);

        offer_neighbours(&candidates, color);
        /* Thinned over the paper, a brighter ink of the same hue may come closer. */
        for (Shade shade = SHADE_LIGHT; for_shades && shade < SHADE_FULL; shade++)
            if (level < shade_coverage[shade + 1])
                offer_neighbours(&candidates, color / at_least(shade_coverage[shade], level));
    }
    return candidates;
}

/* `first` is 1 to leave the paper out. */
static Pen best_pen(const Inkwell *inkwell, const Candidates *candidates, size_t first, Rgba color)
{
    Pen best = candidates->pens[first];
    float least = INFINITY;

    for (size_t i = first; i < candidates->count; i++) {
        const float cost = mismatch(color, inkwell->pens[candidates->pens[i]]);

        if (cost < least) {
            least = cost;
            best = candidates->pens[i];
        }
    }
    return best;
}

static void find_mixture(const Inkwell *inkwell, const Candidates *candidates, Rgba color,
                         Recipe *best)
{
    float least = mismatch(color, inkwell->pens[best->solid]);

    for (size_t b = 0; b < candidates->count; b++) {
        const Pen back = candidates->pens[b];

        if (!inkwell_can_back(inkwell, back))
            continue;
        for (size_t f = 1; f < candidates->count; f++) {
            const Pen front = candidates->pens[f];
            const Rgba contrast = inkwell->pens[front] - inkwell->pens[back];
            const float grain =
                grain_cost * rgba_squared(contrast) / 3 * (back == PEN_PAPER ? 1.0F : 4.0F);

            if (grain >= least || (back != PEN_PAPER && lightness(contrast) <= 0))
                continue;
            for (Shade shade = SHADE_LIGHT; shade < SHADE_FULL; shade++) {
                const Rgba mixture = inkwell->pens[back] + contrast * shade_coverage[shade];

                /* A mismatch is never less than this, which is far quicker to find. */
                if (grain + rgba_squared(mixture - color) / 6 >= least)
                    continue;

                const float cost = grain + mismatch(color, mixture);

                if (cost < least) {
                    least = cost;
                    best->front = front;
                    best->back = back;
                    best->shade = (uint8_t)shade;
                }
            }
        }
    }
}

static Rgba color_of(size_t entry)
{
    const size_t r = entry / INKWELL_LEVELS / INKWELL_LEVELS;
    const size_t g = entry / INKWELL_LEVELS % INKWELL_LEVELS;

    return (Rgba){(float)r, (float)g, (float)(entry % INKWELL_LEVELS), 0} / (INKWELL_LEVELS - 1);
}

Recipe inkwell_work_out_recipe(const Inkwell *inkwell, size_t entry)
{
    const Rgba color = color_of(entry);
    const Candidates candidates = candidates_for(inkwell, color, true);
    const Pen solid = best_pen(inkwell, &candidates, 0, color);
    const bool backs = inkwell_can_back(inkwell, solid);
    Recipe recipe = {
        .front = backs ? PEN_PLAIN : solid,
        .back = backs ? solid : PEN_PAPER,
        .shade = backs ? SHADE_NONE : SHADE_FULL,
        .solid = solid,
    };

    find_mixture(inkwell, &candidates, color, &recipe);
    return recipe;
}

Pen inkwell_work_out_spark(const Inkwell *inkwell, size_t entry)
{
    const Rgba color = color_of(entry);
    const float level = rgba_brightness(color);
    const Rgba hue = level > 0 ? color / level : rgba_grey(1);
    const Rgba spark = hue * lerp(dimmest_spark, 1, at_most(level / brightest_spark_from, 1));
    const Candidates candidates = candidates_for(inkwell, spark, false);

    return best_pen(inkwell, &candidates, 1, spark);
}
