/* What a whole step of a cloth, of ropes and of `near` costs, beside the pile of 5,000 discs. Times
 * are the process's CPU time, the best of several runs. */
#include "sim/link_state.h"
#include "sim/world.h"

#include "bench/pile.h"
#include "bench/score.h"
#include "scenefile/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 7, STEPS_PER_RUN = 3, SETTLING_STEPS = 30 };

#define HANGING                                                                                 \
    "[force weight]\n type = gravity\n strength = 2\n [force air]\n type = turbulence\n"        \
    "[emitter bead]\n burst = 10000\n area = 1.8, 1.8\n pattern = even\n drag = 1\n [link l]\n" \
    " columns = 100\n pin = top\n"

typedef struct {
    double milliseconds, pile_milliseconds;
    size_t links;
} LinkTiming;

static LinkTiming time_scene(const char *text, Pile pile)
{
    Error error;
    Scene *scene = scene_parse("bench.ini", text, strlen(text), &error);
    World *world = scene ? world_create(scene_def(scene)) : NULL;
    LinkTiming best = {INFINITY, INFINITY, 0};

    if (!world) {
        fprintf(stderr, "%s\n", scene ? "out of memory" : error.message);
        exit(EXIT_FAILURE);
    }
    world_resize(world, 120, 40, 0.5F);
    world_restart(world, 1);
    for (size_t step = 0; step < SETTLING_STEPS; step++)
        world_step(world);
    for (size_t run = 0; run < RUNS; run++) {
        const double start = score_cpu_milliseconds();

        for (size_t step = 0; step < STEPS_PER_RUN; step++)
            world_step(world);
        best.milliseconds =
            fmin(best.milliseconds, (score_cpu_milliseconds() - start) / STEPS_PER_RUN);
        best.pile_milliseconds = fmin(best.pile_milliseconds, pile_time(pile));
    }
    best.links = world->links[0].link_count;
    world_free(world);
    scene_free(scene);
    return best;
}

static void report_beside_pile(const char *name, const char *text, Pile pile)
{
    const LinkTiming timing = time_scene(text, pile);

    printf("link_%s_ms %.3f\n", name, timing.milliseconds);
    printf("link_%s_to_pile_ratio %.2f\n", name, timing.milliseconds / timing.pile_milliseconds);
}

/* From under one neighbour each to all in one point. */
static void report_near(size_t count, Pile pile)
{
    const double sides[] = {20, 4, 1, 0.1, 0};

    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        char text[256];

        snprintf(text, sizeof text,
                 "[emitter dot]\n burst = %zu\n area = %g\n speed = %g\n direction = 0..360\n"
                 "[link l]\n pattern = near\n reach = %g\n stiffness = 0\n",
                 count, sides[i], sides[i] / 40, 5 / sqrt((double)count));

        const LinkTiming timing = time_scene(text, pile);

        printf("link_near_%zu_in_side_%g_ns_each %.0f\n", count, sides[i],
               1e6 * timing.milliseconds / (double)count);
        printf("link_near_%zu_in_side_%g_links_each %.1f\n", count, sides[i],
               2 * (double)timing.links / (double)count);
    }
}

int main(void)
{
    const Pile pile = pile_settle();

    report_beside_pile("cloth_100x100", HANGING "pattern = grid\n", pile);
    report_beside_pile("ropes_100x100", HANGING "pattern = chain\n", pile);
    report_near(3000, pile);
    report_near(30000, pile);
    pile_free(pile);
    return EXIT_SUCCESS;
}
