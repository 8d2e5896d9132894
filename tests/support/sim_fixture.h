/* A small scene given as text, simulated on a screen of 120x40: x runs from -1.5 to 1.5. */
#pragma once

#include "base/error.h"
#include "sim/world.h"

#include <check.h>

#define SIM_ASSERT_NEAR(vector, wanted_x, wanted_y, tolerance)     \
    do {                                                           \
        const Vec2 found = (vector);                               \
        ck_assert_double_eq_tol(found.x, (wanted_x), (tolerance)); \
        ck_assert_double_eq_tol(found.y, (wanted_y), (tolerance)); \
    } while (0)

/* The world lasts until the next one is started. */
PRINTF_LIKE(1) World *sim_start(const char *format, ...);

/* Reloads the running world from a new text, as a player does. Returns the world to use next. */
World *sim_change(const char *text);
void sim_run(World *world, double seconds);

/* These three take an emitter's name. */
Pool *sim_pool(World *world, const char *name);
size_t sim_count(World *world, const char *name);
Particle sim_first(World *world, const char *name);
