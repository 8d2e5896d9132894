/* The red flush of an alarm: a striped border, and a wash over the rest of a finished frame. */
#pragma once

#include "cells/composite.h"

/* `reach` is how far in from the edges the wash goes: 0 for none of the way, and 1 for all of it.
 * The layers are those that the frame was set from, whose texts stay legible. */
void flush_cells(const CanvasLayer *layers, const View *view, float reach, Grid *grid);
