/* Inks: colours in the forms that a terminal accepts. */
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stdint.h>

/* The terminal's default colour, an index into its 256-colour palette, or an RGB colour. Inks can
 * be compared with ==. */
typedef uint32_t Ink;

enum { INK_DEFAULT = 0, INK_INDEXED = 1 << 24, INK_EXACT = 1 << 25 };

static inline Ink ink_indexed(uint8_t index)
{
    return (Ink)INK_INDEXED | index;
}

static inline Ink ink_exact(Rgb color)
{
    return (Ink)INK_EXACT | (Ink)color.r << 16 | (Ink)color.g << 8 | color.b;
}

static inline bool ink_is_indexed(Ink ink)
{
    return (ink & INK_INDEXED) != 0;
}

static inline uint8_t ink_index(Ink ink)
{
    return (uint8_t)ink;
}

/* Returns the RGB colour that xterm shows for the ink. For INK_DEFAULT it returns `own`. */
Rgb ink_rgb(Ink ink, Rgb own);
