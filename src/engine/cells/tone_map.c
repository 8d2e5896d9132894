/* Applies a palette to samples. See tone_map.h. */
#include "cells/tone_map.h"

ToneMap tone_map_for(const View *view, float brightness)
{
    ToneMap tone = {.keeps_colors = view->palette.count == 0, .brightness = brightness};

    /* Every ramp starts with black, so that a fading particle still disappears. */
    if (view->depth == DEPTH_MONO) {
        tone.stop_count = 2;
        tone.stops[1] = rgba_grey(1);
    } else if (view->palette.count > 0) {
        const Palette ramp = palette_ramp(&view->palette);

        tone.stop_count = ramp.count + 1;
        for (size_t i = 0; i < ramp.count; i++)
            tone.stops[i + 1] = rgba_opaque(ramp.colors[i]);
    }
    return tone;
}

Rgba tone_map_recolor(const ToneMap *tone, Rgba color)
{
    /* A mix of brightness and lightness: red is dimmer than yellow, but blue does not vanish. */
    const float level = 0.45F * rgba_brightness(color) +
                        0.55F * (0.3F * color[RED] + 0.5F * color[GREEN] + 0.2F * color[BLUE]);
    const float place = level * (float)(tone->stop_count - 1);
    const size_t stop = smaller((size_t)(int)place, tone->stop_count - 2);
    Rgba recolored =
        rgba_clamp(rgba_mix(tone->stops[stop], tone->stops[stop + 1], place - (float)stop));

    recolored[ALPHA] = color[ALPHA];
    return recolored;
}
