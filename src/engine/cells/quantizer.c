/* Chooses the palette entries that best show a colour. See quantizer.h. */
#include "cells/quantizer.h"

#include "cells/shade_search.h"

#include <stdlib.h>
#include <string.h>

enum { DARK_OLIVE = 58, OLIVE = 100, WHITE = 231 };
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS = 24 };

/* A grey closer to the backdrop is not worth sending. */
static const float least_grey_step = 0.015F;

/* The state for building a list of candidates. */
typedef struct {
    Candidates *candidates;
    size_t count;
    bool is_skipped[INDEX_COUNT]; /* excluded, or listed already */
} Listing;

/* Terminals disagree on the first 16 colours. These values are close to the Linux console's, where
 * white is grey and bright red is pink, as in most themes. Choices that suit these values also suit
 * the purer colours of xterm. */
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

/* The theme Solarized (Schoonover 2011) replaces several bright colours with greys. It is
 * recognised by its two background colours. */
static bool avoids_brights(const View *view)
{
    const Ink dark = ink_exact((Rgb){0x00, 0x2b, 0x36});
    const Ink light = ink_exact((Rgb){0xfd, 0xf6, 0xe3});
    const Ink own = ink_exact(view->own_background);

    return view->depth < DEPTH_256 && (own == dark || own == light);
}

/* Dim yellow is olive or brown, which looks dirty beside yellow or orange. A shade of a brighter
 * yellow looks better. */
static bool is_muddy(size_t index)
{
    return index == INDEX_DIM_YELLOW || index == DARK_OLIVE || index == OLIVE;
}

static SentInks inks_for(const Quantizer *quantizer, ColorIndex index)
{
    const bool is_avoided =
        quantizer->avoids_brights && (index == INDEX_GREEN || index == INDEX_YELLOW ||
                                      index == INDEX_BLUE || index == INDEX_CYAN);
    const ColorIndex sent = is_avoided ? (ColorIndex)(index - 8) : index;
    const bool bold = quantizer->depth == DEPTH_8 && sent >= 8 && sent != INDEX_FOREGROUND;
    const bool is_solid = index != INDEX_BACKGROUND && quantizer_can_back(quantizer, index);

    return (SentInks){
        .foreground =
            sent != INDEX_FOREGROUND ? ink_indexed((uint8_t)(bold ? sent - 8 : sent)) : INK_DEFAULT,
        .background = sent != INDEX_BACKGROUND ? ink_indexed(sent) : quantizer->background,
        .solid = is_solid ? ink_indexed(sent) : INK_DEFAULT,
        .needs_bold = bold,
    };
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
    for (size_t i = 0; i < INDEX_COUNT; i++) {
        const Rgba in_xterm = rgba_opaque(ink_rgb(ink_indexed((uint8_t)i), (Rgb){0}));

        quantizer->colors[i] = i < FIRST_OF_CUBE ? basic_color(i) : in_xterm;
        quantizer->inks[i] = inks_for(quantizer, (ColorIndex)i);
        quantizer->is_excluded[i] =
            i == INDEX_FOREGROUND || is_muddy(i) || quantizer_is_too_dark(quantizer, in_xterm);
    }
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

static void add_candidate(Listing *listing, int index)
{
    listing->candidates->indices[listing->count] = (ColorIndex)index;
    listing->count += !listing->is_skipped[index];
    listing->is_skipped[index] = true;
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

/* Adds the eight colours of the cube that surround `color`, and the two nearest greys. Without the
 * olives, a green would be the nearest to a dim yellow, so a yellow or an orange gets no green. */
static void add_neighbours(Listing *listing, Rgba color)
{
    const int r = cube_level_below(color[RED]);
    const int g = cube_level_below(color[GREEN]);
    const int b = cube_level_below(color[BLUE]);
    const int grey = (int)clamp((swatch_lightness(swatch_of(color)) * 255 - 8) / 10, 0, GREYS - 2);
    const bool is_warm = color[RED] >= color[GREEN] && color[GREEN] > color[BLUE];

    for (int corner = 0; corner < 8; corner++) {
        const int red = r + (corner & 1), green = g + (corner >> 1 & 1), blue = b + (corner >> 2);

        if (!is_warm || red >= green)
            add_candidate(listing, FIRST_OF_CUBE + (red * CUBE_SIDE + green) * CUBE_SIDE + blue);
    }
    add_candidate(listing, FIRST_GREY + grey);
    add_candidate(listing, FIRST_GREY + grey + 1);
}

static void add_for_shades(Listing *listing, Rgba color, Rgba backdrop)
{
    const float level = at_least(rgba_brightness(color - backdrop), 0.01F);

    /* A brighter ink, shown as a shade over the background, may be a closer match. */
    for (Shade shade = SHADE_LIGHT; shade < SHADE_FULL; shade++)
        if (level < shade_coverage[shade + 1])
            add_neighbours(listing,
                           backdrop + (color - backdrop) / at_least(shade_coverage[shade], level));
}

static void find_candidates(const Quantizer *quantizer, Rgba color, bool for_shades,
                            Candidates *candidates)
{
    *candidates = (Candidates){.indices = {INDEX_BACKGROUND}};

    Listing listing = {candidates, 1, {0}};

    memcpy(listing.is_skipped, quantizer->is_excluded, sizeof listing.is_skipped);
    if (quantizer->depth == DEPTH_MONO) {
        candidates->indices[listing.count++] = INDEX_FOREGROUND;
    } else if (quantizer->depth < DEPTH_256) {
        /* Bold black is invisible on some screens with 8 colours. */
        for (int index = 1; index < FIRST_OF_CUBE; index++)
            if (index != 8 || (quantizer->depth == DEPTH_16 && !quantizer->avoids_brights))
                add_candidate(&listing, index);
    } else {
        add_neighbours(&listing, color);
        if (for_shades)
            add_for_shades(&listing, color, quantizer->colors[INDEX_BACKGROUND]);
    }
    if (listing.count == 1) /* every nearby colour is darker than the backdrop */
        add_candidate(&listing, WHITE);
    for (size_t i = 0; i < listing.count; i++)
        swatches_put(&candidates->colors, i, swatch_of(quantizer->colors[candidates->indices[i]]));
    candidates->colors.count = listing.count;
}

/* The best single ink for a colour, and what a search for a shade needs to continue from it. */
typedef struct {
    Wanted wanted;
    Candidates candidates;
    ColorIndex best;
    float cost;
} InkMatch;

/* A colour that `fills` a cell may get the background. A dot or a character never does. */
static void find_best_ink(const Quantizer *quantizer, Rgba color, bool fills, InkMatch *match)
{
    const size_t first = fills ? 0 : 1;
    float costs[MOST_SWATCHES];
    float least = INFINITY;
    size_t best = first;

    match->wanted = mismatch_wanted(color, quantizer->depth == DEPTH_256);
    find_candidates(quantizer, color, fills, &match->candidates);
    mismatch_costs(&match->wanted, &match->candidates.colors, costs);
    for (size_t i = first; i < match->candidates.colors.count; i++) {
        best = costs[i] < least ? i : best;
        least = at_most(costs[i], least);
    }
    match->best = match->candidates.indices[best];
    match->cost = least;
}

static Rgba color_of(size_t entry)
{
    const size_t r = entry / QUANTIZER_LEVELS / QUANTIZER_LEVELS;
    const size_t g = entry / QUANTIZER_LEVELS % QUANTIZER_LEVELS;

    return (Rgba){(float)r, (float)g, (float)(entry % QUANTIZER_LEVELS), 0} /
           (QUANTIZER_LEVELS - 1);
}

/* The colour to match when filling a cell with the colour of a table entry. */
static Rgba fill_color_of(const Quantizer *quantizer, size_t entry)
{
    const Rgba backdrop = quantizer->colors[INDEX_BACKGROUND];
    const Rgba drawn = entry == quantizer_entry(backdrop) ? backdrop : color_of(entry);

    return quantizer->depth == DEPTH_256 ? quantizer_lifted(quantizer, drawn) : drawn;
}

ShadeMix quantizer_compute_mix(const Quantizer *quantizer, size_t entry)
{
    InkMatch match;

    find_best_ink(quantizer, fill_color_of(quantizer, entry), true, &match);
    return shade_search(quantizer, &match.wanted, &match.candidates, match.best, match.cost);
}

ColorIndex quantizer_compute_solid(const Quantizer *quantizer, size_t entry)
{
    InkMatch match;

    find_best_ink(quantizer, fill_color_of(quantizer, entry), true, &match);
    return match.best;
}

ColorIndex quantizer_compute_spark(const Quantizer *quantizer, size_t entry)
{
    InkMatch match;

    find_best_ink(quantizer, quantizer_spark_over_backdrop(quantizer, color_of(entry)), false,
                  &match);
    return match.best;
}
