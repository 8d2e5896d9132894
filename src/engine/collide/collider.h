/* Discs against discs, and against the walls and obstacles that they rest on. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"
#include "collide/obstacle.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Collider Collider;

typedef struct {
    Vec2 at;       /* before the step; afterwards, after it */
    Vec2 velocity; /* with this step's forces already in it */
    float radius;
    float mass;
    float bounce;          /* restitution; a pair takes the lesser */
    float friction;        /* share of its speed along a wall lost at each bounce or step at rest */
    float static_friction; /* Coulomb's; a pair takes the lesser */
    ObstacleSet obstacles;
    bool sticks;    /* to the first obstacle that it touches */
    Vec2 low, high; /* the walls that it bounces off; infinite where there is none */
    uint32_t id;    /* the same from step to step, and no other body's */
    bool hit;       /* afterwards: whether it struck something, rather than rested on it */
    bool stuck;     /* afterwards */
} Body;

/* NULL if memory runs out. Memory is touched only as bodies need it. */
Collider *collider_create(size_t capacity);
void collider_free(Collider *collider);

/* Forgets the contacts of earlier steps. */
void collider_reset(Collider *collider);

/* Remembers the contacts of another collider's last step, if there is room for them. */
void collider_take_over(Collider *collider, const Collider *old);

/* Moves the bodies on by `seconds`, unless cancelled. Allocates nothing. */
void collider_step(Collider *collider, Body *bodies, size_t count, float seconds, Cancel *cancel);
