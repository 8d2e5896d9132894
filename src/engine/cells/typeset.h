/* Turns finished canvases into cells. */
#pragma once

#include "cells/composite.h"
#include "cells/damage.h"
#include "cells/grid.h"
#include "cells/view.h"

/* `layers` is the backmost, or NULL. The quantizer must suit the view. The grid holds the last
 * frame that was set with this damage, which must be new if the view is. */
void typeset(const CanvasLayer *layers, const View *view, Quantizer *quantizer, Damage *damage,
             Grid *grid);

/* Whether a glow is worth casting: it takes dim colours, shades to thin them with, and a dark
 * backdrop. */
bool typeset_can_glow(GlyphSet glyphs, const Quantizer *quantizer);

/* Its later passes, each for a cell of the screen in which that layer has a letter or a glow. */
void typeset_letter(const Typesetter *typesetter, const CanvasLayer *layer, int col, int row,
                    Grid *grid);
void typeset_glow(const Typesetter *typesetter, const CanvasLayer *layer, int col, int row,
                  Grid *grid);
