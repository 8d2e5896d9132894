/* Turns a finished canvas into cells. */
#pragma once

#include "cells/grid.h"
#include "cells/quantizer.h"
#include "cells/view.h"
#include "draw/canvas.h"

/* `brightness` is 0 to 1. The quantizer must be for the view, and the grid of its size. */
void typeset(const Canvas *canvas, const View *view, Quantizer *quantizer, float brightness,
             Grid *grid);
