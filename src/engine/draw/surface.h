/* Paints a field of metaballs. It is either coloured by its potential, like the heat of a flame, or
 * lit as a solid. */
#pragma once

#include "draw/brush.h"

enum { SURFACE_STEPS = 256 };

typedef struct {
    Rgba colors[SURFACE_STEPS]; /* premultiplied, from potential 0 to `surface_at` */
} Surface;

void surface_init(Surface *surface, const Gradient *stops);

/* Paints the field (the brush's plane) on the soft plane, and clears the field. The field holds the
 * sum of each ball's colour times its potential. `radius` is that of a typical ball, in units. */
void surface_paint(const Surface *surface, const Brush *brush, float radius);
