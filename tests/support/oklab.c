/* Colours in Oklab, by Ottosson's published matrices. */
#include "support/oklab.h"

#include "support/perceived_color.h"

static const float room_light = 0.005F; /* as a share of white */

static Oklab of_light(Rgba light)
{
    const float r = light[RED] + room_light;
    const float g = light[GREEN] + room_light;
    const float b = light[BLUE] + room_light;
    const float l = cbrtf(0.41222147F * r + 0.53633254F * g + 0.05144599F * b);
    const float m = cbrtf(0.21190350F * r + 0.68069955F * g + 0.10739696F * b);
    const float s = cbrtf(0.08830246F * r + 0.28171884F * g + 0.62997870F * b);

    return (Oklab){0.21045426F * l + 0.79361779F * m - 0.00407205F * s,
                   1.97799850F * l - 2.42859221F * m + 0.45059371F * s,
                   0.02590404F * l + 0.78277177F * m - 0.80867577F * s};
}

Oklab oklab_of(Rgb color)
{
    return of_light(perceived_light(color));
}

Oklab oklab_of_cell(const Cell *cell, Rgb backdrop)
{
    const Rgb back = ink_rgb(cell->background, backdrop);
    const Rgb front = ink_rgb(cell->foreground, (Rgb){255, 255, 255});
    const float share = cell->glyph == ' ' ? 0 : perceived_coverage(cell->glyph);

    if (cell->glyph >= U'░' && cell->glyph <= U'▓')
        return oklab_of(rgba_to_rgb(rgba_mix(rgba_opaque(back), rgba_opaque(front), share)));
    return of_light(rgba_mix(perceived_light(back), perceived_light(front), share));
}

float oklab_chroma(Oklab color)
{
    return hypotf(color.a, color.b);
}

float oklab_distance(Oklab one, Oklab other)
{
    return hypotf(one.lightness - other.lightness, hypotf(one.a - other.a, one.b - other.b));
}

float oklab_hue_distance(Oklab one, Oklab other)
{
    const float along = one.a * other.a + one.b * other.b;

    return sqrtf(at_least(2 * (oklab_chroma(one) * oklab_chroma(other) - along), 0));
}

float oklab_degrees_apart(Oklab one, Oklab other)
{
    const float across = one.a * other.b - one.b * other.a;

    return fabsf(atan2f(across, one.a * other.a + one.b * other.b)) * (180 / (float)M_PI);
}
