/* What a step of collisions and of mutual gravity costs, and how true it is. Times are the
 * process's CPU time, the best of several runs. */
#include "bench/score.h"
#include "player/player.h"
#include "support/random_bodies.h"
#include "support/scene_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 7, RUNS_OF_SCENE = 3 };

/* Crowds of every size take the same steps, so that they are compared in the same state; only a
 * handful of bodies needs more, to outweigh reading the clock. */
enum { STEPS_PER_RUN = 3, HANDFUL = 100, STEPS_PER_RUN_OF_HANDFUL = 1000 };

typedef struct {
    double milliseconds;
    double error; /* the deepest overlap, or the rms error */
} Measured;

static Measured collide(BodyPlan plan, float gravity, size_t settling_steps)
{
    const size_t most_compared = 5000;
    const size_t steps = plan.count > HANDFUL ? STEPS_PER_RUN : STEPS_PER_RUN_OF_HANDFUL;
    Body *bodies = random_bodies_in_box(plan);
    Collider *collider = collider_create(plan.count);
    Measured measured = {.milliseconds = INFINITY};

    for (size_t step = 0; step < settling_steps; step++)
        bodies_step(collider, bodies, plan.count, gravity);
    for (size_t run = 0; run < RUNS; run++) {
        const double start = score_cpu_milliseconds();

        for (size_t step = 0; step < steps; step++)
            bodies_step(collider, bodies, plan.count, gravity);
        measured.milliseconds =
            fmin(measured.milliseconds, (score_cpu_milliseconds() - start) / (double)steps);
    }
    measured.error = bodies_deepest_overlap(bodies, smaller(plan.count, most_compared));
    collider_free(collider);
    free(bodies);
    return measured;
}

/* The same packing and depth in a box of another width. */
static BodyPlan resized(BodyPlan plan, size_t count)
{
    plan.width *= (float)count / (float)plan.count;
    plan.count = count;
    return plan;
}

static void report_collisions(const char *name, BodyPlan plan, float gravity, size_t settling_steps)
{
    const size_t count = plan.count;
    const double tenth = collide(resized(plan, count / 10), gravity, settling_steps).milliseconds;
    const double whole = collide(plan, gravity, settling_steps).milliseconds;
    const double tenfold = collide(resized(plan, count * 10), gravity, settling_steps).milliseconds;

    printf("collide_%s_%zu_ms %.2f\n", name, count, whole);
    printf("collide_%s_%zu_tenfold_ratio %.1f\n", name, count / 10, whole / tenth);
    printf("collide_%s_%zu_tenfold_ratio %.1f\n", name, count, tenfold / whole);
}

/* The first fifth of a second of discs that are born at one point. */
static double burst_milliseconds(BodyPlan plan)
{
    const size_t steps = 12;
    double least = INFINITY;

    for (size_t run = 0; run < RUNS; run++) {
        Body *bodies = random_bodies_in_box(plan);

        for (size_t i = 0; i < plan.count; i++)
            bodies[i] = sphere_body((uint32_t)i, (Vec2){0, 0}, bodies[i].velocity, bodies[i].radius,
                                    plan.bounce);

        const double start = score_cpu_milliseconds();

        bodies_run(bodies, plan.count, 0, steps);
        least = fmin(least, score_cpu_milliseconds() - start);
        free(bodies);
    }
    return least;
}

static void report_burst(const char *name, float speed)
{
    const BodyPlan plan = {1000,           0.05F,      0.05F,       .bounce = 0.6F,
                           .speed = speed, .width = 3, .spacing = 2};
    const double whole = burst_milliseconds(resized(plan, 10000));

    printf("collide_%s_10000_ms %.0f\n", name, whole);
    printf("collide_%s_1000_tenfold_ratio %.1f\n", name, whole / burst_milliseconds(plan));
}

static void bench_collisions(void)
{
    const BodyPlan short_list = {60,         0.02F,       0.08F, .bounce = 1, .speed = 0.5F,
                                 .width = 3, .spacing = 3};
    const BodyPlan gas = {5000,          0.01F,      0.01F,          .bounce = 1,
                          .speed = 0.5F, .width = 3, .spacing = 1.7F};
    const BodyPlan mixed = {5000,          0.005F,     0.05F,          .bounce = 1,
                            .speed = 0.2F, .width = 6, .spacing = 1.2F};
    const BodyPlan pile = {5000,          0.014F,     0.016F,          .bounce = 0.5F,
                           .speed = 0.3F, .width = 3, .spacing = 1.05F};

    printf("collide_gas_60_us %.1f\n", 1000 * collide(short_list, 0, 600).milliseconds);
    report_collisions("gas", gas, 0, 20);
    report_collisions("mixed_gas", mixed, 0, 20);
    report_collisions("pile", pile, 1, 60);
    report_burst("still_burst", 0);
    report_burst("moving_burst", 1);
    printf("collide_pile_at_rest_overlap_percent %.2f\n", 100 * collide(pile, 1, 400).error);
}

/* A whole frame of a built-in scene at 120x40, on average over its first seconds. */
static double frame_milliseconds(const char *name, const char *amount)
{
    const View view = {120, 40, 0.5F, GLYPHS_AUTO, REPERTOIRE_UNICODE, .depth = DEPTH_256};
    const size_t frames = 120;
    const char *text = scene_builtin_text(name);
    Error error;
    Scene *scene = scene_parse(name, text, strlen(text), &error);
    Scene *changed = scene ? scene_with_value(scene, "scene.amount", amount, &error) : NULL;
    Player *player = changed ? player_open(changed, &view, 1, &error) : NULL;

    scene_free(scene);
    if (!player)
        score_abandon(name, error.message);
    player_advance(player, 0);

    const double start = score_cpu_milliseconds();

    for (size_t frame = 0; frame < frames; frame++) {
        player_advance(player, 1.0 / 30);
        player_draw(player);
        player_cells(player);
    }

    const double milliseconds = (score_cpu_milliseconds() - start) / (double)frames;

    player_close(player);
    return milliseconds;
}

static void report_scene(const char *name)
{
    double whole = INFINITY, tenfold = INFINITY;

    for (size_t run = 0; run < RUNS_OF_SCENE; run++) {
        whole = fmin(whole, frame_milliseconds(name, "1"));
        tenfold = fmin(tenfold, frame_milliseconds(name, "10"));
    }
    printf("%s_frame_ms %.2f\n", name, whole);
    printf("%s_tenfold_ratio %.1f\n", name, tenfold / whole);
}

/* Frees the stars. */
static Measured pull(Star *stars, size_t count, float core)
{
    const size_t stars_compared = 1000;
    const size_t steps = STEPS_PER_RUN;
    BarnesHut *barnes_hut = barnes_hut_create(count);
    Measured measured = {.milliseconds = INFINITY};

    for (size_t run = 0; run < RUNS; run++) {
        const double start = score_cpu_milliseconds();

        for (size_t step = 0; step < steps; step++)
            barnes_hut_pull(barnes_hut, stars, count, core, &(Cancel){0});
        measured.milliseconds =
            fmin(measured.milliseconds, (score_cpu_milliseconds() - start) / (double)steps);
    }
    measured.error = stars_pull_error(stars, count, core, count / stars_compared);
    barnes_hut_free(barnes_hut);
    free(stars);
    return measured;
}

static void report_pulls(const char *name, Star *(*make)(size_t count), size_t count, float core)
{
    const Measured measured = pull(make(count), count, core);
    const Measured larger_measured = pull(make(10 * count), 10 * count, core);

    printf("mutual_%s_%zu_ms %.2f\n", name, count, measured.milliseconds);
    printf("mutual_%s_%zu_error_percent %.2f\n", name, count, 100 * measured.error);
    printf("mutual_%s_%zu_tenfold_ratio %.1f\n", name, count,
           larger_measured.milliseconds / measured.milliseconds);
}

int main(void)
{
    const float scene_core = 0.05F;
    const float small_core = 0.005F;

    bench_collisions();
    report_scene("hourglass");
    report_pulls("galaxies", random_galaxies, 2500, scene_core);
    report_pulls("galaxies", random_galaxies, 20000, scene_core);
    report_pulls("small_core", random_galaxies, 2000, small_core);
    report_pulls("small_core", random_galaxies, 20000, small_core);
    report_pulls("field", random_star_field, 2000, small_core);
    report_pulls("field", random_star_field, 20000, small_core);
    return 0;
}
