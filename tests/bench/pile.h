/* The yardstick for a step of a heavy scene: a settled pile of 5,000 discs. */
#pragma once

#include "collide/collider.h"

typedef struct {
    Collider *collider;
    Body *bodies;
} Pile;

Pile pile_settle(void);
void pile_free(Pile pile);

/* Takes a few steps, and returns the milliseconds of CPU time for one. */
double pile_time(Pile pile);
