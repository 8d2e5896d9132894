/* The colours that run across a text which has none of its own. */
#include "cells/text_gradient.h"

#include "cells/glyphs.h"
#include "cells/tone_map.h"

/* The ratio of luminances that WCAG 2 asks of ordinary text, and the glare that it adds to each. */
static const float legible_contrast = 4.5F;
static const float glare = 0.05F;

/* Where few colours reach that, this share of the best one's contrast will do. */
static const float share_of_best = 0.6F;

/* With white, where the screen may be light. More would leave little of most palettes. */
static const float visible_contrast = 1.6F;

/* In a short list, a colour this bright is a hue that the user has chosen, as in blue,red, and not
 * the dim end of a ramp. Its mixtures with the next may have this share of its contrast. */
static const float full_brightness = 0.9F;
static const float share_of_chosen = 0.7F;

/* A row down is as far along the gradient as this many columns to the right. */
static const float slant = 1.5F;

/* A ramp of so many colours that ends in one so pale is not used to its end: that would look like
 * text with no colour. */
enum { LONG_RAMP = 4, PALE = 0xb0 };
static const float unused_of_last_step = 0.7F;

static float contrast(Rgba a, Rgba b)
{
    const float ratio = (rgba_luminance(a) + glare) / (rgba_luminance(b) + glare);

    return at_least(ratio, 1 / ratio);
}

/* The grey that the tone map turns into the colour at that share of the ramp. */
static Rgb grey_for(const Palette *ramp, float share)
{
    const Rgb top = ramp->colors[ramp->count - 1];
    const bool ends_pale =
        ramp->count >= LONG_RAMP && top.r >= PALE && top.g >= PALE && top.b >= PALE;
    const float stop = lerp(1, (float)ramp->count - (ends_pale ? unused_of_last_step : 0), share);

    return rgba_to_rgb(rgba_grey(stop / (float)ramp->count));
}

/* The contrast that keeps the chosen hues of a short list; INFINITY if there are none. */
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

    /* A dark theme has chosen its colours to show on its own background. */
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

    /* The user has asked for a palette, but a scene's colours need not be used. */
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
    for (const Tile *tile = text->tiles; tile < text->tiles + text->count; tile++) {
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

/* A spark is shown brighter than it is, which on paper would cost the contrast. */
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
