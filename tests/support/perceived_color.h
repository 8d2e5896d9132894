/* What a screenful of cells looks like from afar, on a black terminal with white text. */
#pragma once

#include "canvas/rgba.h"
#include "cells/grid.h"

bool perceived_is_lit(const Cell *cell);
size_t perceived_lit_cells(const Grid *grid);

/* The share of a cell that a glyph other than a space fills. */
float perceived_coverage(Glyph glyph);

/* Converts a colour to linear light. */
Rgba perceived_light(Rgb color);

/* The two colours mixed by how much of the cell the glyph fills, in linear light. */
Rgba perceived_color(const Cell *cell);
float perceived_luminance(Rgba light);
uint64_t perceived_fingerprint(const Grid *grid);

/* Counts the cells that differ from `before`, a grid of the same size, and copies them to it. */
size_t perceived_changes(Grid *before, const Grid *grid);
