/* Colours a field of metaballs by its potential, as a flame's heat, or lights it as a solid. */
#pragma once

#include "draw/brush.h"

enum { SURFACE_STEPS = 256 };

typedef struct {
    Rgba colors[SURFACE_STEPS]; /* premultiplied, from potential 0 to `surface_at` */
} Surface;

void surface_init(Surface *surface, const Gradient *stops);

/* Paints the brush's field on the soft plane, and clears it. The field holds each ball's colour
 * times its potential. `radius` is that of a typical ball, in units. */
void surface_paint(const Surface *surface, const Brush *brush, float radius);
