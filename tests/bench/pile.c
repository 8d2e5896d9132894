/* The yardstick for a step of a heavy scene: a settled pile of 5,000 discs. */
#include "bench/pile.h"

#include "bench/score.h"
#include "support/random_bodies.h"

#include <stdlib.h>

enum { DISCS = 5000, SETTLING_STEPS = 60, TIMED_STEPS = 3 };

Pile pile_settle(void)
{
    const BodyPlan plan = {DISCS,         0.014F,     0.016F,          .bounce = 0.5F,
                           .speed = 0.3F, .width = 3, .spacing = 1.05F};
    const Pile pile = {collider_create(DISCS), random_bodies_in_box(plan)};

    for (size_t step = 0; step < SETTLING_STEPS; step++)
        bodies_step(pile.collider, pile.bodies, DISCS, 1);
    return pile;
}

void pile_free(Pile pile)
{
    collider_free(pile.collider);
    free(pile.bodies);
}

double pile_time(Pile pile)
{
    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < TIMED_STEPS; step++)
        bodies_step(pile.collider, pile.bodies, DISCS, 1);
    return (score_cpu_milliseconds() - start) / TIMED_STEPS;
}
