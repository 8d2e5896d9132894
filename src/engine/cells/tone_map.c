/* What happens to every sample on its way out. */
#include "cells/tone_map.h"

ToneMap tone_map_for(const View *view, float brightness)
{
    ToneMap tone = {.brightness = brightness};

    /* Every ramp starts from nothing, so that what fades still fades away. */
    if (view->depth == DEPTH_MONO) {
        tone.stop_count = 2;
        tone.stops[1] = rgba_grey(1);
    } else if (view->palette.count > 0) {
        tone.stop_count = view->palette.count + 1;
        for (size_t i = 0; i < view->palette.count; i++)
            tone.stops[i + 1] = rgba_opaque(view->palette.colors[i]);
    }
    return tone;
}
