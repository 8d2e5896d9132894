/* The engine's rival: loops that do only the arithmetic of dots under gravity and drag. They have
 * no births, deaths, colours over life or cells. */
#pragma once

#include "canvas/rgba.h"

typedef struct {
    size_t count;
    float *x, *y, *vx, *vy, *age; /* in samples and seconds */
    size_t width, height;
    Rgba *canvas;
} Bare;

/* Dots all over a canvas of that many samples. */
Bare bare_create(size_t count, size_t width, size_t height);
void bare_free(Bare *bare);
void bare_update(Bare *bare);

/* Clears the canvas, and shares each dot among the four samples around it. */
void bare_draw(Bare *bare);
