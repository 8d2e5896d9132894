/* Particles against obstacles. Each law is tested for a dot, a disc and a disc that collides. */
#include "support/sim_fixture.h"
#include "support/suite.h"

#include <stdio.h>

static const struct {
    const char *keys;
    float radius;
} kinds[] = {
    {"shape = dot", 0},
    {"shape = disc\n radius = 0.02", 0.02F},
    {"shape = disc\n radius = 0.02\n collide = yes", 0.02F},
};

/* A dot keeps this far from a surface. */
static const double near = 0.003;

START_TEST(a_particle_comes_to_rest_on_a_ledge)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0.2, 0.5\n %s\n on_hit = mark\n"
                             "[emitter mark]\n pinned = yes\n [force fall]\n strength = 3\n"
                             "[obstacle ledge]\n at = 0, -0.3\n area = 1, 0.1\n",
                             kinds[_i].keys);

    sim_run(world, 5);

    const size_t hits = sim_count(world, "mark");

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0.2, -0.25 + kinds[_i].radius, near);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, 0, 0, 1e-4);
    ck_assert_uint_gt(hits, 2);
    ck_assert_uint_eq(sim_count(world, "mark"), hits);
}

START_TEST(the_angle_of_reflection_is_that_of_incidence)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = -1, 0\n velocity = 2, 0\n %s\n"
                             "bounce = 1\n [obstacle mirror]\n area = 1, 0.1\n angle = 30\n",
                             kinds[_i].keys);

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, 1, sqrt(3), 1e-4);
}

START_TEST(a_bounce_reaches_the_square_of_its_restitution)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0, %g\n bounce = 0.8\n %s\n"
                             "[force fall]\n strength = 2\n [obstacle ball]\n shape = disc\n"
                             "at = 0, -0.5\n area = 1\n",
                             1 + kinds[_i].radius, kinds[_i].keys);
    float highest = 0;

    sim_run(world, 1.1);
    for (int step = 0; step < 80; step++) {
        world_step(world);
        highest = at_least(highest, sim_first(world, "a").at.y - kinds[_i].radius);
    }
    ck_assert_double_eq_tol(highest, 0.64, 0.01);
}

/* Down a slope of 30 degrees, under a gravity of 1, from one second to two. */
static double speed_gained_on_a_slope(int kind, double coefficient)
{
    World *world =
        sim_start("[emitter a]\n burst = 1\n at = 0, %g\n bounce = 0\n %s\n"
                  "static_friction = %g\n [force fall]\n"
                  "[obstacle slope]\n area = 9, 0\n angle = -30\n",
                  (kinds[kind].radius + near) * 2 / sqrt(3), kinds[kind].keys, coefficient);

    sim_run(world, 1);

    const Particle before = sim_first(world, "a");

    sim_run(world, 1);

    const Particle after = sim_first(world, "a");
    const double from = vec2_length(before.velocity);
    const double to = vec2_length(after.velocity);

    ck_assert_double_eq_tol(vec2_length(vec2_subtract(after.at, before.at)), (from + to) / 2,
                            1e-4 + 0.01 * to);
    return to - from;
}

START_TEST(a_particle_slides_down_a_slope_by_coulombs_law)
{
    ck_assert_double_eq_tol(speed_gained_on_a_slope(_i, 0), 0.5, 0.005);
    ck_assert_double_eq_tol(speed_gained_on_a_slope(_i, 0.3), 0.5 - 0.3 * sqrt(3) / 2, 0.005);
    ck_assert_double_eq_tol(speed_gained_on_a_slope(_i, 0.6), 0, 1e-4); /* tan 30 is 0.577 */
}

START_TEST(a_moving_obstacle_sends_a_particle_off_at_twice_its_speed)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = %g, 0\n bounce = 1\n %s\n"
                             "[obstacle bat]\n area = 0.02, 1\n orbit = 2, 0\n period = 4\n",
                             -0.01 - kinds[_i].radius, kinds[_i].keys);

    sim_run(world, 1.5);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, -2 * TAU / 4, 0, 0.01);
}

static const char *const enclosures[] = {
    "",
    "spin = 400",
    "orbit = 1, 0.6\n period = 0.4\n sway = 50",
};

/* A diamond with sharp corners, of four lines. */
START_TEST(nothing_gets_out_through_a_thin_wall_at_speed_10)
{
    const size_t kind = (size_t)_i % COUNT_OF(kinds);
    const char *const motion = enclosures[(size_t)_i / COUNT_OF(kinds)];
    World *world = sim_start("[emitter a]\n burst = 150\n area = 0.3\n at = %s, 0\n speed = 10\n"
                             "bounce = 1\n %s\n [force fall]\n [obstacle cage]\n thickness = 0.02\n"
                             "points = 0, 0.4 then 1.2, 0\n mirror = x, y\n %s\n",
                             *motion == 'o' ? "0.5" : "0", kinds[kind].keys, motion);
    const Pool *pool = sim_pool(world, "a");

    for (int step = 0; step < 180; step++) {
        world_step(world);
        for (size_t i = 0; i < pool->count; i++) {
            const Vec2 own =
                transform_point_back(world->obstacles[0].after, (Vec2){pool->x[i], pool->y[i]});

            if (!(fabsf(own.x) / 1.2F + fabsf(own.y) / 0.4F < 1))
                ck_abort_msg("one is at %g, %g in step %d", own.x, own.y, step);
        }
    }
}

START_TEST(nothing_gets_through_a_wedge_of_two_obstacles)
{
    World *world =
        sim_start("[emitter a]\n burst = 200\n at = 0, 0.7\n area = 0.2, 0.5\n"
                  "velocity = 0, -10\n bounce = 0.1\n %s\n [force fall]\n strength = 10\n"
                  "[obstacle left]\n area = 4, 0.02\n angle = 105\n"
                  "[obstacle right]\n area = 4, 0.02\n angle = 75\n",
                  kinds[_i].keys);
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 3);
    for (size_t i = 0; i < pool->count; i++)
        ck_assert_double_lt(fabsf(pool->x[i]), pool->y[i] * tanf(PI / 12));
}

START_TEST(a_particle_spawned_inside_is_pushed_out_and_not_flung)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0.1, 0\n %s\n"
                             "[obstacle ball]\n shape = disc\n area = 0.6\n",
                             kinds[_i].keys);

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0.3 + kinds[_i].radius, 0, 0.01);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, 0, 0, 1e-4);
}

START_TEST(an_obstacle_can_kill_where_it_is_touched)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0, 1\n velocity = 0, -10\n %s\n"
                             "obstacles = kill\n on_wall = mark\n on_death = other\n"
                             "[emitter mark]\n pinned = yes\n [emitter other]\n"
                             "[obstacle ledge]\n area = 1, 0.02\n",
                             kinds[_i].keys);

    sim_run(world, 0.5);
    ck_assert_uint_eq(sim_count(world, "a") + sim_count(world, "other"), 0);
    SIM_ASSERT_NEAR(sim_first(world, "mark").at, 0, 0.01 + kinds[_i].radius, near);
}

static const struct {
    const char *emitter, *obstacle;
    bool stops;
} choices[] = {
    {"", "", true},
    {"", "only = a", true},
    {"", "only = b", false},
    {"obstacles = none", "", false},
    {"", "running = no", false},
    {"", "[action open]\n when = start\n stop = gate", false},
    {"", "[action shut]\n when = click\n start = gate", false},
    {"", "[action shut]\n when = start\n start = gate", true},
    {"", "points = 0.2, -1 then 0.2, 1 then 3, 1\n at = 1, 0", false},
    {"", "points = 1, -1 then 1, 1\n at = 1, 0\n mirror = x", true},
    {"", "area = 0.1\n rows = 2", false},
    {"", "area = 0.1\n rows = 3", true},
    {"", "area = 0.1\n rows = 3\n stagger = yes", false},
};

START_TEST(an_obstacle_stops_only_what_it_should_where_it_is)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = -1, 0\n velocity = 2, 0\n %s\n"
                             "[emitter b]\n [obstacle gate]\n %s\n",
                             choices[_i].emitter, choices[_i].obstacle);

    sim_run(world, 0.9);
    ck_assert_int_eq(sim_first(world, "a").velocity.x < 0, choices[_i].stops);
}

START_TEST(an_action_moves_and_turns_an_obstacle_in_its_own_time)
{
    World *world = sim_start("[obstacle door]\n ease = 2\n [action swing]\n when = click\n"
                             "move = door\n to = 1, 0.5\n turn = door\n turn_by = 180\n");

    world_act(world, WHEN_CLICK, false);
    sim_run(world, 1);
    SIM_ASSERT_NEAR(world->obstacles[0].after.at, 0.5, 0.25, 1e-4);
    SIM_ASSERT_NEAR(world->obstacles[0].after.heading, 0, 1, 1e-4);

    /* A second move replaces the first without a jump. */
    world_act(world, WHEN_CLICK, false);
    world_step(world);
    SIM_ASSERT_NEAR(world->obstacles[0].after.at, 0.5, 0.25, 0.01);
    SIM_ASSERT_NEAR(world->obstacles[0].after.heading, 0, 1, 0.01);
    sim_run(world, 2.1);
    SIM_ASSERT_NEAR(world->obstacles[0].after.at, 1, 0.5, 1e-6);
    SIM_ASSERT_NEAR(world->obstacles[0].after.heading, 1, 0, 1e-6);
}

/* Each grain is put on top of the heap, gently. Returns the heap's slope, in degrees, as that of
 * the triangle whose centre of mass is as high and whose spread is as wide. */
static double slope_of_heap(double coefficient)
{
    World *world = sim_start("[emitter sand]\n rate = 50\n duration = 8\n at = 0, -0.55\n"
                             "area = 0.08, 0\n velocity = 0, -0.5\n radius = 0.008..0.012\n"
                             "collide = yes\n bounce = 0\n walls = bounce\n static_friction = %g\n"
                             "[force fall]\n",
                             coefficient);
    const Pool *pool = sim_pool(world, "sand");
    double height = 0, squares = 0;

    sim_run(world, 12);
    for (size_t i = 0; i < pool->count; i++) {
        height += 3 * (pool->y[i] + 1) / (double)pool->count;
        squares += 6 * pool->x[i] * pool->x[i] / (double)pool->count;
        if (coefficient > 0)
            ck_assert_double_lt(hypotf(pool->vx[i], pool->vy[i]), 0.01);
    }
    return atan(height / sqrt(squares)) * 180 / PI;
}

/* Dry sand stands at 30 to 35 degrees, and a coefficient of 0.6 is 31. */
START_TEST(a_heap_of_rough_grains_keeps_a_slope_and_one_of_smooth_ones_does_not)
{
    ck_assert_double_eq_tol(slope_of_heap(0.6), 32, 8);
    ck_assert_double_lt(slope_of_heap(0), 5);
}

/* The pegs are so wide that each gap leads to the top of a peg below. On the way there, a dot is
 * spawned anew a little to one side or the other. */
START_TEST(six_rows_of_pegs_spread_dots_by_the_binomial_law)
{
    enum { DOTS = 3200, BINS = 7 };
    static const double ways[BINS] = {1, 6, 15, 20, 15, 6, 1};
    const double chi_squared_at_one_in_a_thousand = 22.46; /* for 6 degrees of freedom */
    char rows[2048];

    for (int row = 0, length = 0; row < BINS - 1; row++)
        length += snprintf(rows + length, sizeof rows - (size_t)length,
                           "[emitter row%d]\n area = 0.1, 0\n drag = 30\n bounce = 0\n"
                           "floor_at = %g\n floor = kill\n on_wall = row%d\n",
                           row, 0.6 - 0.3 * row, row + 1);

    World *world = sim_start("[emitter top]\n burst = %d\n at = 0, 0.9\n life = 0\n"
                             "on_death = row0\n %s [emitter row6]\n pinned = yes\n"
                             "[force fall]\n strength = 40\n [obstacle pegs]\n shape = disc\n"
                             "area = 0.192\n columns = 11\n rows = 6\n spacing = 0.2, 0.3\n"
                             "stagger = yes\n",
                             DOTS, rows);
    const Pool *marks = sim_pool(world, "row6");
    double counts[BINS] = {0}, chi_squared = 0;

    sim_run(world, 7);
    ck_assert_uint_eq(marks->count, DOTS);
    for (size_t i = 0; i < marks->count; i++)
        counts[lroundf(clamp(marks->x[i] / 0.2F + 3, 0, BINS - 1))]++;
    for (size_t i = 0; i < BINS; i++)
        chi_squared += pow(counts[i] - DOTS * ways[i] / 64, 2) / (DOTS * ways[i] / 64);
    ck_assert_double_lt(chi_squared, chi_squared_at_one_in_a_thousand);
}

static const struct {
    const char *keys;
    size_t by_wall, by_age;
} deaths[] = {
    {"life = 2\n floor = kill\n on_wall = wall", 1, 0},
    {"life = 2\n walls = kill\n direction = left\n speed = 9\n on_wall = wall", 1, 0},
    {"life = 0.2\n floor = kill\n on_wall = wall", 0, 1},
    {"life = 1.5\n floor = bounce\n on_wall = wall", 0, 1},
    {"life = 2\n floor = kill\n on_wall = nothing", 0, 0},
    {"life = 2\n floor = kill", 0, 1},
};

START_TEST(a_death_at_a_wall_is_told_from_one_of_old_age)
{
    World *world = sim_start("[emitter a]\n burst = 1\n velocity = 0, -1\n on_death = age\n %s\n"
                             "[emitter wall]\n pinned = yes\n [emitter age]\n pinned = yes\n",
                             deaths[_i].keys);

    sim_run(world, 3);
    ck_assert_uint_eq(sim_count(world, "wall"), deaths[_i].by_wall);
    ck_assert_uint_eq(sim_count(world, "age"), deaths[_i].by_age);
}

void add_tests(TCase *tests)
{
    const TTest *const laws[] = {
        a_particle_comes_to_rest_on_a_ledge,
        the_angle_of_reflection_is_that_of_incidence,
        a_bounce_reaches_the_square_of_its_restitution,
        a_particle_slides_down_a_slope_by_coulombs_law,
        a_moving_obstacle_sends_a_particle_off_at_twice_its_speed,
        nothing_gets_through_a_wedge_of_two_obstacles,
        a_particle_spawned_inside_is_pushed_out_and_not_flung,
        an_obstacle_can_kill_where_it_is_touched,
    };

    for (size_t i = 0; i < COUNT_OF(laws); i++)
        tcase_add_loop_test(tests, laws[i], 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, nothing_gets_out_through_a_thin_wall_at_speed_10, 0,
                        COUNT_OF(kinds) * COUNT_OF(enclosures));
    tcase_add_loop_test(tests, an_obstacle_stops_only_what_it_should_where_it_is, 0,
                        COUNT_OF(choices));
    tcase_add_loop_test(tests, a_death_at_a_wall_is_told_from_one_of_old_age, 0, COUNT_OF(deaths));
    tcase_add_test(tests, six_rows_of_pegs_spread_dots_by_the_binomial_law);
    tcase_add_test(tests, an_action_moves_and_turns_an_obstacle_in_its_own_time);
    tcase_add_test(tests, a_heap_of_rough_grains_keeps_a_slope_and_one_of_smooth_ones_does_not);
}
