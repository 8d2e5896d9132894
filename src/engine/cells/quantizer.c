/* How a screen can best show a colour, worked out once for each and looked up from then on. */
#include "cells/quantizer.h"

#include <stdlib.h>

enum { DARK_OLIVE = 58, OLIVE = 100, WHITE = 231 };
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS = 24, MOST_CANDIDATES = 48 };

/* What a mismatch costs, beside the same error in lightness. */
static const float chroma_cost = 1.2F;
static const float hue_cost = 0.55F;
static const float greying_cost = 8;
static const float free_greying = 0.28F;     /* the saturation that may be lost at no such cost */
static const float least_hue_weight = 0.03F; /* so that a faint glow has no grey fringe */

/* With 256 colours there is a choice, and these keep a colour from turning into another. */
static const float hue_shift_cost = 6;
static const float vividness_cost = 3;
static const float widest_hue_shift = 0.9F; /* the cosine of 26 degrees */
static const float least_chroma = 0.02F;    /* that has a hue to speak of */
static const float wrong_hue_cost = 6;      /* more than any grey's */

/* Of the contrast between the two inks of a shade. On the background it is the only way to show a
 * dim hue, so it costs less there. */
typedef struct {
    float on_background, on_ink;
} GrainCost;

static const GrainCost even_grain = {0.012F, 0.048F};
static const GrainCost stippled_grain = {0.072F, 0.19F};

static const float least_grey_step = 0.015F; /* from the backdrop, to be worth sending */

/* A dot is small, so it is shown brighter than it is. */
static const float dimmest_spark = 0.42F;
static const float brightest_spark_from = 0.7F;

typedef struct {
    size_t count;
    ColorIndex colors[MOST_CANDIDATES];
} Candidates;

/* Terminals disagree on the first 16. These are near the Linux console's, where white is grey and
 * bright red is pink, as in most themes. What suits them suits xterm's purer ones too. */
static Rgba basic_color(size_t index)
{
    const float on = index < 8 ? 0.72F : 1;
    const float off = index < 8 ? 0 : 0.38F;

    return (Rgba){index & 1 ? on : off, index & 2 ? on : off, index & 4 ? on : off, 1};
}

static bool avoids_grain(const View *view)
{
    return view->stipples_shades && view->depth == DEPTH_256;
}

/* The theme Solarized (Schoonover 2011) has greys in their place. Its backgrounds give it away. */
static bool avoids_brights(const View *view)
{
    const Ink dark = ink_exact((Rgb){0x00, 0x2b, 0x36});
    const Ink light = ink_exact((Rgb){0xfd, 0xf6, 0xe3});
    const Ink own = ink_exact(view->own_background);

    return view->depth < DEPTH_256 && (own == dark || own == light);
}

Quantizer *quantizer_create(const View *view)
{
    Quantizer *quantizer = calloc(1, sizeof *quantizer);
    const Rgb backdrop = view_backdrop(view);

    if (!quantizer)
        return NULL;
    quantizer->depth = view->depth;
    quantizer->avoids_grain = avoids_grain(view);
    quantizer->background = view_ink(view->depth, view->background);
    quantizer->backdrop = backdrop;
    quantizer->on_paper = color_is_light(backdrop);
    quantizer->avoids_stains = view->avoids_stains;
    quantizer->avoids_brights = avoids_brights(view);
    quantizer->least_level = quantizer->on_paper ? 0 : sqrtf(rgba_luminance(rgba_opaque(backdrop)));
    for (size_t i = 0; i < INDEX_COUNT; i++)
        quantizer->colors[i] = i < FIRST_OF_CUBE
                                   ? basic_color(i)
                                   : rgba_opaque(ink_rgb(ink_indexed((uint8_t)i), (Rgb){0}));
    quantizer->colors[INDEX_BACKGROUND] = rgba_opaque(backdrop);
    quantizer->colors[INDEX_FOREGROUND] = rgba_grey(1);
    return quantizer;
}

bool quantizer_suits(const Quantizer *quantizer, const View *view)
{
    return quantizer->depth == view->depth && quantizer->avoids_grain == avoids_grain(view) &&
           quantizer->avoids_stains == view->avoids_stains &&
           quantizer->avoids_brights == avoids_brights(view) &&
           quantizer->background == view_ink(view->depth, view->background) &&
           ink_exact(quantizer->backdrop) == ink_exact(view_backdrop(view));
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

/* Its a and b in Oklab (Ottosson 2020), but with square roots for cube roots, since those are the
 * same on every build. The room's light keeps the darkest colours from counting as vivid. */
static Vec2 chroma_of(Rgba color)
{
    const float room_light = 0.005F;
    const Rgba light = color * color + room_light;
    const float l = sqrtf(0.412F * light[RED] + 0.536F * light[GREEN] + 0.052F * light[BLUE]);
    const float m = sqrtf(0.212F * light[RED] + 0.681F * light[GREEN] + 0.107F * light[BLUE]);
    const float s = sqrtf(0.088F * light[RED] + 0.282F * light[GREEN] + 0.630F * light[BLUE]);

    return (Vec2){1.978F * l - 2.429F * m + 0.451F * s, 0.026F * l + 0.783F * m - 0.809F * s};
}

/* The cost of showing another hue, or a more vivid one. A grey costs nothing. */
static float hue_error_cost(Rgba wanted, Rgba shown)
{
    const Vec2 from = chroma_of(wanted);
    const Vec2 to = chroma_of(shown);
    const float before = sqrtf(from.x * from.x + from.y * from.y);
    const float after = sqrtf(to.x * to.x + to.y * to.y);
    const float along = from.x * to.x + from.y * to.y;
    const float gain = at_least(after - before, 0);

    if (at_most(before, after) > least_chroma && along < widest_hue_shift * before * after)
        return wrong_hue_cost;
    return hue_shift_cost * 2 * at_least(before * after - along, 0) + vividness_cost * gain * gain;
}

static float mismatch(const Quantizer *quantizer, Rgba wanted, Rgba shown)
{
    const float light = lightness(shown - wanted);
    const float wanted_level = rgba_brightness(wanted);
    const float shown_level = rgba_brightness(shown);
    const float cost = light * light + chroma_cost * rgba_squared(shown - wanted - light) / 3 +
                       (quantizer->depth == DEPTH_256 ? hue_error_cost(wanted, shown) : 0);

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

/* Dim yellow is olive or brown, which beside yellow or orange looks like dirt. A shade of a
 * brighter yellow does not. */
static bool is_muddy(int index)
{
    return index == INDEX_DIM_YELLOW || index == DARK_OLIVE || index == OLIVE;
}

static void add_candidate(const Quantizer *quantizer, Candidates *candidates, int index)
{
    if (index == INDEX_FOREGROUND || is_muddy(index) ||
        quantizer_is_too_dark(quantizer,
                              rgba_opaque(ink_rgb(ink_indexed((uint8_t)index), (Rgb){0}))))
        return;
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->colors[i] == index)
            return;
    if (candidates->count < MOST_CANDIDATES)
        candidates->colors[candidates->count++] = (ColorIndex)index;
}

static int cube_level_below(float channel)
{
    return (int)clamp((channel * 255 - 55) / 40, 0, CUBE_SIDE - 2);
}

ColorIndex quantizer_grey(const Quantizer *quantizer, float level)
{
    const int grey = FIRST_GREY + (int)clamp((level * 255 - 3) / 10, 0, GREYS - 1);
    const float shown = quantizer->colors[grey][RED];

    return shown > quantizer->least_level + least_grey_step &&
                   2 * level > shown + quantizer->least_level
               ? (ColorIndex)grey
               : INDEX_BACKGROUND;
}

/* The corners of the cube's cell that holds the colour, and the greys on either side. */
static void add_neighbours(const Quantizer *quantizer, Candidates *candidates, Rgba color)
{
    const int r = cube_level_below(color[RED]);
    const int g = cube_level_below(color[GREEN]);
    const int b = cube_level_below(color[BLUE]);
    const int grey = (int)clamp((lightness(color) * 255 - 8) / 10, 0, GREYS - 2);

    for (int corner = 0; corner < 8; corner++)
        add_candidate(quantizer, candidates,
                      FIRST_OF_CUBE +
                          ((r + (corner & 1)) * CUBE_SIDE + g + (corner >> 1 & 1)) * CUBE_SIDE + b +
                          (corner >> 2));
    add_candidate(quantizer, candidates, FIRST_GREY + grey);
    add_candidate(quantizer, candidates, FIRST_GREY + grey + 1);
}

static Candidates candidates_for(const Quantizer *quantizer, Rgba color, bool for_shades)
{
    Candidates candidates = {1, {INDEX_BACKGROUND}};

    if (quantizer->depth == DEPTH_MONO) {
        candidates.colors[candidates.count++] = INDEX_FOREGROUND;
    } else if (quantizer->depth < DEPTH_256) {
        /* Bold black is invisible on some screens with 8 colours. */
        for (int index = 1; index < FIRST_OF_CUBE; index++)
            if (index != 8 || (quantizer->depth == DEPTH_16 && !quantizer->avoids_brights))
                add_candidate(quantizer, &candidates, index);
    } else {
        const Rgba backdrop = quantizer->colors[INDEX_BACKGROUND];
        const float level = at_least(rgba_brightness(color - backdrop), 0.01F);

        add_neighbours(quantizer, &candidates, color);
        /* Thinned over the background, a brighter ink may come closer. */
        for (Shade shade = SHADE_LIGHT; for_shades && shade < SHADE_FULL; shade++)
            if (level < shade_coverage[shade + 1])
                add_neighbours(quantizer, &candidates,
                               backdrop +
                                   (color - backdrop) / at_least(shade_coverage[shade], level));
    }
    if (candidates.count == 1) /* all that is near is darker than the backdrop */
        add_candidate(quantizer, &candidates, WHITE);
    return candidates;
}

/* `first` is 1 to leave the background out. */
static ColorIndex best_index(const Quantizer *quantizer, const Candidates *candidates, size_t first,
                             Rgba color)
{
    ColorIndex best = candidates->colors[first];
    float least = INFINITY;

    for (size_t i = first; i < candidates->count; i++) {
        const float cost = mismatch(quantizer, color, quantizer->colors[candidates->colors[i]]);

        if (cost < least) {
            least = cost;
            best = candidates->colors[i];
        }
    }
    return best;
}

/* Whether a shade may lay an ink on one that is this much darker. Of 16 colours, two that are each
 * the stronger in some channel clash, as yellow does on magenta. */
static bool may_mix(const Quantizer *quantizer, Rgba contrast)
{
    return quantizer->depth < DEPTH_256 ? rgba_brightness(-contrast) <= 0 : lightness(contrast) > 0;
}

/* A theme chooses the first 16 to show on its background, so how they mix with it is unknown. */
static bool mixes_too_dark(const Quantizer *quantizer, Rgba mixture)
{
    return quantizer->depth >= DEPTH_256 && quantizer_is_too_dark(quantizer, mixture);
}

static float grain_cost(const Quantizer *quantizer, ColorIndex back)
{
    const GrainCost *costs = quantizer->avoids_grain ? &stippled_grain : &even_grain;

    return back == INDEX_BACKGROUND ? costs->on_background : costs->on_ink;
}

static void find_mixture(const Quantizer *quantizer, const Candidates *candidates, Rgba color,
                         ShadeMix *best)
{
    float least = mismatch(quantizer, color, quantizer->colors[best->solid]);

    for (size_t b = 0; b < candidates->count; b++) {
        const ColorIndex back = candidates->colors[b];

        if (!quantizer_can_back(quantizer, back))
            continue;
        for (size_t f = 1; f < candidates->count; f++) {
            const ColorIndex front = candidates->colors[f];
            const Rgba contrast = quantizer->colors[front] - quantizer->colors[back];
            const float grain = grain_cost(quantizer, back) * rgba_squared(contrast) / 3;

            if (grain >= least || (back != INDEX_BACKGROUND && !may_mix(quantizer, contrast)))
                continue;
            for (Shade shade = SHADE_LIGHT; shade < SHADE_FULL; shade++) {
                const Rgba mixture = quantizer->colors[back] + contrast * shade_coverage[shade];

                /* A mismatch is never less than this, which is far quicker to find. */
                if (grain + rgba_squared(mixture - color) / 6 >= least)
                    continue;

                const float cost = grain + mismatch(quantizer, color, mixture);

                if (cost < least && !mixes_too_dark(quantizer, mixture)) {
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
    const size_t r = entry / QUANTIZER_LEVELS / QUANTIZER_LEVELS;
    const size_t g = entry / QUANTIZER_LEVELS % QUANTIZER_LEVELS;

    return (Rgba){(float)r, (float)g, (float)(entry % QUANTIZER_LEVELS), 0} /
           (QUANTIZER_LEVELS - 1);
}

ShadeMix quantizer_compute_mix(const Quantizer *quantizer, size_t entry)
{
    const Rgba backdrop = quantizer->colors[INDEX_BACKGROUND];
    const Rgba drawn = entry == quantizer_entry(backdrop) ? backdrop : color_of(entry);
    const Rgba color = quantizer->depth == DEPTH_256 ? quantizer_lifted(quantizer, drawn) : drawn;
    const Candidates candidates = candidates_for(quantizer, color, true);
    const ColorIndex solid = best_index(quantizer, &candidates, 0, color);
    const bool backs = quantizer_can_back(quantizer, solid);
    ShadeMix mix = {
        .front = backs ? INDEX_FOREGROUND : solid,
        .back = backs ? solid : INDEX_BACKGROUND,
        .shade = backs ? SHADE_NONE : SHADE_FULL,
        .solid = solid,
    };

    find_mixture(quantizer, &candidates, color, &mix);
    return mix;
}

ColorIndex quantizer_compute_spark(const Quantizer *quantizer, size_t entry)
{
    const Rgba color = color_of(entry);
    const float level = rgba_brightness(color);
    const Rgba hue = level > 0 ? color / level : rgba_grey(1);
    const Rgba spark = quantizer_spark_over_backdrop(
        quantizer, hue * lerp(dimmest_spark, 1, at_most(level / brightest_spark_from, 1)));
    const Candidates candidates = candidates_for(quantizer, spark, false);

    return best_index(quantizer, &candidates, 1, spark);
}
