/* Bars, which stand on the floor and whose heights are shown in eighths of a cell. */
#pragma once

#include "draw/brush.h"

/* Draws nothing yet, but raises the canvas's skyline in the mark's columns. */
DrawShape shape_bar;

/* Paints each column up to the skyline, and clears that. Returns the work that it took. */
size_t bars_paint(const Brush *brush, const ParticleColors *tables);
