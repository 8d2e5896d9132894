/* Flocks, against closed forms and the statistics of random headings. */
#include "support/sim_fixture.h"
#include "support/suite.h"

#include <fenv.h>

#define FLOCK "[force flock]\n type = flock\n"
#define BIRDS "[emitter bird]\n burst = 1000\n area = 100%%\n speed = 0.5\n walls = wrap\n"
#define PAIR "[emitter a]\n burst = 1\n %s\n[emitter b]\n burst = 1\n %s\n"

/* The length of the mean heading: 1 if all fly one way. */
static double order_parameter(const Pool *pool)
{
    double x = 0, y = 0;

    for (size_t i = 0; i < pool->count; i++) {
        const double speed = hypotf(pool->vx[i], pool->vy[i]);

        x += pool->vx[i] / speed;
        y += pool->vy[i] / speed;
    }
    return hypot(x, y) / (double)pool->count;
}

static double mean_speed(const Pool *pool)
{
    double sum = 0;

    for (size_t i = 0; i < pool->count; i++)
        sum += hypotf(pool->vx[i], pool->vy[i]);
    return sum / (double)pool->count;
}

static float gap(World *world)
{
    return sim_first(world, "b").at.x - sim_first(world, "a").at.x;
}

/* Of n random headings, the order parameter passes 3 / sqrt(n) once in e^9 times. */
START_TEST(alignment_turns_random_headings_into_one)
{
    World *world = sim_start(BIRDS FLOCK "reach = 0.3\n cohesion = 0\n alignment = %d\n", _i);
    const Pool *birds = sim_pool(world, "bird");
    const double by_chance = 3 / sqrt(1000);

    ck_assert_double_lt(order_parameter(birds), by_chance);
    sim_run(world, 40);
    if (_i == 0)
        ck_assert_double_lt(order_parameter(birds), by_chance);
    else
        ck_assert_double_gt(order_parameter(birds), 0.95);
}

/* Spread evenly, the flock has no edge, so only its speed is corrected. */
START_TEST(a_flock_flies_at_its_cruising_speed)
{
    World *world = sim_start(BIRDS FLOCK "reach = 0.3\n cohesion = 0.3\n cruise = 0.8\n");

    sim_run(world, 10);
    ck_assert_double_eq_tol(mean_speed(sim_pool(world, "bird")), 0.8, 0.04);
}

START_TEST(cohesion_does_not_hold_a_small_slow_flock_still)
{
    World *world = sim_start("[emitter bird]\n burst = 8\n area = 0.05\n" FLOCK
                             "reach = 0.3\n cruise = 0.1\n separation = 0.1\n");

    sim_run(world, 10);
    ck_assert_double_eq_tol(mean_speed(sim_pool(world, "bird")), 0.1, 0.035);
}

START_TEST(a_lone_birds_speed_nears_the_cruise_exponentially)
{
    const double start = _i;
    World *world =
        sim_start("[emitter a]\n burst = 1\n speed = %g\n" FLOCK "cruise = 0.6\n", start);

    for (int quarter = 1; quarter <= 8; quarter++) {
        sim_run(world, 0.25);
        ck_assert_double_eq_tol(mean_speed(sim_pool(world, "a")),
                                0.6 + (start - 0.6) * exp(-quarter), 0.02);
    }
}

START_TEST(two_that_align_meet_at_their_mean_velocity)
{
    World *world = sim_start(PAIR FLOCK "reach = 2\n cruise = 0\n cohesion = 0\n separation = 0\n",
                             "velocity = 1, 0", "velocity = 0, 0.5\n at = 0.1, 0");

    sim_run(world, 3);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, 0.5, 0.25, 1e-3);
    SIM_ASSERT_NEAR(sim_first(world, "b").velocity, 0.5, 0.25, 1e-3);
}

/* The push falls from 1 to 0 over half the reach. From a quarter, its work is reach / 16. */
START_TEST(separation_turns_its_potential_into_speed)
{
    World *world = sim_start(PAIR FLOCK "reach = 2\n cruise = 0\n cohesion = 0\n alignment = 0\n",
                             "at = -0.25, 0", "at = 0.25, 0");

    sim_run(world, 3);
    SIM_ASSERT_NEAR(sim_first(world, "b").velocity, sqrt(2.0 / 16), 0, 0.005);
}

START_TEST(cohesion_draws_together_only_those_within_reach)
{
    World *world = sim_start(PAIR FLOCK "reach = %g\n cruise = 0\n separation = 0\n", "at = 0, 0",
                             "at = 0.3, 0", _i ? 0.35 : 0.29);

    sim_run(world, 10);
    ck_assert_double_eq_tol(gap(world), _i ? 0 : 0.3, 1e-3);
}

START_TEST(a_bird_follows_the_one_ahead_and_ignores_the_one_behind)
{
    World *world = sim_start(PAIR FLOCK "reach = 1\n separation = 0\n cohesion = 0\n",
                             "velocity = 0.5, 0", "velocity = 0.3, 0.4\n at = 0.18, 0.24");

    sim_run(world, 0.1);
    SIM_ASSERT_NEAR(sim_first(world, "b").velocity, 0.3, 0.4, 1e-3);
    ck_assert_float_gt(sim_first(world, "a").velocity.y, 0.08F);
}

/* Each pair is 0.1 apart along one axis or both, if the walls wrap. */
static const struct {
    const char *a, *b;
    Vec2 offset;
} seams[] = {
    {"at = 1.45, 0", "at = -1.45, 0", {0.1F, 0}},
    {"at = 0, 0.95", "at = 0, -0.95", {0, 0.1F}},
    {"at = 1.45, 0.95", "at = -1.45, -0.95", {0.1F, 0.1F}},
};

static Vec2 first_kick(const char *a, const char *b, const char *walls)
{
    World *world = sim_start("[emitter a]\n burst = 1\n %s\n walls = %s\n"
                             "[emitter b]\n burst = 1\n %s\n walls = %s\n" FLOCK
                             "reach = 0.2\n cruise = 0\n cohesion = 20\n",
                             a, walls, b, walls);

    world_step(world);
    return sim_first(world, "a").velocity;
}

START_TEST(neighbours_are_felt_through_a_wall_only_if_it_wraps)
{
    const Vec2 offset = seams[_i].offset;
    const char *const beside[] = {"at = 0.1, 0", "at = 0, 0.1", "at = 0.1, 0.1"};
    const Vec2 in_the_open = first_kick("at = 0, 0", beside[_i], "wrap");

    ck_assert_float_gt(in_the_open.x * offset.x + in_the_open.y * offset.y, 0.01F);
    SIM_ASSERT_NEAR(first_kick(seams[_i].a, seams[_i].b, "wrap"), in_the_open.x, in_the_open.y,
                    1e-3);
    SIM_ASSERT_NEAR(first_kick(seams[_i].a, seams[_i].b, "bounce"), 0, 0, 1e-3);
}

START_TEST(a_burst_at_rest_on_one_point_spreads_and_takes_flight)
{
    World *world = sim_start("[emitter bird]\n burst = 2000\n" FLOCK);
    const Pool *birds = sim_pool(world, "bird");
    size_t near_the_first = 0;

    sim_run(world, 3);
    for (size_t i = 0; i < birds->count; i++)
        near_the_first += hypotf(birds->x[i] - birds->x[0], birds->y[i] - birds->y[0]) < 0.05;
    ck_assert_uint_lt(near_the_first, 100);
    ck_assert_double_eq_tol(mean_speed(birds), 0.5, 0.15);
}

START_TEST(those_left_out_are_neither_steered_nor_followed)
{
    World *world = sim_start(PAIR FLOCK "reach = 1\n only = a\n", "velocity = 0.5, 0",
                             "velocity = 0, 0.1\n at = 0.2, 0");

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, 0.5, 0, 1e-5);
    SIM_ASSERT_NEAR(sim_first(world, "b").velocity, 0, 0.1, 1e-6);
}

/* Each bit of the index picks one end of some keys' ranges. */
START_TEST(no_extreme_of_the_keys_makes_a_nan_or_an_infinity)
{
    const int weight = _i & 1 ? 100 : 0;
    World *world = sim_start(
        "[emitter a]\n burst = 100\n mass = 0.0001 or 1000000\n speed = 0 or 1000\n walls = %s\n"
        "[force f]\n type = %s\n separation = %d\n alignment = %d\n cohesion = %d\n reach = %g\n"
        "core = %g\n cruise = %d\n strength = %s\n gust = 100\n frequency = 30\n",
        _i & 2 ? "wrap" : "none", _i & 4 ? "flock" : "affinity", weight, weight, weight,
        _i & 8 ? 10 : 0.005, _i & 16 ? 10 : 0.001, _i & 16 ? 1000 : 0,
        _i & 32 ? "-10000 or 10000" : "0");
    const Pool *pool = sim_pool(world, "a");

    feclearexcept(FE_ALL_EXCEPT);
    sim_run(world, 1);
    ck_assert(!fetestexcept(FE_INVALID));
    for (size_t i = 0; i < pool->count; i++)
        ck_assert(isfinite(pool->x[i] + pool->y[i] + pool->vx[i] + pool->vy[i]));
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, alignment_turns_random_headings_into_one, 0, 2);
    tcase_add_test(tests, a_flock_flies_at_its_cruising_speed);
    tcase_add_test(tests, cohesion_does_not_hold_a_small_slow_flock_still);
    tcase_add_loop_test(tests, a_lone_birds_speed_nears_the_cruise_exponentially, 0, 3);
    tcase_add_test(tests, two_that_align_meet_at_their_mean_velocity);
    tcase_add_test(tests, separation_turns_its_potential_into_speed);
    tcase_add_loop_test(tests, cohesion_draws_together_only_those_within_reach, 0, 2);
    tcase_add_test(tests, a_bird_follows_the_one_ahead_and_ignores_the_one_behind);
    tcase_add_loop_test(tests, neighbours_are_felt_through_a_wall_only_if_it_wraps, 0,
                        COUNT_OF(seams));
    tcase_add_test(tests, a_burst_at_rest_on_one_point_spreads_and_takes_flight);
    tcase_add_test(tests, those_left_out_are_neither_steered_nor_followed);
    tcase_add_loop_test(tests, no_extreme_of_the_keys_makes_a_nan_or_an_infinity, 0, 64);
}
