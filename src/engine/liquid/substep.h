/* What the stages of a liquid's substep share. Density is the sum of a kernel that is 1 at a drop's
 * own centre, over the drops within reach. */
#pragma once

#include "liquid/rows.h"

/* That of a honeycomb of drops half a reach apart. */
#define REST_DENSITY 2.134F

/* What a substep works out for a drop. */
typedef struct {
    float density;
    float pressure; /* over its density squared, as an acceleration */
    float share;    /* of viscosity and tension that it takes part in: less than 1 in a crowd */
    float churn;    /* how fast its neighbours move against it, in units a second */
    float room;     /* no obstacle is nearer than this */
    Vec2 force;
    Vec2 shift; /* a move that gives it no speed */
} Load;

typedef struct {
    const LiquidStep *step;
    float seconds;
    float start, end;    /* as shares of the step */
    float sound_squared; /* the speed of sound */
    float viscosity;     /* a rate */
    float tension;       /* an acceleration */
    Rows *rows;
    Load *loads; /* for each drop */
    Floater *floaters;
    Cancel *cancel;
} Substep;
