/* Liquids against hydrostatics, waves and Archimedes. At a reach of 0.08, drops rest in a honeycomb
 * 0.04 apart, so 1000 of them cover 1.386: a depth of 0.462 in a tank 3 wide. */
#include "support/sim_fixture.h"
#include "support/suite.h"

#include <fenv.h>

#define LIQUID "[force liquid]\n type = liquid\n reach = 0.08\n"
#define GRAVITY "[force gravity]\n strength = 1\n"
#define WATER "[emitter water]\n walls = bounce\n"
#define TANK WATER "burst = 1000\n at = 0, -0.77\n area = 3, 0.46\n"
#define DAM WATER "burst = 1000\n at = -1, -0.3\n area = 1, 1.4\n"
#define BALL "[emitter ball]\n burst = 1\n collide = yes\n walls = bounce\n bounce = 0\n"
#define ONE_DROP "[emitter water]\n burst = 1\n"

static const double drop_area = 0.04 * 0.04 * 0.8660254;
static const double tank_depth = 1000 * drop_area / 3;

typedef struct {
    size_t count;
    double x, y, vx, vy; /* means */
    double rms_speed, top_speed;
    double spread_x, spread_y; /* standard deviations */
    double foam;               /* the mean, 0 to 1 */
} Summary;

/* Of the drops from `left` to `right`. */
static Summary summary_between(World *world, const char *name, double left, double right)
{
    const Pool *pool = sim_pool(world, name);
    Summary sum = {0};

    for (size_t i = 0; i < pool->count; i++) {
        const double speed = hypotf(pool->vx[i], pool->vy[i]);

        if (pool->x[i] < left || pool->x[i] > right)
            continue;
        sum.count++;
        sum.x += pool->x[i];
        sum.y += pool->y[i];
        sum.vx += pool->vx[i];
        sum.vy += pool->vy[i];
        sum.rms_speed += speed * speed;
        sum.top_speed = fmax(sum.top_speed, speed);
        sum.spread_x += pool->x[i] * pool->x[i];
        sum.spread_y += pool->y[i] * pool->y[i];
        sum.foam += pool->traits[i].foam / 255.0;
    }

    const double n = (double)larger(sum.count, 1);

    return (Summary){sum.count,
                     sum.x / n,
                     sum.y / n,
                     sum.vx / n,
                     sum.vy / n,
                     sqrt(sum.rms_speed / n),
                     sum.top_speed,
                     sqrt(fabs(sum.spread_x / n - sum.x * sum.x / n / n)),
                     sqrt(fabs(sum.spread_y / n - sum.y * sum.y / n / n)),
                     sum.foam / n};
}

static Summary summary(World *world, const char *name)
{
    return summary_between(world, name, -INFINITY, INFINITY);
}

/* The depth of still liquid on the floor: twice the height of its centre of mass. */
static double depth_between(World *world, double left, double right)
{
    return 2 * (summary_between(world, "water", left, right).y + 1);
}

START_TEST(a_dam_break_comes_to_rest_level_at_its_area_over_the_width)
{
    World *world = sim_start(DAM LIQUID GRAVITY);

    sim_run(world, 30);
    for (int strip = 0; strip < 6; strip++)
        ck_assert_double_eq_tol(depth_between(world, strip * 0.5 - 1.5, strip * 0.5 - 1),
                                tank_depth, 0.06 * tank_depth);

    /* A fifth of a column in a second. */
    ck_assert_double_lt(summary(world, "water").rms_speed, 0.005);
    ck_assert_double_lt(summary(world, "water").top_speed, 0.03);
}

START_TEST(a_dam_break_foams_and_then_clears)
{
    World *world = sim_start(DAM LIQUID GRAVITY);

    sim_run(world, 2);
    ck_assert_double_gt(summary(world, "water").foam, 0.02);
    sim_run(world, 12);
    ck_assert_double_eq(summary(world, "water").foam, 0);
}

START_TEST(the_surface_lies_square_to_gravity)
{
    World *world =
        sim_start(TANK LIQUID GRAVITY "[force tilt]\n direction = right\n strength = 0.2\n");

    sim_run(world, 25);
    ck_assert_double_eq_tol((depth_between(world, 0.8, 1.2) - depth_between(world, -1.2, -0.8)) / 2,
                            0.2, 0.02);
}

/* The longest wave in a tank has k = pi / width, and omega^2 = g k tanh(k depth). */
START_TEST(a_tank_sloshes_with_the_period_of_a_gravity_wave)
{
    World *world =
        sim_start(TANK LIQUID "viscosity = 0\n" GRAVITY
                              "[force tilt]\n direction = right\n strength = 0.1\n duration = 2\n");
    const double k = M_PI / 3;
    double crossings[3];

    sim_run(world, 2);
    for (size_t i = 0; i < COUNT_OF(crossings); i++) {
        while (summary(world, "water").x * (i % 2 ? -1 : 1) > 0 && world_seconds(world) < 30)
            world_step(world);
        crossings[i] = world_seconds(world);
    }
    ck_assert_double_eq_tol(crossings[2] - crossings[0], 2 * M_PI / sqrt(k * tanh(k * tank_depth)),
                            0.5);
}

/* The share of a disc that lies below a line `height` radii above its centre. */
static double share_below(double height)
{
    return 0.5 + (asin(height) + height * sqrt(1 - height * height)) / M_PI;
}

static const struct {
    const char *keys;
    double share;
} floating[] = {
    {"density = 0.05", 0.05},
    {"density = 0.3", 0.3},
    {"density = 0.7", 0.7},
    {"mass = 45.3", 0.5}, /* it has the area of 90.7 drops */
};

START_TEST(a_light_disc_displaces_its_own_weight)
{
    const double radius = 0.2;
    World *world =
        sim_start(TANK LIQUID "viscosity = 0.4\n" GRAVITY BALL "radius = %g\n at = 0, -0.3\n %s\n",
                  radius, floating[_i].keys);

    sim_run(world, 10);

    const Particle ball = sim_first(world, "ball");
    const double level =
        -1 + (ball.at.x > 0 ? depth_between(world, -1.5, -0.5) : depth_between(world, 0.5, 1.5));

    ck_assert_double_eq_tol(share_below((level - ball.at.y) / radius), floating[_i].share, 0.07);
    ck_assert_double_lt(vec2_length(ball.velocity), 0.02);
}

START_TEST(a_heavy_disc_sinks_and_raises_the_level_by_its_area)
{
    World *world = sim_start(TANK LIQUID GRAVITY);

    sim_run(world, 8);

    const double before = depth_between(world, -1.5, 1.5);

    world = sim_start(TANK LIQUID GRAVITY BALL "radius = 0.2\n at = 0, -0.3\n density = 1.5\n");
    sim_run(world, 15);

    const Vec2 ball = sim_first(world, "ball").at;
    const double after =
        (depth_between(world, -1.5, ball.x - 0.3) + depth_between(world, ball.x + 0.3, 1.5)) / 2;

    ck_assert_double_eq_tol(ball.y, -0.8, 0.04);
    ck_assert_double_eq_tol(after - before, M_PI * 0.2 * 0.2 / 3, 0.015);
}

START_TEST(a_disc_that_strikes_a_blob_shares_its_momentum)
{
    World *world = sim_start(
        "[emitter water]\n burst = 200\n emit_from = disc\n area = 0.6\n" LIQUID
        "viscosity = 0\n" BALL "radius = 0.15\n at = -0.7, 0\n velocity = 1, 0\n mass = 100\n");

    sim_run(world, 1.2);

    const double taken = 200 * summary(world, "water").vx;

    ck_assert_double_gt(taken, 20);
    ck_assert_double_eq_tol(taken + 100 * sim_first(world, "ball").velocity.x, 100, 0.1);
}

START_TEST(a_heavy_liquid_sinks_through_a_light_one)
{
    World *world = sim_start(WATER "burst = 500\n at = 0, -0.65\n area = 3, 0.23\n density = 3\n"
                                   "[emitter oil]\n walls = bounce\n burst = 500\n at = 0, -0.88\n"
                                   "area = 3, 0.23\n density = 1\n" LIQUID GRAVITY);

    sim_run(world, 12);
    ck_assert_double_eq_tol(summary(world, "water").y, -1 + tank_depth / 4, 0.04);
    ck_assert_double_eq_tol(summary(world, "oil").y, -1 + 3 * tank_depth / 4, 0.04);
}

START_TEST(tension_draws_a_strip_into_a_disc)
{
    World *world = sim_start("[emitter water]\n burst = 150\n area = 0.6, 0.2\n" LIQUID
                             "tension = 0.6\n viscosity = 0\n");

    sim_run(world, 10);

    const Summary blob = summary(world, "water");

    /* A disc's standard deviation is half its radius. */
    const double wanted = sqrt(150 * drop_area / M_PI) / 2;

    ck_assert_double_eq_tol(blob.spread_x, wanted, wanted / 5);
    ck_assert_double_eq_tol(blob.spread_y, wanted, wanted / 5);
}

static double spread_of_dam_break(const char *keys)
{
    World *world = sim_start(DAM LIQUID "%s\n" GRAVITY, keys);

    sim_run(world, 1.5);
    return summary(world, "water").x + 1;
}

START_TEST(syrup_spreads_far_slower_than_water)
{
    ck_assert_double_lt(spread_of_dam_break("viscosity = 1"),
                        spread_of_dam_break("viscosity = 0") / 3);
}

static double depth_at_pressure(double pressure)
{
    World *world =
        sim_start(TANK LIQUID "viscosity = 0.4\n tension = 0\n pressure = %g\n" GRAVITY, pressure);

    sim_run(world, 4);
    return depth_between(world, -1.5, 1.5);
}

START_TEST(a_liquid_with_little_pressure_is_squashed_by_its_weight)
{
    ck_assert_double_lt(depth_at_pressure(0.05), 0.85 * depth_at_pressure(1));
}

START_TEST(drops_spawned_at_one_point_swell_to_their_area_without_a_blast)
{
    World *world = sim_start(WATER "burst = 1000\n at = 0, -0.9\n" LIQUID GRAVITY);

    for (int step = 0; step < 15 * TICKS_PER_SECOND; step++) {
        world_step(world);
        ck_assert_double_lt(summary(world, "water").rms_speed, 1);
    }
    ck_assert_double_eq_tol(depth_between(world, -1.5, 1.5), tank_depth, 0.06 * tank_depth);
}

/* Falling from the surface to the floor would give a speed of 1. */
START_TEST(a_spring_under_water_fills_the_tank_without_spattering)
{
    World *world = sim_start(TANK "[emitter spring]\n walls = bounce\n at = 0, -0.7\n area = 0.3\n"
                                  "delay = 4\n rate = 60\n" LIQUID GRAVITY);

    sim_run(world, 4);
    for (int step = 0; step < 3 * TICKS_PER_SECOND; step++) {
        world_step(world);
        ck_assert_double_lt(summary(world, "water").top_speed, 0.7);
    }
}

START_TEST(a_lone_drop_falls_freely)
{
    World *world = sim_start(ONE_DROP "velocity = 0.5, 0\n" LIQUID GRAVITY);

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "water").at, 0.5, -0.5, 0.01);
}

START_TEST(the_levels_on_two_sides_of_a_wall_with_a_gap_become_equal)
{
    World *world = sim_start(DAM LIQUID GRAVITY "[obstacle wall]\n at = 0, 0.25\n area = 0.1, 2\n");

    sim_run(world, 30);
    ck_assert_double_eq_tol(depth_between(world, -1.5, -0.1), depth_between(world, 0.1, 1.5), 0.02);
}

START_TEST(liquid_rests_in_a_thin_cup_at_its_area_over_the_width)
{
    World *world = sim_start("[emitter water]\n burst = 400\n area = 0.9, 0.6\n" LIQUID GRAVITY
                             "[obstacle cup]\n thickness = 0.02\n mirror = x\n"
                             "points = 0, -0.51 then 0.51, -0.51 then 0.51, 0.9\n");

    sim_run(world, 15);
    ck_assert_double_eq_tol(2 * (summary(world, "water").y + 0.5), 400 * drop_area, 0.04);
    ck_assert_double_lt(summary(world, "water").top_speed, 0.04);
}

START_TEST(a_drop_slides_down_a_slope_at_nearly_g_sin_theta)
{
    World *world = sim_start(ONE_DROP "at = 0, 0.03\n" LIQUID "viscosity = 0\n" GRAVITY
                                      "[obstacle slope]\n area = 3, 0.02\n angle = -30\n");

    sim_run(world, 0.5);
    ck_assert_double_eq_tol(vec2_length(sim_first(world, "water").velocity), 0.25, 0.03);
    ck_assert_double_eq_tol(vec2_angle(sim_first(world, "water").velocity), -M_PI / 6, 0.02);
}

static const char *const grounds[] = {"floor = bounce\n floor_at = -0.5\n",
                                      "[obstacle ground]\n at = 0, -0.51\n area = 3, 0.02\n"};

START_TEST(a_drop_rebounds_by_its_bounce_and_starts_on_hit)
{
    const double speed = _i < 2 ? 1 : 30;
    World *world = sim_start("[emitter mark]\n pinned = yes\n" ONE_DROP
                             "velocity = 0, %g\n bounce = 0.5\n on_hit = mark\n %s" LIQUID,
                             -speed, grounds[_i % 2]);

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "water").velocity, 0, speed / 2, speed / 20);
    ck_assert_uint_eq(sim_count(world, "mark"), 1);
}

START_TEST(an_obstacle_that_kills_takes_every_drop_at_its_surface)
{
    World *world = sim_start("[emitter water]\n burst = 50\n area = 0.4\n obstacles = kill\n"
                             "on_wall = mark\n [emitter mark]\n pinned = yes\n %s" LIQUID GRAVITY,
                             grounds[1]);

    sim_run(world, 2);
    ck_assert_uint_eq(sim_count(world, "water"), 0);
    ck_assert_uint_eq(sim_count(world, "mark"), 50);
    ck_assert_double_eq_tol(summary(world, "mark").y, -0.5, 0.01);
}

static const struct {
    const char *water, *obstacle;
} impacts[] = {
    {"velocity = 10, 0", ""},
    {"velocity = 10, 0", "angle = 30"},
    {"velocity = 300, 0", ""},
    {"velocity = 10, 0\n walls = bounce", "angle = 30"},
    {"", "orbit = 3.2, 0\n period = 1"},
    {"", "spin = 400"},
};

/* The last two move the plate at that speed. It is too long to be passed at an end. */
START_TEST(no_drop_passes_a_plate_a_fiftieth_thick_at_speed_ten)
{
    World *world = sim_start("[emitter water]\n burst = 300\n at = -0.8, 0\n area = 0.6\n %s\n"
                             "[obstacle plate]\n area = 0.02, 100\n %s\n" LIQUID,
                             impacts[_i].water, impacts[_i].obstacle);
    const Pool *pool = sim_pool(world, "water");

    for (int step = 0; step < 40; step++) {
        world_step(world);
        for (size_t i = 0; i < pool->count; i++) {
            const Vec2 own =
                transform_point_back(world->obstacles[0].after, (Vec2){pool->x[i], pool->y[i]});

            if (own.x > 0)
                ck_abort_msg("in step %d a drop is through, at %g, %g", step, own.x, own.y);
        }
    }
}

START_TEST(a_liquid_passes_an_obstacle_that_is_only_for_others)
{
    World *world = sim_start(ONE_DROP "[emitter oil]\n burst = 1\n at = 0.2, 0\n" LIQUID GRAVITY
                                      "%s only = oil\n",
                             grounds[1]);

    sim_run(world, 2);
    ck_assert_double_eq_tol(sim_first(world, "water").at.y, -2, 0.02);
    ck_assert_double_gt(sim_first(world, "oil").at.y, -0.5);
}

static const struct {
    const char *water, *liquid, *rest;
} extremes[] = {
    {"", "reach = 0.005\n pressure = 10\n tension = 1\n viscosity = 1", ""},
    {"", "reach = 10\n pressure = 0\n tension = 0\n viscosity = 0", ""},
    {"", "strength = 10000\n gust = 100", "[force g]\n strength = 10000\n gust = 100"},
    {"", "strength = -10000", "[force g]\n type = attractor\n strength = 10000\n core = 0.001"},
    {"speed = 1000\n bounce = 1\n friction = 1", "", "[obstacle o]\n spin = 36000\n area = 3, 0"},
    {"mass = 0.0001..1000000\n floor_at = 100", "", BALL "radius = 0"},
    {"density = 1000000", "", BALL "radius = 10\n density = 0.000001"},
    {"", "", BALL "radius = 1\n pinned = yes\n [obstacle o]\n area = 100"},
};

START_TEST(no_setting_makes_a_nan)
{
    World *world = sim_start(WATER "burst = 100\n %s\n [force liquid]\n type = liquid\n %s\n %s\n",
                             extremes[_i].water, extremes[_i].liquid, extremes[_i].rest);

    feclearexcept(FE_INVALID);
    sim_run(world, 1);
    ck_assert(!fetestexcept(FE_INVALID));
    ck_assert(isfinite(summary(world, "water").rms_speed + summary(world, "water").spread_x));
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dam_break_comes_to_rest_level_at_its_area_over_the_width);
    tcase_add_test(tests, a_dam_break_foams_and_then_clears);
    tcase_add_test(tests, the_surface_lies_square_to_gravity);
    tcase_add_test(tests, a_tank_sloshes_with_the_period_of_a_gravity_wave);
    tcase_add_loop_test(tests, a_light_disc_displaces_its_own_weight, 0, COUNT_OF(floating));
    tcase_add_test(tests, a_heavy_disc_sinks_and_raises_the_level_by_its_area);
    tcase_add_test(tests, a_disc_that_strikes_a_blob_shares_its_momentum);
    tcase_add_test(tests, a_heavy_liquid_sinks_through_a_light_one);
    tcase_add_test(tests, tension_draws_a_strip_into_a_disc);
    tcase_add_test(tests, syrup_spreads_far_slower_than_water);
    tcase_add_test(tests, a_liquid_with_little_pressure_is_squashed_by_its_weight);
    tcase_add_test(tests, drops_spawned_at_one_point_swell_to_their_area_without_a_blast);
    tcase_add_test(tests, a_spring_under_water_fills_the_tank_without_spattering);
    tcase_add_test(tests, a_lone_drop_falls_freely);
    tcase_add_test(tests, the_levels_on_two_sides_of_a_wall_with_a_gap_become_equal);
    tcase_add_test(tests, liquid_rests_in_a_thin_cup_at_its_area_over_the_width);
    tcase_add_test(tests, a_drop_slides_down_a_slope_at_nearly_g_sin_theta);
    tcase_add_loop_test(tests, a_drop_rebounds_by_its_bounce_and_starts_on_hit, 0, 4);
    tcase_add_test(tests, an_obstacle_that_kills_takes_every_drop_at_its_surface);
    tcase_add_loop_test(tests, no_drop_passes_a_plate_a_fiftieth_thick_at_speed_ten, 0,
                        COUNT_OF(impacts));
    tcase_add_test(tests, a_liquid_passes_an_obstacle_that_is_only_for_others);
    tcase_add_loop_test(tests, no_setting_makes_a_nan, 0, COUNT_OF(extremes));
}
