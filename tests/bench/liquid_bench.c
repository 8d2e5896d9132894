/* What a step of liquid costs beside one of a pile of discs, and how true it is. Times are the
 * process's CPU time, the best of several runs. */
#include "bench/score.h"
#include "scenefile/scene.h"
#include "sim/world.h"
#include "support/random_bodies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 7, STEPS_PER_RUN = 3 };
enum { DROPS = 10000, COLS = 200, ROWS = 55 };

static const float reach = 0.03F;

/* The whole floor, as deep as the liquid will be; and the left third, three times as deep. */
static const char filled[] = "at = 0, -0.73\n area = 100%, 0.54";
static const char dammed[] = "at = -1.21, -0.19\n area = 1.21, 1.62";

typedef struct {
    Scene *scene;
    World *world;
} Tank;

/* More drops get a wider tank, and so the same depth. */
static Tank tank_open(size_t drops, const char *start)
{
    char text[256];
    Error error;

    snprintf(text, sizeof text,
             "[emitter water]\n burst = %zu\n walls = bounce\n %s\n"
             "[force liquid]\n type = liquid\n reach = %g\n [force gravity]\n strength = 1\n",
             drops, start, (double)reach);

    Scene *scene = scene_parse("tank.ini", text, strlen(text), &error);
    World *world = scene ? world_create(scene_def(scene)) : NULL;

    if (!world)
        exit(EXIT_FAILURE);
    world_resize(world, COLS * drops / DROPS, ROWS, 0.5F);
    world_restart(world, 1);
    return (Tank){scene, world};
}

static void tank_close(Tank tank)
{
    world_free(tank.world);
    scene_free(tank.scene);
}

/* Returns the milliseconds that a step took. */
static double tank_run(Tank tank, size_t steps)
{
    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < steps; step++)
        world_step(tank.world);
    return (score_cpu_milliseconds() - start) / (double)steps;
}

static double pile_run(Collider *collider, Body *bodies, size_t count, size_t steps)
{
    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < steps; step++)
        bodies_step(collider, bodies, count, 1);
    return (score_cpu_milliseconds() - start) / (double)steps;
}

/* The two take turns, so that a busy machine slows both alike. */
static void report_beside_pile(Tank tank)
{
    const BodyPlan pile = {5000,          0.014F,     0.016F,          .bounce = 0.5F,
                           .speed = 0.3F, .width = 3, .spacing = 1.05F};
    Body *bodies = random_bodies_in_box(pile);
    Collider *collider = collider_create(pile.count);
    double pile_ms = INFINITY;
    double liquid_ms = INFINITY;

    pile_run(collider, bodies, pile.count, 60);
    for (size_t run = 0; run < RUNS; run++) {
        pile_ms = fmin(pile_ms, pile_run(collider, bodies, pile.count, STEPS_PER_RUN));
        liquid_ms = fmin(liquid_ms, tank_run(tank, STEPS_PER_RUN));
    }
    printf("liquid_%d_ms %.2f\n", DROPS, liquid_ms);
    printf("liquid_%d_to_pile_ratio %.2f\n", DROPS, liquid_ms / pile_ms);
    collider_free(collider);
    free(bodies);
}

/* Its volume is measured against a honeycomb of drops half a reach apart. */
static void report_rest(Tank tank)
{
    const Pool *pool = &tank.world->emitters[0].pool;
    const double count = (double)pool->count;
    const double honeycomb = count * sqrt(3) / 2 * (reach / 2) * (reach / 2);
    double heights = 0;
    double squared_speeds = 0;

    for (size_t i = 0; i < pool->count; i++) {
        heights += pool->y[i] + 1;
        squared_speeds += pool->vx[i] * pool->vx[i] + pool->vy[i] * pool->vy[i];
    }

    const double volume = 2 * heights / count * 2 * tank.world->space.half_width;

    printf("liquid_%d_volume_percent %.1f\n", DROPS, 100 * volume / honeycomb);
    printf("liquid_%d_rms_speed %.4f\n", DROPS, sqrt(squared_speeds / count));
}

static void bench_dam_break(void)
{
    const Tank tank = tank_open(DROPS, dammed);

    tank_run(tank, 3 * TICKS_PER_SECOND);
    report_beside_pile(tank);
    tank_run(tank, 20 * TICKS_PER_SECOND - tank.world->steps);
    report_rest(tank);
    tank_close(tank);
}

static void report_tenfold(const char *name, size_t drops, const char *start, size_t first_steps)
{
    const Tank few = tank_open(drops, start);
    const Tank many = tank_open(10 * drops, start);
    double few_ms = INFINITY;
    double many_ms = INFINITY;

    tank_run(few, first_steps);
    tank_run(many, first_steps);
    for (size_t run = 0; run < RUNS; run++) {
        few_ms = fmin(few_ms, tank_run(few, STEPS_PER_RUN));
        many_ms = fmin(many_ms, tank_run(many, STEPS_PER_RUN));
    }
    printf("liquid_%s_%zu_tenfold_ratio %.1f\n", name, drops, many_ms / few_ms);
    tank_close(few);
    tank_close(many);
}

int main(void)
{
    bench_dam_break();
    report_tenfold("tank", DROPS / 10, filled, 20);
    report_tenfold("tank", DROPS, filled, 20);
    report_tenfold("from_a_point", DROPS, "", 1);
    return 0;
}
