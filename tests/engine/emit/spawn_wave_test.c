/* Spawns along a travelling wave. */
#include "emit/emit.h"
#include "sim/parts.h"

#include "support/sim_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { POINTS = 400, SIXTY_DAYS = 60 * 24 * 3600 };

static const double tau = 6.283185307179586;

/* Evenly spaced points, in order. */
static World *start_line(const char *area, const char *keys)
{
    return sim_start("[emitter a]\n emit_from = line\n area = %s\n pattern = even\n burst = %d\n"
                     "%s\n",
                     area, POINTS, keys);
}

static const Pool *line_at(World *world, double seconds)
{
    Pool *pool = sim_pool(world, "a");

    world_set_steps(world, (uint64_t)llround(seconds * TICKS_PER_SECOND));
    part_reset(world, &world->emitters[0].part);
    emit_due(world, &world->emitters[0], 0);
    emit_end_step(&world->emitters[0]);
    ck_assert_uint_eq(pool->count, POINTS);
    return pool;
}

static const double moments[] = {0, 0.75, 3.2, SIXTY_DAYS + 0.75};

START_TEST(spawns_lie_on_a_sine_that_travels_right)
{
    World *world = start_line("3, 0", "wave = 0, 0.3\n wavelength = 2\n wave_speed = 0.5");
    const Pool *pool = line_at(world, moments[_i]);

    for (size_t i = 0; i < pool->count; i++)
        ck_assert_double_eq_tol(pool->y[i], 0.3 * sin(tau * (pool->x[i] - 0.5 * moments[_i]) / 2),
                                0.001);
}

START_TEST(a_wave_climbs_a_tall_area)
{
    World *world = start_line("0, 2", "wave = 0.1, 0\n wavelength = 0.5\n wave_speed = 0.25");
    const Pool *pool = line_at(world, moments[_i]);

    for (size_t i = 0; i < pool->count; i++)
        ck_assert_double_eq_tol(pool->x[i],
                                0.1 * cos(tau * (pool->y[i] - 0.25 * moments[_i]) / 0.5), 0.001);
}

START_TEST(each_spawn_of_a_stream_meets_the_wave_at_its_own_moment)
{
    World *world = sim_start("[emitter a]\n rate = 600\n life = 9\n velocity = 1, 0\n"
                             "wave = 0, 1\n wave_speed = 2\n");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 1);
    /* A particle that has travelled x was spawned at 1 - x seconds. */
    for (size_t i = 0; i < pool->count; i++)
        ck_assert_double_eq_tol(pool->y[i], sin(tau * -2 * (1 - pool->x[i])), 0.01);
}

/* x + a cos(2 pi x / wavelength) turns back only where a is over wavelength / 2 pi, or 0.159. */
START_TEST(a_line_folds_once_it_swings_further_than_a_radian_of_the_wave)
{
    World *world = start_line("3, 0", _i ? "wave = 0.17, 0" : "wave = 0.14, 0");
    const Pool *pool = line_at(world, 1);
    bool folds = false;

    for (size_t i = 1; i < pool->count; i++)
        folds |= pool->x[i] < pool->x[i - 1];
    ck_assert_int_eq(folds, _i);
}

/* The pure wave's period is 5 seconds. */
START_TEST(a_noisy_wave_keeps_its_bounds_and_does_not_come_around_again)
{
    World *world = start_line("3, 0", "wave = 0, 0.5\n wave_noise = 0.7");
    float first[POINTS];

    memcpy(first, line_at(world, 0)->y, sizeof first);
    for (int period = 1; period <= 20; period++) {
        const Pool *pool = line_at(world, 5 * period);
        float change = 0;

        for (size_t i = 0; i < POINTS; i++) {
            ck_assert_float_le(fabsf(pool->y[i]), 0.5F);
            change = at_least(change, fabsf(pool->y[i] - first[i]));
        }
        ck_assert_float_gt(change, 0.05F);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, spawns_lie_on_a_sine_that_travels_right, 0, COUNT_OF(moments));
    tcase_add_loop_test(tests, a_wave_climbs_a_tall_area, 0, COUNT_OF(moments));
    tcase_add_test(tests, each_spawn_of_a_stream_meets_the_wave_at_its_own_moment);
    tcase_add_loop_test(tests, a_line_folds_once_it_swings_further_than_a_radian_of_the_wave, 0, 2);
    tcase_add_test(tests, a_noisy_wave_keeps_its_bounds_and_does_not_come_around_again);
}
