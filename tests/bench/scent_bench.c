/* What a whole step of a scent costs, beside the pile of 5,000 discs. Times are the process's CPU
 * time, the best of several runs. */
#include "sim/world.h"

#include "bench/pile.h"
#include "bench/score.h"
#include "scenefile/scene.h"

#include <stdio.h>
#include <string.h>

enum { RUNS = 7, STEPS_PER_RUN = 3, MANY = 30000, FORMING_STEPS = 180 };

typedef struct {
    Scene *scene;
    World *world;
    double best; /* milliseconds a step */
} Mould;

static Mould grow(size_t count, const char *keys, size_t steps)
{
    char text[256];
    Error error;

    snprintf(text, sizeof text,
             "[force trail]\n type = scent\n[emitter mould]\n burst = %zu\n walls = wrap\n %s\n",
             count, keys);

    Scene *scene = scene_parse("bench.ini", text, strlen(text), &error);
    World *world = scene ? world_create(scene_def(scene)) : NULL;

    if (!world)
        score_abandon("scent", scene ? "out of memory" : error.message);
    world_resize(world, 120, 40, 0.5F);
    world_restart(world, 1);
    for (size_t step = 0; step < steps; step++)
        world_step(world);
    return (Mould){scene, world, INFINITY};
}

static void time_steps(Mould *mould)
{
    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < STEPS_PER_RUN; step++)
        world_step(mould->world);
    mould->best = fmin(mould->best, (score_cpu_milliseconds() - start) / STEPS_PER_RUN);
}

/* What is compared takes turns, so that a busy spell of the machine falls on all alike. */
int main(void)
{
    enum { EVEN, VEINS, POINT, TENFOLD, MOULDS };
    static const char spread_out[] = "area = 100%\n speed = 0.3";
    Mould moulds[MOULDS] = {
        [EVEN] = grow(MANY, spread_out, 1),
        [VEINS] = grow(MANY, spread_out, FORMING_STEPS),
        [POINT] = grow(MANY, "speed = 0.001", 1),
        [TENFOLD] = grow((size_t)10 * MANY, spread_out, 1),
    };
    const Pile pile = pile_settle();
    double pile_best = INFINITY;

    for (size_t run = 0; run < RUNS; run++) {
        pile_best = fmin(pile_best, pile_time(pile));
        for (size_t i = 0; i < MOULDS; i++)
            time_steps(&moulds[i]);
    }
    score_heading("A step of 30,000 particles that follow a scent");
    score_note("evenly spread", moulds[EVEN].best, "ms");
    score_check("evenly spread, over the pile", moulds[EVEN].best / pile_best, "", AT_MOST, 1);
    score_check("in veins, over the pile", moulds[VEINS].best / pile_best, "", AT_MOST, 1);
    score_check("at one point, over the pile", moulds[POINT].best / pile_best, "", AT_MOST, 1);
    score_check("ten times as many, over these", moulds[TENFOLD].best / moulds[EVEN].best, "",
                AT_MOST, 12);
    for (size_t i = 0; i < MOULDS; i++) {
        world_free(moulds[i].world);
        scene_free(moulds[i].scene);
    }
    pile_free(pile);
    return 0;
}
