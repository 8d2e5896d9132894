/* Computes the gradient that colours a text which has no colours of its own. */
#include "cells/text_gradient.h"

#include "cells/glyphs.h"
#include "cells/tone_map.h"

/* The contrast ratio that WCAG 2 requires for ordinary text, and the constant that its formula adds
 * to each luminance. */
static const float legible_contrast = 4.5F;
static const float glare = 0.05F;

/* If few colours reach that ratio, this share of the best colour's contrast is enough. */
static const float share_of_best = 0.6F;

/* The contrast with white that is required on a screen that may be light. A higher value would rule
 * out most of a typical palette. */
static const float visible_contrast = 1.6F;

/* In a short palette such as blue,red, a colour this bright is a hue that the user chose, and not
 * the dim end of a ramp. Its mixtures with the next colour need only this share of its contrast. */
static const float full_brightness = 0.9F;
static const float share_of_chosen = 0.7F;

/* One row down advances the gradient as much as this many columns to the right. */
static const float slant = 1.5F;

/* If a ramp has at least LONG_RAMP colours and its last colour is pale, the gradient stops before
 * the end. Otherwise part of the text would look uncoloured. */
enum { LONG_RAMP = 4, PALE = 0xb0 };
static const float unused_of_last_step = 0.7F;

static float contrast(Rgba a, Rgba b)
{
    const float ratio = (rgba_luminance(a) + glare) / (rgba_luminance(b) + glare);

    return at_least(ratio, 1 / ratio);
}

/* The grey that the tone map turns into the colour at `share` of the ramp. */
static Rgb grey_for(const Palette *ramp, float share)
{
    const Rgb top = ramp->colors[ramp->count - 1];
    const bool ends_pale =
        ramp->count >= LONG_RAMP && top.r >= PALE && top.g >= PALE && top.b >= PALE;
    const float stop = lerp(1, (float)ramp->count - (ends_pale ? unused_of_last_step : 0), share);

    return rgba_to_rgb(rgba_grey(stop / (float)ramp->count));
}

/* The required contrast that still admits the chosen hues of a short palette, or INFINITY if it has
 * none. */
static float chosen_contrast(const Palette *palette, Rgba ground)
{
    float least = INFINITY;

    if (palette->count < 2 || palette->count >= LONG_RAMP)
        return least;
    for (size_t i = 0; i < palette->count; i++) {
        const Rgba color = rgba_opaque(palette->colors[i]);

        if (rgba_brightness(color) >= full_brightness)
            least = at_most(least, contrast(color, ground));
    }
    return at_least(share_of_chosen * least, visible_contrast);
}

static void find_colors(const View *view, TextGradient *gradient)
{
    const Palette ramp = palette_ramp(&view->palette);
    const Palette *of_scene = &view->text_colors;
    const ToneMap tone = tone_map_for(view, 1);
    const Rgb backdrop = view_backdrop(view);

    /* A dark theme's colours are designed to be visible on its background. */
    const bool as_on_black = ramp.is_terminal && !color_is_light(backdrop);
    const Rgba ground = as_on_black ? rgba_grey(0) : rgba_opaque(backdrop);
    float contrasts[TEXT_GRADIENT_STEPS];
    float best = 0;

    for (size_t i = 0; i < TEXT_GRADIENT_STEPS; i++) {
        const float share = (float)i / (TEXT_GRADIENT_STEPS - 1);

        gradient->colors[i] = ramp.count > 0
                                  ? grey_for(&ramp, share)
                                  : banner_color_at(of_scene->colors, of_scene->count, share);

        const Rgba shown = tone_map_sample(&tone, rgba_opaque(gradient->colors[i]));
        const bool may_vanish = view_may_be_light(view) && !ramp.is_terminal &&
                                contrast(shown, rgba_grey(1)) < visible_contrast;

        contrasts[i] = may_vanish ? 0 : contrast(shown, ground);
        best = at_least(best, contrasts[i]);
    }

    /* A palette was requested by the user, so some of it must be used. A scene's colours are
     * optional. */
    float least =
        ramp.count > 0 ? at_most(legible_contrast, share_of_best * best) : legible_contrast;

    if (!color_is_light(backdrop))
        least = at_most(least, chosen_contrast(&view->palette, ground));
    for (size_t i = 0; i < TEXT_GRADIENT_STEPS; i++)
        if (contrasts[i] >= least)
            gradient->colors[gradient->count++] = gradient->colors[i];
}

TextGradient text_gradient_for(const View *view, const Mosaic *text)
{
    TextGradient gradient = {.first = INFINITY, .last = -INFINITY};

    if (!text->is_plain || view->depth == DEPTH_MONO ||
        view->palette.count + view->text_colors.count == 0)
        return gradient;
    for (size_t i = 0; i < text->count; i++) {
        const Tile *tile = &text->tiles[i];

        gradient.first = at_most(gradient.first, tile->col + slant * tile->row);
        gradient.last = at_least(gradient.last, tile->col + slant * tile->row);
    }
    if (text->count > 0)
        find_colors(view, &gradient);
    return gradient;
}

Rgb text_gradient_at(const TextGradient *gradient, float col, float row)
{
    const float share =
        (col + slant * row - gradient->first) / at_least(gradient->last - gradient->first, 1);

    return gradient->colors[(size_t)(clamp(share, 0, 1) * (float)(gradient->count - 1) + 0.5F)];
}

/* glyphs_spark brightens a colour, which on paper would reduce the contrast. */
Cell text_gradient_cell(Quantizer *quantizer, Glyph glyph, Rgba color)
{
    Cell cell;

    glyphs_spark(quantizer, glyph, color, NULL, &cell);
    if (quantizer->on_paper && quantizer->depth >= DEPTH_256)
        cell.foreground = view_ink(quantizer->depth, ink_exact(rgba_to_rgb(color)));
    return cell;
}

void text_gradient_apply(const View *view, Mosaic *text)
{
    const TextGradient gradient = text_gradient_for(view, text);

    for (size_t i = 0; gradient.count > 0 && i < text->count; i++) {
        Tile *tile = &text->tiles[i];

        tile->pixel.color = text_gradient_at(&gradient, tile->col, tile->row);
        tile->is_tinted = true;
    }
}
