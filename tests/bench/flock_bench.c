/* What a whole step of a flock or an affinity costs, beside the pile of 5,000 discs. Times are the
 * process's CPU time, the best of several runs. */
#include "sim/world.h"

#include "scenefile/scene.h"
#include "support/random_bodies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 7, STEPS_PER_RUN = 3, MANY = 30000 };

/* Steps until an even spread has drawn itself into flocks or cells. */
enum { FORMING_STEPS = 300 };

#define FLOCK "[force flock]\n type = flock\n reach = 0.05\n"
#define RULES "[force rules]\n type = affinity\n reach = 0.05\n core = 0.015\n strength = -1..1\n"
#define HAWK "[emitter hawk]\n burst = 1\n"
#define FLEEING "[force f]\n type = affinity\n reach = 4\n only = a, b, c\n toward = hawk\n"
#define HUNTING "[force f]\n type = affinity\n reach = 4\n only = hawk\n toward = a, b, c\n"

typedef struct {
    const char *sections;
    size_t count;
    bool from_one_point;
    size_t steps_before;
} Trial;

static double cpu_milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double pile_milliseconds(void)
{
    const size_t settling_steps = 60;
    const BodyPlan pile = {5000,          0.014F,     0.016F,          .bounce = 0.5F,
                           .speed = 0.3F, .width = 3, .spacing = 1.05F};
    Body *bodies = random_bodies_in_box(pile);
    Collider *collider = collider_create(pile.count);
    double best = INFINITY;

    for (size_t step = 0; step < settling_steps; step++)
        bodies_step(collider, bodies, pile.count, 1);
    for (size_t run = 0; run < RUNS; run++) {
        const double start = cpu_milliseconds();

        for (size_t step = 0; step < STEPS_PER_RUN; step++)
            bodies_step(collider, bodies, pile.count, 1);
        best = fmin(best, (cpu_milliseconds() - start) / STEPS_PER_RUN);
    }
    collider_free(collider);
    free(bodies);
    return best;
}

/* Three kinds, a third of the count each. */
static Scene *scene_for(Trial trial)
{
    char text[1024];
    size_t length = 0;
    Error error;

    for (const char *name = "abc"; *name; name++)
        length += (size_t)snprintf(text + length, sizeof text - length,
                                   "[emitter %c]\n burst = %zu\n walls = wrap\n drag = 1\n %s\n",
                                   *name, trial.count / 3,
                                   trial.from_one_point ? "" : "area = 100%\n speed = 0.5");
    snprintf(text + length, sizeof text - length, "%s", trial.sections);

    Scene *scene = scene_parse("bench.ini", text, strlen(text), &error);

    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    return scene;
}

/* The screen is as wide as keeps the density that 30,000 have on one of 120x40. */
static double step_milliseconds(Trial trial)
{
    Scene *scene = scene_for(trial);
    World *world = world_create(scene_def(scene));
    double best = INFINITY;

    world_resize(world, 120 * trial.count / MANY, 40, 0.5F);
    world_restart(world, 1);
    for (size_t step = 0; step < trial.steps_before; step++)
        world_step(world);
    for (size_t run = 0; run < RUNS; run++) {
        if (trial.from_one_point)
            world_restart(world, 1);

        const double start = cpu_milliseconds();

        for (size_t step = 0; step < STEPS_PER_RUN; step++)
            world_step(world);
        best = fmin(best, (cpu_milliseconds() - start) / STEPS_PER_RUN);
    }
    world_free(world);
    scene_free(scene);
    return best;
}

static double report(const char *name, Trial trial, double pile)
{
    const double milliseconds = step_milliseconds(trial);

    printf("%s_%zu_ms %.2f\n", name, trial.count, milliseconds);
    printf("%s_%zu_pile_ratio %.2f\n", name, trial.count, milliseconds / pile);
    return milliseconds;
}

static void report_growth(const char *name, Trial trial, double pile)
{
    Trial tenth = trial;
    Trial tenfold = trial;

    tenth.count /= 10;
    tenfold.count *= 10;

    const double whole = report(name, trial, pile);

    printf("%s_%zu_tenfold_ratio %.1f\n", name, tenth.count, whole / step_milliseconds(tenth));
    printf("%s_%zu_tenfold_ratio %.1f\n", name, trial.count, step_milliseconds(tenfold) / whole);
}

int main(void)
{
    const double pile = pile_milliseconds();

    printf("pile_5000_ms %.2f\n", pile);
    report_growth("flock_even", (Trial){FLOCK, MANY, false, 0}, pile);
    report("flock_formed", (Trial){FLOCK, MANY, false, FORMING_STEPS}, pile);
    report("flock_packed", (Trial){FLOCK "separation = 0\n", MANY, false, FORMING_STEPS}, pile);
    report_growth("flock_from_a_point", (Trial){FLOCK, MANY, true, 0}, pile);
    report_growth("affinity_even", (Trial){RULES, MANY, false, 0}, pile);
    report("affinity_formed", (Trial){RULES, MANY, false, FORMING_STEPS}, pile);
    report_growth("affinity_from_a_point", (Trial){RULES, MANY, true, 0}, pile);
    report("fleeing_one_hawk", (Trial){HAWK FLEEING, MANY, false, 0}, pile);
    report("one_hawk_hunting", (Trial){HAWK HUNTING, MANY, false, 0}, pile);
    return 0;
}
