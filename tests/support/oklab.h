/* Colours in Oklab (Björn Ottosson, 2020), where equal distances look about equally large. */
#pragma once

#include "cells/grid.h"

typedef struct {
    float lightness, a, b;
} Oklab;

/* Both functions add a little ambient light. Without it, shades of black would be far apart. */
Oklab oklab_of(Rgb color);

/* Returns a cell's colour as seen from a distance: its two colours, mixed by the share of the cell
 * that the glyph fills. For a shade character the sRGB values are mixed, as a terminal does. For
 * any other glyph the mix is in linear light. */
Oklab oklab_of_cell(const Cell *cell, Rgb backdrop);

float oklab_chroma(Oklab color);
float oklab_distance(Oklab one, Oklab other);

/* The part of the distance that is neither lightness nor chroma. */
float oklab_hue_distance(Oklab one, Oklab other);

/* Returns the angle between the two hues, from 0 to 180. */
float oklab_degrees_apart(Oklab one, Oklab other);
