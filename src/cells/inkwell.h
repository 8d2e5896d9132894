/* How a screen can best show a colour, worked out once for each and looked up from then on.
 *
 * The xterm cube has no level between 0 and 95, so the nearest entry to a dim colour is a grey.
 * Here hue counts for more than brightness, and dimness is left to the glyph. */
#pragma once

#include "cells/grid.h"
#include "cells/view.h"
#include "draw/rgba.h"

#include <stdbool.h>
#include <stdint.h>

/* An entry of the terminal's palette, or one of these. */
typedef uint16_t Pen;

enum { PEN_PAPER = 256, PEN_PLAIN, PEN_COUNT }; /* the background; the terminal's own foreground */

/* How much of a cell the foreground fills. */
typedef enum { SHADE_NONE, SHADE_LIGHT, SHADE_MEDIUM, SHADE_DARK, SHADE_FULL } Shade;

typedef struct {
    Pen front, back; /* mixed by `shade`, they fill a cell with the colour */
    Pen solid;       /* the best single one, which may be the paper */
    Pen spark;       /* the best one for a dot or a character: never the paper, never too dim */
    uint8_t shade;   /* a Shade */
    bool known;
} Recipe;

enum { INKWELL_LEVELS = 32 };

typedef struct {
    ColorDepth depth;
    Ink background;
    Rgba pens[PEN_COUNT]; /* how each looks */
    Recipe recipes[INKWELL_LEVELS * INKWELL_LEVELS * INKWELL_LEVELS];
} Inkwell;

/* NULL if memory runs out. Release it with free. */
Inkwell *inkwell_create(ColorDepth depth, Ink background);
Recipe inkwell_work_out(const Inkwell *inkwell, Rgba color);

/* How a recipe's mixture looks from afar. */
Rgba inkwell_mixture(const Inkwell *inkwell, const Recipe *recipe);

/* `color` must be clamped. */
static inline const Recipe *inkwell_recipe(Inkwell *inkwell, Rgba color)
{
    const Rgba scaled = color * (INKWELL_LEVELS - 1) + 0.5F;
    const int r = (int)scaled[RED];
    const int g = (int)scaled[GREEN];
    const int b = (int)scaled[BLUE];
    Recipe *recipe = &inkwell->recipes[(r * INKWELL_LEVELS + g) * INKWELL_LEVELS + b];

    if (!recipe->known)
        *recipe = inkwell_work_out(inkwell,
                                   (Rgba){(float)r, (float)g, (float)b, 0} / (INKWELL_LEVELS - 1));
    return recipe;
}

/* With 8 colours the bright ones are bold, which a background cannot be. */
static inline bool inkwell_can_back(const Inkwell *inkwell, Pen pen)
{
    return pen == PEN_PAPER || (pen != PEN_PLAIN && (inkwell->depth != DEPTH_8 || pen < 8));
}

static inline Cell inkwell_cell(const Inkwell *inkwell, Glyph glyph, Pen front, Pen back)
{
    const bool bold = inkwell->depth == DEPTH_8 && front >= 8 && front < PEN_PAPER;

    return (Cell){
        .glyph = glyph,
        .foreground =
            front < PEN_PAPER ? ink_indexed((uint8_t)(bold ? front - 8 : front)) : INK_DEFAULT,
        .background = back < PEN_PAPER ? ink_indexed((uint8_t)back) : inkwell->background,
        .bold = bold,
    };
}
