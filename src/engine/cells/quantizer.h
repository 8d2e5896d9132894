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

/* An entry of the terminal's palette. Black is left to the background, so the palette's two blacks
 * stand for the background and for the terminal's own foreground. */
typedef uint8_t Pen;

enum { PEN_PAPER = 0, PEN_PLAIN = 16, PEN_COUNT = 256 };

/* How much of a cell the foreground fills. */
typedef enum { SHADE_NONE, SHADE_LIGHT, SHADE_MEDIUM, SHADE_DARK, SHADE_FULL } Shade;

/* And how much it seems to. */
static const float shade_coverage[] = {0, 0.27F, 0.52F, 0.77F, 1};

typedef struct {
    Pen front, back; /* mixed by `shade`, they fill a cell with the colour */
    Pen solid;       /* the best single one, which may be the paper */
    uint8_t shade;   /* a Shade */
} Recipe;

enum { INKWELL_LEVELS = 32, INKWELL_SIZE = INKWELL_LEVELS * INKWELL_LEVELS * INKWELL_LEVELS };

typedef struct {
    ColorDepth depth;
    Ink background;
    Rgba pens[PEN_COUNT];         /* how each looks */
    Recipe recipes[INKWELL_SIZE]; /* not yet known while the front is the paper */
    Pen sparks[INKWELL_SIZE];     /* likewise */
} Inkwell;

/* NULL if memory runs out. Release it with free. */
Inkwell *inkwell_create(ColorDepth depth, Ink background);
Recipe inkwell_work_out_recipe(const Inkwell *inkwell, size_t entry);
Pen inkwell_work_out_spark(const Inkwell *inkwell, size_t entry);

/* How a recipe's mixture looks from afar. */
static inline Rgba inkwell_mixture(const Inkwell *inkwell, const Recipe *recipe)
{
    return rgba_mix(inkwell->pens[recipe->back], inkwell->pens[recipe->front],
                    shade_coverage[recipe->shade]);
}

/* `color` must be clamped, here and in the next two. */
static inline size_t inkwell_entry(Rgba color)
{
    const Rgba scaled = color * (INKWELL_LEVELS - 1) + 0.5F;
    const int entry = ((int)scaled[RED] * INKWELL_LEVELS + (int)scaled[GREEN]) * INKWELL_LEVELS +
                      (int)scaled[BLUE];

    return (size_t)entry;
}

static inline const Recipe *inkwell_recipe(Inkwell *inkwell, Rgba color)
{
    const size_t entry = inkwell_entry(color);

    if (inkwell->recipes[entry].front == PEN_PAPER)
        inkwell->recipes[entry] = inkwell_work_out_recipe(inkwell, entry);
    return &inkwell->recipes[entry];
}

/* The best pen for a dot or a character: never the paper, and never too dim to see. */
static inline Pen inkwell_spark(Inkwell *inkwell, Rgba color)
{
    const size_t entry = inkwell_entry(color);

    if (inkwell->sparks[entry] == PEN_PAPER)
        inkwell->sparks[entry] = inkwell_work_out_spark(inkwell, entry);
    return inkwell->sparks[entry];
}

/* With 8 colours the bright ones are bold, which a background cannot be. */
static inline bool inkwell_can_back(const Inkwell *inkwell, Pen pen)
{
    return pen != PEN_PLAIN && (inkwell->depth != DEPTH_8 || pen < 8);
}

/* The pen itself, or the nearest that can be a background. */
static inline Pen inkwell_for_back(const Inkwell *inkwell, Pen pen)
{
    if (inkwell_can_back(inkwell, pen))
        return pen;
    return pen == PEN_PLAIN ? PEN_PAPER : (Pen)(pen - 8);
}

static inline Cell inkwell_cell(const Inkwell *inkwell, Glyph glyph, Pen front, Pen back)
{
    const bool bold = inkwell->depth == DEPTH_8 && front >= 8 && front != PEN_PLAIN;

    return (Cell){
        .glyph = glyph,
        .foreground =
            front != PEN_PLAIN ? ink_indexed((uint8_t)(bold ? front - 8 : front)) : INK_DEFAULT,
        .background = back != PEN_PAPER ? ink_indexed(back) : inkwell->background,
        .bold = bold,
    };
}
