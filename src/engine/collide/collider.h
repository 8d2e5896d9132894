/* Collides discs with each other, with walls and with obstacles. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"
#include "collide/obstacle.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Collider Collider;

typedef struct {
    Vec2 at;       /* before the step; collider_step updates it */
    Vec2 velocity; /* must already include this step's forces */
    float radius;
    float mass;
    float bounce; /* restitution; a pair uses the smaller value */
    /* The fraction of its speed along a wall that is lost per bounce, or per step at rest. */
    float friction;
    float static_friction; /* Coulomb coefficient; a pair uses the smaller value */
    ObstacleSet obstacles;
    bool sticks;    /* it stops at the first obstacle that it touches */
    Vec2 low, high; /* the walls that it bounces off; infinite where there is none */
    uint32_t id;    /* unique, and the same in every step */
    bool hit;       /* result: it struck something; resting on something does not count */
    bool stuck;     /* result: it has stuck to an obstacle */
} Body;

/* Returns NULL if memory runs out. Memory is touched only as bodies need it. */
Collider *collider_create(size_t capacity);
void collider_free(Collider *collider);

/* Forgets the contacts of earlier steps. */
void collider_reset(Collider *collider);

/* Copies the contacts of another collider's last step, if there is room for them. */
void collider_take_over(Collider *collider, const Collider *old);

/* Advances the bodies by `seconds`, unless cancelled. Allocates nothing. */
void collider_step(Collider *collider, Body *bodies, size_t count, float seconds, Cancel *cancel);
