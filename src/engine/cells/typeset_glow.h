/* Lays the light that sparks cast behind the cells of a finished frame. */
#pragma once

#include "cells/grid.h"
#include "cells/quantizer.h"
#include "cells/view.h"
#include "draw/canvas.h"

/* It takes dim colours, shades to thin them with, and a dark backdrop. */
bool typeset_can_glow(const Canvas *canvas, const Quantizer *quantizer);

/* After typeset, with the same arguments, and after glow_cast. */
void typeset_glow(const Canvas *canvas, const View *view, const Quantizer *quantizer,
                  float brightness, Grid *grid);
