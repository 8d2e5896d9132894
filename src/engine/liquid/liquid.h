/* A liquid made of particles, called drops, with the walls, obstacles and floating discs that it
 * meets. */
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
    Vec2 velocity; /* must already include this step's forces */
    float inverse_mass;
    float rest_density;  /* set by the solver and kept from step to step; 0 for a new drop */
    float foam;          /* 0 to 1 */
    uint32_t index : 24; /* its index in the array before and after a step */
    uint32_t kind : 6;   /* an index into LiquidStep.kinds */
    uint32_t hit : 1;    /* result: it struck a solid hard */
    uint32_t killed : 1; /* result: an obstacle killed it */
} Drop;

/* What the drops of one emitter share. */
typedef struct {
    Vec2 gravity;   /* the part of the step's forces that is spread over the substeps */
    Vec2 low, high; /* the walls that hold it; infinite where there is none */
    ObstacleSet obstacles;
    bool dies_on_obstacles;
    float bounce;
    float friction; /* the fraction of its speed along a solid that is lost per step */
} DropKind;

/* A disc that is solid to the liquid. */
typedef struct {
    Vec2 at;
    Vec2 velocity; /* must include this step's forces; the solver adds the liquid's forces */
    Vec2 gravity;
    float radius;
    float mass; /* relative to the lightest drop; INFINITY if the disc is pinned */
} Floater;

typedef struct {
    float seconds;
    uint32_t number; /* seeds the random numbers, so it must differ in each step */
    float reach;
    float pressure, viscosity, tension; /* the scene keys with these names */
    float gravity;                      /* the strongest gravity on any kind of drop */
    float heaviest;                     /* the mass of the heaviest drop */
    const DropKind *kinds;
    ObstacleSet obstacles; /* the obstacles of all kinds together */
    size_t drop_count, floater_count;
} LiquidStep;

/* Returns NULL if memory runs out. Memory is touched only as drops need it. */
Liquid *liquid_create(size_t drop_capacity, size_t floater_capacity);
void liquid_free(Liquid *liquid);

/* Fill these arrays before a step, and read them after it. A step may move the drops to another
 * array, so call liquid_drops again. */
Drop *liquid_drops(Liquid *liquid);
Floater *liquid_floaters(Liquid *liquid);

/* The area that a drop takes up at rest. */
float liquid_drop_area(float reach);

/* Advances the drops and floaters by one step. Returns false if cancelled, and the drops are then
 * not valid. Allocates nothing. */
bool liquid_advance(Liquid *liquid, const LiquidStep *step, Cancel *cancel);
