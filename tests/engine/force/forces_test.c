/* Each force against a closed form or a conservation law. */
#include "state/pointer.h"

#include "support/sim_fixture.h"
#include "support/suite.h"

#define BALL "[emitter ball]\n burst = 1\n"
#define LIGHT_AND_HEAVY                                      \
    "[emitter light]\n burst = 1\n at = 1, 0\n mass = 0.5\n" \
    "[emitter heavy]\n burst = 1\n at = 1, 0\n mass = 4\n"

static Particle ball_after(World *world, double seconds)
{
    sim_run(world, seconds);
    return sim_first(world, "ball");
}

START_TEST(a_projectile_follows_its_parabola)
{
    World *world = sim_start(BALL "speed = 2\n direction = 60\n [force g]\n strength = 1.5\n");

    for (int t = 1; t <= 3; t++)
        SIM_ASSERT_NEAR(ball_after(world, 1).at, t, sqrt(3) * t - 0.75 * t * t, 0.003);
}

START_TEST(what_falls_straight_down_does_not_creep_sideways)
{
    SIM_ASSERT_NEAR(ball_after(sim_start(BALL "[force g]\n"), 2).at, 0, -2, 1e-5);
}

/* As an emitter's key, as a force everywhere, and as a force in a region: three paths. */
static const char *const linear_drags[] = {
    "drag = 3\n",
    "[force air]\n type = drag\n strength = 3\n",
    "[force air]\n type = drag\n strength = 3\n area = 100\n",
};

START_TEST(linear_drag_reaches_mg_over_k)
{
    World *world = sim_start(BALL "mass = 2\n %s [force g]\n strength = 1.5\n", linear_drags[_i]);

    SIM_ASSERT_NEAR(ball_after(world, 1).velocity, 0, -(1 - exp(-1.5)), 0.006);
    SIM_ASSERT_NEAR(ball_after(world, 9).velocity, 0, -1, 1e-4);
}

START_TEST(quadratic_drag_reaches_the_root_of_mg_over_k)
{
    World *world = sim_start(BALL "mass = 2\n [force g]\n strength = 4\n"
                                  "[force air]\n type = quadratic_drag\n strength = 2\n");

    SIM_ASSERT_NEAR(ball_after(world, 0.5).velocity, 0, -2 * tanh(1), 0.02);
    SIM_ASSERT_NEAR(ball_after(world, 8).velocity, 0, -2, 1e-4);
}

static const char *const strongest_drags[] = {
    "drag = 1000\n",
    "[force air]\n type = drag\n strength = 10000\n area = 100\n",
    "[force air]\n type = quadratic_drag\n strength = 10000\n",
};

START_TEST(the_strongest_drag_stops_a_particle_and_never_turns_it_around)
{
    World *world = sim_start(BALL "mass = 0.0001\n velocity = 5, 0\n %s", strongest_drags[_i]);

    SIM_ASSERT_NEAR(ball_after(world, 1.0 / 60).velocity, 0, 0, 1e-3);
    SIM_ASSERT_NEAR(ball_after(world, 1).at, 0, 0, 5.0 / 60);
}

START_TEST(each_mass_in_one_emitter_has_its_own_terminal_velocity)
{
    World *world = sim_start("[emitter rain]\n burst = 700\n mass = 1..3\n drag = 4\n [force g]\n");
    const Pool *rain = sim_pool(world, "rain");
    float worst = 0;

    sim_run(world, 10);
    ck_assert_uint_eq(rain->count, 700);
    for (size_t i = 0; i < rain->count; i++)
        worst = fmaxf(worst, fabsf(rain->vy[i] + rain->mass[i] / 4));
    ck_assert_float_lt(worst, 1e-4);
}

START_TEST(buoyancy_lifts_the_light_and_lets_the_heavy_sink)
{
    World *world = sim_start(LIGHT_AND_HEAVY "[force g]\n [force lift]\n type = buoyancy\n");

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "light").velocity, 0, 1 / 0.5 - 1, 1e-4);
    SIM_ASSERT_NEAR(sim_first(world, "heavy").velocity, 0, 1 / 4.0 - 1, 1e-4);
}

/* One unit to the right of the centre: the velocity that a unit mass gains in a second. */
static const struct {
    const char *type;
    Vec2 gain;
    bool alike_for_every_mass;
} laws[] = {
    {"gravity", {0, -1}, true},  {"wind", {1, 0}, false},    {"attractor", {-1, 0}, true},
    {"repeller", {1, 0}, false}, {"spring", {-1, 0}, false}, {"vortex", {0, 1}, false},
};

START_TEST(only_gravity_and_the_attractor_move_light_and_heavy_alike)
{
    World *world = sim_start(LIGHT_AND_HEAVY "[force f]\n type = %s\n", laws[_i].type);
    const Vec2 gain = vec2_scale(laws[_i].gain, STEP_SECONDS);
    const float light = laws[_i].alike_for_every_mass ? 1 : 0.5F;
    const float heavy = laws[_i].alike_for_every_mass ? 1 : 4;

    world_step(world);
    SIM_ASSERT_NEAR(sim_first(world, "light").velocity, gain.x / light, gain.y / light, 1e-6);
    SIM_ASSERT_NEAR(sim_first(world, "heavy").velocity, gain.x / heavy, gain.y / heavy, 1e-6);
}

START_TEST(a_circular_orbit_keeps_its_radius_and_keplers_period)
{
    /* v^2 = GM / r, and the period is 2 pi r / v: pi seconds. */
    World *world = sim_start(BALL "at = 0.5, 0\n velocity = 0, 1\n"
                                  "[force sun]\n type = attractor\n strength = 0.5\n");
    float worst = 0;

    SIM_ASSERT_NEAR(ball_after(world, M_PI).at, 0.5, 0, 0.015);
    for (int i = 0; i < 600; i++)
        worst = fmaxf(worst, fabsf(vec2_length(ball_after(world, 1).at) - 0.5F));
    ck_assert_float_lt(worst, 0.01);
}

static float pull_at(const char *type, float distance)
{
    World *world =
        sim_start(BALL "at = %f, 0\n [force f]\n type = %s\n core = 0.2\n", distance, type);

    return vec2_length(ball_after(world, 1.0 / 60).velocity) * 60;
}

static const struct {
    const char *type;
    float power;
} falloffs[] = {{"attractor", -2}, {"repeller", -2}, {"vortex", -1}};

START_TEST(a_force_follows_its_power_of_distance_and_grows_no_stronger_in_the_core)
{
    const char *type = falloffs[_i].type;

    for (int fifths = 1; fifths < 10; fifths += 2)
        ck_assert_float_eq_tol(pull_at(type, 0.2F * (float)fifths),
                               powf(0.2F * (float)fifths, falloffs[_i].power), 1e-3);
    for (int i = 0; i < 4; i++)
        ck_assert_float_le(pull_at(type, 0.05F * (float)i), powf(0.2F, falloffs[_i].power));
}

START_TEST(a_repeller_turns_all_its_potential_into_speed)
{
    World *world = sim_start(BALL "at = 0.5, 0\n mass = 2\n [force f]\n type = repeller\n");
    const Particle ball = ball_after(world, 5);

    ck_assert_float_eq_tol(ball.velocity.x * ball.velocity.x + 1 / ball.at.x, 1 / 0.5, 0.05);
}

START_TEST(a_spring_swings_with_its_period_and_keeps_its_energy)
{
    /* k / m = pi^2: two seconds. */
    World *world = sim_start(BALL "at = 1.5, 0\n mass = 2\n"
                                  "[force f]\n type = spring\n at = 0.5, 0\n strength = 19.7392\n");

    SIM_ASSERT_NEAR(ball_after(world, 1).at, -0.5, 0, 0.002);
    SIM_ASSERT_NEAR(ball_after(world, 1).at, 1.5, 0, 0.002);
    SIM_ASSERT_NEAR(ball_after(world, 100).at, 1.5, 0, 0.01);
}

START_TEST(a_spring_at_home_brings_each_back_to_its_spawnplace)
{
    World *world = sim_start(BALL "area = 2\n speed = 3\n drag = 6\n"
                                  "[force f]\n type = spring\n at = home\n strength = 9\n");
    const Vec2 spawn_position = sim_first(world, "ball").at;

    ck_assert_float_gt(vec2_length(vec2_subtract(ball_after(world, 0.3).at, spawn_position)), 0.3);
    SIM_ASSERT_NEAR(ball_after(world, 6).at, spawn_position.x, spawn_position.y, 1e-4);
}

START_TEST(the_stiffest_spring_does_not_shake_apart)
{
    World *world = sim_start(BALL "at = 1, 0\n mass = 0.0001\n"
                                  "[force f]\n type = spring\n strength = 10000\n");

    ck_assert_float_lt(fabsf(ball_after(world, 10).at.x), 1.2);
}

START_TEST(a_vortex_gives_angular_momentum_at_the_rate_of_its_strength)
{
    World *world = sim_start(BALL "at = 0.5, 0\n [force f]\n type = vortex\n strength = 0.7\n");
    const Particle ball = ball_after(world, 3);

    ck_assert_float_eq_tol(ball.at.x * ball.velocity.y - ball.at.y * ball.velocity.x, 2.1, 1e-3);
}

START_TEST(a_charge_circles_at_the_gyroradius_and_keeps_its_speed)
{
    /* m v / q B = 0.5. A positive charge turns right. */
    const float sign = _i ? -1 : 1;
    World *world = sim_start(BALL "velocity = 1.5, 0\n mass = 2\n charge = %f\n"
                                  "[force f]\n type = magnetic\n strength = 2\n",
                             3 * sign);
    const Vec2 centre = {0, -0.5F * sign};
    float worst = 0;

    for (int i = 0; i < 600; i++)
        worst = fmaxf(worst,
                      fabsf(vec2_length(vec2_subtract(ball_after(world, 0.1).at, centre)) - 0.5F));
    ck_assert_float_lt(worst, 0.015);
    ck_assert_float_eq_tol(vec2_length(sim_first(world, "ball").velocity), 1.5, 1e-3);
}

START_TEST(turbulence_has_curl_but_no_divergence)
{
    static const Vec2 arms[] = {{0.004F, 0}, {-0.004F, 0}, {0, 0.004F}, {0, -0.004F}};
    World *world = sim_start("[emitter probe]\n burst = 2000\n area = 3, 2\n"
                             "[force f]\n type = turbulence\n strength = 60\n");
    Pool *probe = sim_pool(world, "probe");
    double divergence = 0, curl = 0, strength = 0;

    for (size_t i = probe->count; i-- > 0;) {
        probe->x[i] = probe->x[i - i % 4] + arms[i % 4].x;
        probe->y[i] = probe->y[i - i % 4] + arms[i % 4].y;
    }
    world_step(world);
    for (size_t i = 0; i < probe->count; i += 4) {
        const float *vx = probe->vx + i, *vy = probe->vy + i;

        divergence += fabsf(vx[0] - vx[1] + vy[2] - vy[3]);
        curl += fabsf(vy[0] - vy[1] - vx[2] + vx[3]);
        strength += hypotf(vx[0], vy[0]) / 500;
    }
    ck_assert_double_lt(divergence, curl / 100);
    ck_assert_double_eq_tol(strength, 1, 0.25);
}

START_TEST(two_stars_circle_their_centre_of_mass)
{
    /* A unit apart with G (m1 + m2) = 4: two radians a second. */
    World *world = sim_start("[emitter big]\n burst = 1\n mass = 3\n at = -0.25, 0\n"
                             "velocity = 0, -0.5\n" BALL "at = 0.75, 0\n velocity = 0, 1.5\n"
                             "[emitter bystander]\n burst = 1\n mass = 100\n at = 0, 1\n"
                             "[force f]\n type = mutual_gravity\n core = 0.001\n"
                             "only = big, ball\n");

    SIM_ASSERT_NEAR(ball_after(world, 3).at, 0.75 * cos(6), 0.75 * sin(6), 0.02);
    SIM_ASSERT_NEAR(sim_first(world, "big").at, -0.25 * cos(6), -0.25 * sin(6), 0.01);
    SIM_ASSERT_NEAR(sim_first(world, "bystander").at, 0, 1, 1e-6);
}

static const struct {
    const char *region, *at;
    float share;
} regions[] = {
    {"area = 1, 0.5", "1.45, 0.2", 1},
    {"area = 1, 0.5", "1.55, 0", 0},
    {"area = 1, 0.5", "1, 0.3", 0},
    {"area = 1\n region = disc", "1.3, 0.3", 1},
    {"area = 1\n region = disc", "1.4, 0.4", 0},
    {"area = 0, 0.5", "-50, 0.2", 1},
    {"area = 1\n softness = 1", "1.25, 0", 0.5F},
    {"area = 1\n softness = 0.5", "1.2, 0", 1},
};

START_TEST(a_force_acts_only_in_its_region)
{
    World *world = sim_start(BALL "at = %s\n [force f]\n type = wind\n at = 1, 0\n %s\n",
                             regions[_i].at, regions[_i].region);

    ck_assert_float_eq_tol(ball_after(world, 1.0 / 60).velocity.x * 60, regions[_i].share, 1e-4);
}

START_TEST(strength_follows_each_particles_life)
{
    /* The integral of t from 0 to 3. */
    World *world = sim_start(BALL "life = 4\n [force f]\n type = wind\n strength = 0, 4\n");

    ck_assert_float_eq_tol(ball_after(world, 3).velocity.x, 4.5, 0.04);
}

START_TEST(only_leaves_other_emitters_alone)
{
    World *world = sim_start(LIGHT_AND_HEAVY "[force g]\n only = heavy\n");

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "light").at, 1, 0, 1e-6);
    SIM_ASSERT_NEAR(sim_first(world, "heavy").at, 1, -0.5, 1e-5);
}

START_TEST(a_force_stops_after_its_duration_and_half_its_fade_counts)
{
    World *world = sim_start(BALL "[force f]\n type = wind\n duration = 1\n fade = %d\n", _i);

    ck_assert_float_eq_tol(ball_after(world, 5).velocity.x, 1 + 0.5 * _i, 0.01);
}

START_TEST(gusts_swell_and_drop_around_the_strength)
{
    World *world = sim_start(BALL "drag = 60\n [force f]\n type = wind\n strength = 60\n"
                                  "gust = 0.5\n frequency = 1\n");
    Span speeds = {INFINITY, 0};

    for (int i = 0; i < 400; i++) {
        const float speed = ball_after(world, 0.25).velocity.x;

        speeds = (Span){fminf(speeds.low, speed), fmaxf(speeds.high, speed)};
    }
    ck_assert_float_eq_tol(speeds.low, 0.55, 0.06);
    ck_assert_float_eq_tol(speeds.high, 1.45, 0.06);
    ck_assert_float_eq_tol(sim_first(world, "ball").at.x, 100, 1);
}

START_TEST(the_pointer_steers_a_force)
{
    World *world = sim_start(BALL "[force f]\n type = wind\n steer = yes\n");

    pointer_move(world, (Vec2){-0.75F, 0});
    SIM_ASSERT_NEAR(ball_after(world, 1).velocity, -0.5, 0, 1e-4);
}

START_TEST(no_force_moves_what_is_pinned)
{
    World *world = sim_start(BALL "pinned = yes\n speed = 1\n [force g]\n");

    SIM_ASSERT_NEAR(ball_after(world, 1).at, 0, 0, 1e-9);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_projectile_follows_its_parabola);
    tcase_add_test(tests, what_falls_straight_down_does_not_creep_sideways);
    tcase_add_loop_test(tests, linear_drag_reaches_mg_over_k, 0, COUNT_OF(linear_drags));
    tcase_add_test(tests, quadratic_drag_reaches_the_root_of_mg_over_k);
    tcase_add_loop_test(tests, the_strongest_drag_stops_a_particle_and_never_turns_it_around, 0,
                        COUNT_OF(strongest_drags));
    tcase_add_test(tests, each_mass_in_one_emitter_has_its_own_terminal_velocity);
    tcase_add_test(tests, buoyancy_lifts_the_light_and_lets_the_heavy_sink);
    tcase_add_loop_test(tests, only_gravity_and_the_attractor_move_light_and_heavy_alike, 0,
                        COUNT_OF(laws));
    tcase_add_test(tests, a_circular_orbit_keeps_its_radius_and_keplers_period);
    tcase_add_loop_test(tests,
                        a_force_follows_its_power_of_distance_and_grows_no_stronger_in_the_core, 0,
                        COUNT_OF(falloffs));
    tcase_add_test(tests, a_repeller_turns_all_its_potential_into_speed);
    tcase_add_test(tests, a_spring_swings_with_its_period_and_keeps_its_energy);
    tcase_add_test(tests, a_spring_at_home_brings_each_back_to_its_spawnplace);
    tcase_add_test(tests, the_stiffest_spring_does_not_shake_apart);
    tcase_add_test(tests, a_vortex_gives_angular_momentum_at_the_rate_of_its_strength);
    tcase_add_loop_test(tests, a_charge_circles_at_the_gyroradius_and_keeps_its_speed, 0, 2);
    tcase_add_test(tests, turbulence_has_curl_but_no_divergence);
    tcase_add_test(tests, two_stars_circle_their_centre_of_mass);
    tcase_add_loop_test(tests, a_force_acts_only_in_its_region, 0, COUNT_OF(regions));
    tcase_add_test(tests, strength_follows_each_particles_life);
    tcase_add_test(tests, only_leaves_other_emitters_alone);
    tcase_add_loop_test(tests, a_force_stops_after_its_duration_and_half_its_fade_counts, 0, 2);
    tcase_add_test(tests, gusts_swell_and_drop_around_the_strength);
    tcase_add_test(tests, the_pointer_steers_a_force);
    tcase_add_test(tests, no_force_moves_what_is_pinned);
}
