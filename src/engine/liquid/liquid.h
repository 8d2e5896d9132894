/* A liquid made of drops, with the walls, obstacles and floating discs that it meets. */
#pragma once

#include "base/cancel.h"
#include "collide/obstacle.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Liquid Liquid;

enum { LIQUID_MOST_DROPS = 1 << 24, LIQUID_MOST_KINDS = 1 << 6 };

/* A drop's mass is from 1 to this. */
#define LIQUID_HEAVIEST 4.0F

/* One particle of a liquid. */
typedef struct {
    Vec2 at;
    Vec2 velocity; /* with this step's forces already in it */
    float inverse_mass;
    float rest_density;  /* the solver's own, kept from step to step; 0 for a new drop */
    float foam;          /* 0 to 1 */
    uint32_t index : 24; /* its place in the array before and after a step */
    uint32_t kind : 6;   /* in LiquidStep.kinds */
    uint32_t hit : 1;    /* afterwards: whether it struck something hard */
    uint32_t killed : 1; /* afterwards: by an obstacle */
} Drop;

/* What the drops of one emitter share. */
typedef struct {
    Vec2 gravity;   /* the part of the step's forces that is spread over the substeps */
    Vec2 low, high; /* the walls that hold it; infinite where there is none */
    ObstacleSet obstacles;
    bool dies_on_obstacles;
    float bounce;
    float friction; /* share of its speed along a solid lost in a step */
} DropKind;

/* A disc that is solid to the liquid. */
typedef struct {
    Vec2 at;
    Vec2 velocity; /* with this step's forces already in it; afterwards, with the liquid's too */
    Vec2 gravity;
    float radius;
    float mass; /* in that of the lightest drop; INFINITY if it is pinned */
} Floater;

typedef struct {
    float seconds;
    uint32_t number; /* another in each step */
    float reach;
    float pressure, viscosity, tension; /* as the keys of those names */
    float gravity;                      /* the strongest that it has to stand up to */
    float heaviest;                     /* drop's mass */
    const DropKind *kinds;
    ObstacleSet obstacles; /* those of all kinds */
    size_t drop_count, floater_count;
} LiquidStep;

/* NULL if memory runs out. Memory is touched only as drops need it. */
Liquid *liquid_create(size_t drop_capacity, size_t floater_capacity);
void liquid_free(Liquid *liquid);

/* To be filled before a step and read after it. A step may move the drops to another array. */
Drop *liquid_drops(Liquid *liquid);
Floater *liquid_floaters(Liquid *liquid);

/* The area that a drop takes up at rest. */
float liquid_drop_area(float reach);

/* Moves everything on. False if cancelled, when the drops are of no use. Allocates nothing. */
bool liquid_advance(Liquid *liquid, const LiquidStep *step, Cancel *cancel);
