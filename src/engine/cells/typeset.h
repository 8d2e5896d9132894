/* Turns finished canvases into cells. */
#pragma once

#include "cells/composite.h"
#include "cells/damage.h"
#include "cells/grid.h"
#include "cells/view.h"

/* `layers` is the backmost layer, or NULL. The quantizer must suit the view. The grid must hold the
 * last frame that was typeset with this `damage`. When the view changes, pass a new `damage`. */
void typeset(const CanvasLayer *layers, const View *view, Quantizer *quantizer, Damage *damage,
             Grid *grid);

/* Whether a glow can be shown. It needs dim colours, a dark backdrop, and a glyph set other than
 * ASCII. */
bool typeset_can_glow(GlyphSet glyphs, const Quantizer *quantizer);

/* The second pass, for a screen cell in which `layer` has a letter (typeset_letters.c). */
void typeset_letter(const Typesetter *typesetter, const CanvasLayer *layer, int col, int row,
                    Grid *grid);
