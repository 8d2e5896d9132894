/* Colours as a terminal knows them. */
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stdint.h>

/* The terminal's own colour, an entry of its palette, or an exact colour. Compare with ==. */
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

/* How xterm shows it; `own` stands for INK_DEFAULT. */
Rgb ink_rgb(Ink ink, Rgb own);
