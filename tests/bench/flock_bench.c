/* What a whole step of a flock or an affinity costs, beside the pile of 5,000 discs. Times are the
 * process's CPU time, the best of several runs. */
#include "sim/world.h"

#include "bench/pile.h"
#include "bench/score.h"
#include "scenefile/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 7, STEPS_PER_RUN = 3, MANY = 30000 };

/* Steps until an even spread has drawn itself into flocks or cells. */
enum { FORMING_STEPS = 300 };

#define FLOCK "[force flock]\n type = flock\n reach = 0.05\n"
#define RULES "[force rules]\n type = affinity\n reach = 0.05\n core = 0.015\n strength = -1..1\n"
#define HAWK "[emitter hawk]\n burst = 1\n"
#define FLEEING "[force f]\n type = affinity\n reach = 4\n only = a, b, c\n toward = hawk\n"
#define HUNTING "[force f]\n type = affinity\n reach = 4\n only = hawk\n toward = a, b, c\n"

typedef struct {
    const char *name, *sections;
    size_t steps_before;
    bool from_one_point;
    bool grows; /* it is also timed at a tenth and at ten times the size */
} Trial;

typedef struct {
    Scene *scene;
    World *world;
    double best; /* milliseconds a step */
} Entrant;

/* Three kinds, a third of the count each. */
static Scene *scene_for(const Trial *trial, size_t count)
{
    char text[1024];
    size_t length = 0;
    Error error;

    for (const char *name = "abc"; *name; name++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length,
                             "[emitter %c]\n burst = %zu\n walls = wrap\n drag = 1\n %s\n", *name,
                             count / 3, trial->from_one_point ? "" : "area = 100%\n speed = 0.5");
    snprintf(text + length, sizeof text - length, "%s", trial->sections);

    Scene *scene = scene_parse("bench.ini", text, strlen(text), &error);

    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    return scene;
}

/* The screen is as wide as keeps the density that 30,000 have on one of 120x40. */
static Entrant enter(const Trial *trial, size_t count)
{
    Scene *scene = scene_for(trial, count);
    World *world = world_create(scene_def(scene));

    world_resize(world, 120 * count / MANY, 40, 0.5F);
    world_restart(world, 1);
    for (size_t step = 0; step < trial->steps_before; step++)
        world_step(world);
    return (Entrant){scene, world, INFINITY};
}

static double time_steps(const Trial *trial, World *world)
{
    if (trial->from_one_point)
        world_restart(world, 1);

    const double start = score_cpu_milliseconds();

    for (size_t step = 0; step < STEPS_PER_RUN; step++)
        world_step(world);
    return (score_cpu_milliseconds() - start) / STEPS_PER_RUN;
}

/* What is compared takes turns, so that a busy spell of the machine falls on all alike. */
static void report(const Trial *trial)
{
    static const size_t counts[] = {MANY, MANY / 10, (size_t)MANY * 10};
    const size_t sizes = trial->grows ? COUNT_OF(counts) : 1;
    const Pile pile = pile_settle();
    double pile_best = INFINITY;
    Entrant entrants[COUNT_OF(counts)] = {0};

    for (size_t i = 0; i < sizes; i++)
        entrants[i] = enter(trial, counts[i]);
    for (size_t run = 0; run < RUNS; run++) {
        pile_best = fmin(pile_best, pile_time(pile));
        for (size_t i = 0; i < sizes; i++)
            entrants[i].best = fmin(entrants[i].best, time_steps(trial, entrants[i].world));
    }

    const double best = entrants[0].best;

    printf("%s_%d_ms %.2f\n", trial->name, MANY, best);
    printf("%s_%d_share_of_pile %.2f\n", trial->name, MANY, best / pile_best);
    if (trial->grows) {
        printf("%s_%d_tenfold_ratio %.1f\n", trial->name, MANY / 10, best / entrants[1].best);
        printf("%s_%d_tenfold_ratio %.1f\n", trial->name, MANY, entrants[2].best / best);
    }
    for (size_t i = 0; i < sizes; i++) {
        world_free(entrants[i].world);
        scene_free(entrants[i].scene);
    }
    pile_free(pile);
}

int main(void)
{
    static const Trial trials[] = {
        {"flock_even", FLOCK, .grows = true},
        {"flock_formed", FLOCK, .steps_before = FORMING_STEPS},
        {"flock_packed", FLOCK "separation = 0\n", .steps_before = FORMING_STEPS},
        {"flock_from_a_point", FLOCK, .from_one_point = true, .grows = true},
        {"affinity_even", RULES, .grows = true},
        {"affinity_formed", RULES, .steps_before = FORMING_STEPS},
        {"affinity_from_a_point", RULES, .from_one_point = true, .grows = true},
        {"fleeing_one_hawk", HAWK FLEEING, .grows = false},
        {"one_hawk_hunting", HAWK HUNTING, .grows = false},
    };

    for (size_t i = 0; i < COUNT_OF(trials); i++)
        report(&trials[i]);
    return 0;
}
