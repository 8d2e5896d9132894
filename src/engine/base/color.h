/* RGB colours, and the parsing of colour names and hex codes. */
#pragma once

#include "base/error.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t r, g, b;
} Rgb;

/* The background that empty cells show. */
typedef struct {
    enum { BACKGROUND_AUTO, BACKGROUND_TERMINAL, BACKGROUND_COLOR } kind;
    Rgb color;
} Background;

/* Whether black text is easier to read on this colour than white text. */
static inline bool color_is_light(Rgb color)
{
    return 299 * color.r + 587 * color.g + 114 * color.b > 1000 * 127;
}

static inline Rgb color_mix(Rgb from, Rgb to, float share)
{
    return (Rgb){(uint8_t)(lerp(from.r, to.r, share) + 0.5F),
                 (uint8_t)(lerp(from.g, to.g, share) + 0.5F),
                 (uint8_t)(lerp(from.b, to.b, share) + 0.5F)};
}

/* Reads `#f80`, `#ff8800` or a name such as `orange`, in any letter case. */
bool color_parse(const char *text, Rgb *color, Error *error);

/* Whether the text is a hex code or one of a fixed set of common colour names. In a scene file, a
 * `;` directly before such a colour does not start a comment. The set is fixed so that existing
 * files keep their meaning: in `color = white;snow`, `snow` is a comment. */
bool color_is_common(const char *text);
