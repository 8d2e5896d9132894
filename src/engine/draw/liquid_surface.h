/* Draws a liquid's drops as one body that darkens with depth, and its foam on top. The drops and
 * the foam are each stamped on the field first, and then painted. */
#pragma once

#include "draw/brush.h"

enum { LIQUID_COLOR_STEPS = 128 };

typedef struct {
    Rgba depths[LIQUID_COLOR_STEPS]; /* from the surface to `surface_at` */
    Rgba foam[LIQUID_COLOR_STEPS];   /* from the thinnest to the thickest */
} LiquidColors;

void liquid_colors_init(LiquidColors *colors, const EmitterDef *def);

DrawShape shape_drop, shape_foam;

/* Both functions paint the field (the brush's plane) on the soft plane, and clear the field. */
void liquid_paint_body(const LiquidColors *colors, const Brush *brush);
void liquid_paint_foam(const LiquidColors *colors, const Brush *brush);
