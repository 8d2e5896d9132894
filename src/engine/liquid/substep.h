/* The data that the stages of a liquid's substep share. A drop's density is the sum of a kernel
 * over the drops within reach. The kernel is 1 at the drop's own centre. */
#pragma once

#include "liquid/rows.h"

/* The density of a hexagonal lattice of drops that are half a reach apart. */
#define REST_DENSITY 2.134F

/* The values that a substep computes for one drop. */
typedef struct {
    float density;
    float pressure; /* divided by the density squared, as an acceleration */
    float share;    /* a factor for its viscosity and tension; less than 1 in a dense crowd */
    float churn;    /* how fast its neighbours move relative to it, in units per second */
    float room;     /* no obstacle is nearer than this */
    Vec2 force;
    Vec2 shift; /* a displacement that does not change its velocity */
} Load;

typedef struct {
    const LiquidStep *step;
    float seconds;
    float start, end;    /* as fractions of the step */
    float sound_squared; /* the square of the speed of sound */
    float viscosity;     /* a rate */
    float tension;       /* an acceleration */
    Rows *rows;
    Load *loads; /* for each drop */
    Floater *floaters;
    Cancel *cancel;
} Substep;
