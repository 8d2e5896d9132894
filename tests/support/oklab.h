/* Colours in Oklab (Björn Ottosson, 2020), where equal distances look about equally large. */
#pragma once

#include "cells/grid.h"

typedef struct {
    float lightness, a, b;
} Oklab;

/* Both add a little of a room's light, without which shades of black would count as far apart. */
Oklab oklab_of(Rgb color);

/* From afar: its two colours, by the share of the cell that the glyph fills. A shade is an even
 * tint, which a terminal mixes from the sRGB values. Any other glyph mixes as light does. */
Oklab oklab_of_cell(const Cell *cell, Rgb backdrop);

float oklab_chroma(Oklab color);
float oklab_distance(Oklab one, Oklab other);

/* The part of the distance that is neither lightness nor chroma. */
float oklab_hue_distance(Oklab one, Oklab other);

/* Of their hues, from 0 to 180. */
float oklab_degrees_apart(Oklab one, Oklab other);
