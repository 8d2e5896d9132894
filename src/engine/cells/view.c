/* Chooses the glyph set, colours and background with which a scene is shown on a screen. */
#include "cells/view.h"

#include "canvas/rgba.h"

#include <limits.h>

enum { BASIC_COLORS = 16, ALL_COLORS = 256 };

typedef enum { SEXTANTS_GAIN = 1 << 0, SEXTANTS_LOSE = 1 << 1 } SextantEffect;

/* Sextants cost more than quadrants, and help only at the edges of solid bodies. A puff looks the
 * same in sextants. A picture or pixel art looks worse, because its tiles are half a row high. */
static unsigned sextant_effects(const SceneDef *scene)
{
    unsigned effects = scene_def_shows_picture(scene) ? SEXTANTS_LOSE : 0;

    for (size_t i = 0; i < scene->emitter_count; i++) {
        const Shape shape = scene->emitters[i].shape;

        if (shape == SHAPE_SPRITE && scene->emitters[i].pixelated)
            effects |= SEXTANTS_LOSE;
        if (shape == SHAPE_DISC || shape == SHAPE_RECTANGLE || shape == SHAPE_LEAF ||
            shape == SHAPE_SPRITE || shape == SHAPE_LIQUID)
            effects |= SEXTANTS_GAIN;
    }
    for (size_t i = 0; i < scene->link_count; i++)
        effects |= scene->links[i].shape == LINK_SHEET ? SEXTANTS_GAIN : 0;
    for (size_t i = 0; i < scene->layer_count; i++)
        effects |= sextant_effects(scene->layers[i].scene);
    return effects;
}

GlyphSet view_glyphs(const View *view, const SceneDef *scene)
{
    const GlyphSet automatic = view->draws_sextants && sextant_effects(scene) == SEXTANTS_GAIN
                                   ? glyph_sets[scene->glyphs].with_sextants
                                   : scene->glyphs;
    const GlyphSet wanted = view->glyphs == GLYPHS_AUTO ? automatic : view->glyphs;

    if (view->repertoire == REPERTOIRE_ASCII)
        return GLYPHS_ASCII;
    return view->repertoire == REPERTOIRE_CONSOLE ? glyph_sets[wanted].on_console : wanted;
}

void view_set_background(View *view, Background wanted)
{
    const Ink color = ink_exact(wanted.color);
    const bool is_there = view->knows_own_background && color == ink_exact(view->own_background);

    view->wanted_background = wanted;
    view->background = INK_DEFAULT;
    if (wanted.kind == BACKGROUND_COLOR && !is_there)
        view->background = view_ink(view->depth, color);
    else if (wanted.kind == BACKGROUND_AUTO && color_is_light(view->own_background))
        view->background = view_ink(view->depth, ink_exact((Rgb){0, 0, 0}));
}

static bool uses_terminal_palette(const SceneDef *scene)
{
    for (size_t i = 0; scene->palette.count == 0 && i < scene->layer_count; i++)
        if (uses_terminal_palette(scene->layers[i].scene))
            return true;
    return scene->palette.is_terminal;
}

View view_for_scene(const View *view, const SceneDef *scene)
{
    const Palette of_scene = view->uses_scene_colors ? scene_def_text_colors(scene) : (Palette){0};
    const bool themed =
        view->palette.count > 0 ? view->palette.is_terminal : uses_terminal_palette(scene);
    View shown = *view;

    if (of_scene.count > 0)
        shown.text_colors = of_scene;
    if (themed && view->depth > DEPTH_16) {
        shown.depth = DEPTH_16;
        shown.background = view_ink(DEPTH_16, view->background);
    }
    if (view->palette.count == 0)
        shown.palette = scene->palette;
    if (view->wanted_background.kind == BACKGROUND_AUTO &&
        scene->background.kind != BACKGROUND_AUTO)
        view_set_background(&shown, scene->background);
    shown.avoids_stains = view_may_be_light(&shown) && scene_def_shows_picture(scene);
    return shown;
}

Rgb view_backdrop(const View *view)
{
    if (view->depth == DEPTH_MONO)
        return (Rgb){0};
    return ink_rgb(view_ink(view->depth, view->background), view->own_background);
}

bool view_may_be_light(const View *view)
{
    return view->is_unasked && view->background == INK_DEFAULT && view->depth != DEPTH_MONO;
}

bool view_is_darkened_by(const View *view, Ink ink)
{
    const Rgb backdrop = view_backdrop(view);

    return !color_is_light(backdrop) && rgba_luminance(rgba_opaque(ink_rgb(ink, backdrop))) <
                                            rgba_luminance(rgba_opaque(backdrop));
}

bool view_equal(const View *a, const View *b)
{
    return a->cols == b->cols && a->rows == b->rows && a->cell_aspect == b->cell_aspect &&
           a->glyphs == b->glyphs && a->repertoire == b->repertoire && a->depth == b->depth &&
           a->background == b->background && palette_equal(&a->palette, &b->palette) &&
           a->uses_scene_colors == b->uses_scene_colors &&
           palette_equal(&a->text_colors, &b->text_colors) &&
           ink_exact(a->own_background) == ink_exact(b->own_background) &&
           a->wanted_background.kind == b->wanted_background.kind &&
           a->draws_sextants == b->draws_sextants && a->stipples_shades == b->stipples_shades &&
           a->is_unasked == b->is_unasked && a->avoids_stains == b->avoids_stains;
}

static int distance(Rgb a, Rgb b)
{
    return 3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) +
           2 * (a.b - b.b) * (a.b - b.b);
}

Ink view_ink(ColorDepth depth, Ink ink)
{
    const int count = depth == DEPTH_8 ? 8 : depth == DEPTH_16 ? BASIC_COLORS : ALL_COLORS;

    if (depth == DEPTH_MONO)
        return INK_DEFAULT;
    if (ink == INK_DEFAULT || depth == DEPTH_TRUE ||
        (ink_is_indexed(ink) && ink_index(ink) < count))
        return ink;
    if (ink_is_indexed(ink) && ink_index(ink) < BASIC_COLORS)
        return ink_indexed((uint8_t)(ink_index(ink) - 8));

    const Rgb wanted = ink_rgb(ink, (Rgb){0});
    Ink best = INK_DEFAULT;
    int least = INT_MAX;

    /* Themes change the first 16 colours, so those are used only if there are no others. */
    for (int i = count == ALL_COLORS ? BASIC_COLORS : 0; i < count; i++) {
        const int cost = distance(wanted, ink_rgb(ink_indexed((uint8_t)i), (Rgb){0}));

        if (cost < least) {
            least = cost;
            best = ink_indexed((uint8_t)i);
        }
    }
    return best;
}
