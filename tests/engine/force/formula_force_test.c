/* Forces of `type = formula`, against closed forms. */
#include "sim/parts.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

#define ONE "[emitter a]\n burst = 1\n"
#define FORCE_F "[force f]\n type = formula\n"
#define FORCE_G "[force g]\n type = formula\n"

static Particle after(World *world, double seconds)
{
    sim_run(world, seconds);
    return sim_first(world, "a");
}

START_TEST(a_restoring_force_swings_with_hookes_period)
{
    World *world = sim_start(ONE " at = 1, 0, 0.5\n mass = 2\n" FORCE_F
                                 " force = {-x}, 0, {-z}\n strength = {2 * pi^2}\n");
    const Particle particle = after(world, 3);

    SIM_ASSERT_NEAR(particle.at, -1, 0, 0.01);
    ck_assert_float_eq_tol(particle.z, -0.5F, 0.01F);
}

START_TEST(a_fast_circle_keeps_its_radius_for_a_minute)
{
    World *world = sim_start(ONE " at = 1, 0\n velocity = 0, 0, 0.5\n" FORCE_F
                                 " velocity = {-y}, {x}\n strength = {2 * tau}\n[force g]\n");
    const Particle particle = after(world, 60);

    SIM_ASSERT_NEAR(particle.at, 1, 0, 0.02);
    ck_assert_float_eq_tol(particle.z, 30, 0.01F);
}

START_TEST(a_velocity_sees_time_pass_within_a_step)
{
    World *world = sim_start(ONE FORCE_F " velocity = {3 * t^2}, {2 * age}\n");

    SIM_ASSERT_NEAR(after(world, 1).at, 1, 1, 1e-5);
}

/* The shortest periodic orbit of the Lorenz system takes 1.558652, and passes through this point.
 */
START_TEST(the_lorenz_system_closes_its_shortest_orbit)
{
    World *world =
        sim_start(ONE " at = -13.763610682, -19.578751942, 27\n" FORCE_F
                      " velocity = {10 * (y - x)}, {x * (28 - z) - y}, {x * y - 8 / 3 * z}\n"
                      " strength = {1.558652211 / 2}\n");
    const Particle particle = after(world, 2);

    SIM_ASSERT_NEAR(particle.at, -13.7636, -19.5788, 0.01);
    ck_assert_float_eq_tol(particle.z, 27, 0.01F);
}

START_TEST(velocities_add_up)
{
    World *world =
        sim_start(ONE FORCE_F " velocity = 1, 0\n" FORCE_G " velocity = 1, 2\n strength = -0.25\n");

    SIM_ASSERT_NEAR(after(world, 2).at, 1.5, -1, 1e-4);
}

START_TEST(a_stream_is_evenly_spaced_under_a_guide)
{
    World *world = sim_start("[emitter a]\n rate = 250\n" FORCE_F " %s\n",
                             _i ? "velocity = 2.5, 0" : "position = {2.5 * age}, 0");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 0.5);
    for (size_t i = 1; i < pool->count; i++)
        ck_assert_float_eq_tol(pool->x[i - 1] - pool->x[i], 0.01F, 1e-5F);
}

START_TEST(a_position_holds_from_spawn_with_its_own_velocity)
{
    World *world = sim_start(
        ONE " at = 1, -1\n on_birth = b\n collide = %s\n[emitter b]\n inherit = velocity\n"
            "[force g]\n" FORCE_F " only = a\n"
            " position = {cos(t)}, {sin(t)}, {2 + t}\n",
        _i ? "yes" : "no");

    SIM_ASSERT_NEAR(sim_first(world, "b").at, 1, 0, 1e-5);
    SIM_ASSERT_NEAR(sim_first(world, "b").velocity, 0, 1, 0.01);
    for (int step = 1; step < 100; step++) {
        const double t = step / 60.0;
        const Particle particle = after(world, 1 / 60.0);

        SIM_ASSERT_NEAR(particle.at, cos(t), sin(t), 1e-5);
        SIM_ASSERT_NEAR(particle.velocity, -sin(t), cos(t), 0.02);
        ck_assert_float_eq_tol(particle.z, 2 + (float)t, 1e-5F);
        ck_assert_float_eq_tol(particle.vz, 1, 1e-3F);
    }
}

START_TEST(a_jump_gives_no_velocity)
{
    World *world = sim_start(ONE FORCE_F " position = {t %% 0.51}, {floor(3.1 * t)}\n");

    for (int step = 1; step < 100; step++)
        SIM_ASSERT_NEAR(after(world, 1 / 60.0).velocity, 1, 0, 1e-2);
}

START_TEST(a_coordinate_that_is_given_back_moves_freely)
{
    World *world = sim_start(ONE "[force g]\n" FORCE_F " position = {y * y}, {y}\n");

    SIM_ASSERT_NEAR(after(world, 2).at, 4, -2, 1e-3);
}

START_TEST(a_position_moves_with_a_coordinate_that_it_reads)
{
    World *world = sim_start(ONE " velocity = 0, 2\n" FORCE_F " position = {3 * y}, {y}\n");

    SIM_ASSERT_NEAR(after(world, 0.1 * _i).velocity, 6, 2, 1e-3);
}

START_TEST(a_position_that_reads_the_last_one_iterates_henons_map)
{
    World *world = sim_start(ONE FORCE_F " position = {1 - 1.4 * x^2 + y}, {0.3 * x}\n");

    SIM_ASSERT_NEAR(after(world, 2 / 60.0).at, 1.076, -0.12, 1e-4);
}

START_TEST(a_weak_position_is_a_critically_damped_spring)
{
    World *world = sim_start(ONE " at = 1, 0\n" FORCE_F " position = 0, 0\n strength = 0.5\n");

    SIM_ASSERT_NEAR(after(world, 0.5).at, 3 * exp(-2), 0, 0.02);
    SIM_ASSERT_NEAR(after(world, 0.5).at, 5 * exp(-4), 0, 0.02);
}

START_TEST(a_position_that_fades_in_gathers_smoothly_and_lets_go_at_speed)
{
    World *world = sim_start(ONE " at = -1, 1\n velocity = -1, 0\n" FORCE_F
                                 " position = {t}, 0\n fade = 1\n running = no\n");
    Particle before = sim_first(world, "a");

    part_start(world, &world->forces[0].part);
    for (int step = 0; step < 60; step++) {
        const Particle now = after(world, 1 / 60.0);

        SIM_ASSERT_NEAR(now.velocity, before.velocity.x, before.velocity.y, 1.5);
        SIM_ASSERT_NEAR(vec2_moved(before.at, now.velocity, STEP_SECONDS), now.at.x, now.at.y,
                        1e-5);
        before = now;
    }
    SIM_ASSERT_NEAR(before.at, 1, 0, 1e-5);
    part_stop(world, &world->forces[0].part);
    SIM_ASSERT_NEAR(after(world, 2).at, 3, 0, 0.01);
}

START_TEST(crossing_fades_are_half_way_at_half_time)
{
    const char *key = _i ? "velocity" : "position";
    World *world = sim_start(ONE FORCE_F " %s = 1, 0\n fade = 2\n" FORCE_G
                                         " %s = 0, 3\n fade = 2\n running = no\n",
                             key, key);

    part_stop(world, &world->forces[0].part);
    part_start(world, &world->forces[1].part);

    const Particle particle = after(world, 1);

    SIM_ASSERT_NEAR(_i ? particle.velocity : particle.at, 0.5, 1.5, 1e-3);
}

START_TEST(a_velocity_acts_only_in_its_area_and_for_its_duration)
{
    World *world =
        sim_start("[emitter a]\n burst = 2\n at = {i}, 0\n" FORCE_F
                  " velocity = 0, {sqrt(1 - 2 * x) * t}\n area = 0.5, 0\n duration = 1\n");

    SIM_ASSERT_NEAR(after(world, 2).at, 0, 1.5, 0.02);
    SIM_ASSERT_NEAR(pool_get(sim_pool(world, "a"), 1).at, 1, 0, 1e-6);
}

START_TEST(a_particle_that_a_formula_loses_dies_in_a_finite_place)
{
    static const char *const keys[] = {"force", "velocity", "position"};
    static const char *const faults[] = {"sqrt(0.1 + i - t)", "1 / (0.1 + i > t)"};
    World *world = sim_start("[emitter a]\n burst = 2\n area = 1\n collide = yes\n on_death = b\n"
                             "[emitter b]\n inherit = velocity\n"
                             "[force g]\n type = mutual_gravity\n strength = 0.001\n" FORCE_F
                             " only = a\n %s = {%s}, {i}\n",
                             keys[_i / 2], faults[_i % 2]);

    sim_run(world, 0.2);
    ck_assert_uint_eq(sim_count(world, "a"), 1);
    ck_assert_uint_eq(sim_count(world, "b"), 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0, 0, 2);
    SIM_ASSERT_NEAR(sim_first(world, "b").at, 0, 0, 2);
}

START_TEST(a_position_that_is_not_finite_prevents_a_spawn)
{
    World *world = sim_start("[emitter a]\n burst = 3\n" FORCE_F " position = {1 / i}, 0\n");

    ck_assert_uint_eq(sim_count(world, "a"), 2);
}

START_TEST(a_changed_formula_acts_from_the_next_step)
{
    sim_run(sim_start(ONE FORCE_F " velocity = 1, 0\n"), 1);
    SIM_ASSERT_NEAR(after(sim_change(ONE FORCE_F " velocity = 0, {x}\n"), 1).at, 1, 1, 1e-4);
}

START_TEST(a_scenes_first_formula_finds_the_living_numbered)
{
    sim_start("[emitter a]\n burst = 4\n");

    World *world = sim_change("[emitter a]\n burst = 4\n" FORCE_F " position = {u}, {n}\n");

    world_step(world);
    SIM_ASSERT_NEAR(pool_get(sim_pool(world, "a"), 3).at, 0.75, 4, 1e-5);
}

START_TEST(a_velocity_gives_the_same_path_alone_as_beside_one_of_zero)
{
    Particle ends[2];

    for (size_t i = 0; i < COUNT_OF(ends); i++)
        ends[i] = after(sim_start(ONE " at = 1, 0, 0.5\n velocity = 0, 0, 1\n" FORCE_F
                                      " velocity = {-y * z}, {x + t}\n strength = 0.7\n%s",
                                  i ? FORCE_G " velocity = 0, 0\n" : ""),
                        2);
    SIM_ASSERT_NEAR(ends[0].at, ends[1].at.x, ends[1].at.y, 1e-4);
    SIM_ASSERT_NEAR(ends[0].velocity, ends[1].velocity.x, ends[1].velocity.y, 1e-4);
    ck_assert_float_eq_tol(ends[0].z, 2.5F, 1e-4F);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_velocity_gives_the_same_path_alone_as_beside_one_of_zero);
    tcase_add_test(tests, a_scenes_first_formula_finds_the_living_numbered);
    tcase_add_test(tests, a_restoring_force_swings_with_hookes_period);
    tcase_add_test(tests, a_fast_circle_keeps_its_radius_for_a_minute);
    tcase_add_test(tests, a_velocity_sees_time_pass_within_a_step);
    tcase_add_test(tests, the_lorenz_system_closes_its_shortest_orbit);
    tcase_add_test(tests, velocities_add_up);
    tcase_add_loop_test(tests, a_stream_is_evenly_spaced_under_a_guide, 0, 2);
    tcase_add_loop_test(tests, a_position_holds_from_spawn_with_its_own_velocity, 0, 2);
    tcase_add_test(tests, a_jump_gives_no_velocity);
    tcase_add_test(tests, a_coordinate_that_is_given_back_moves_freely);
    tcase_add_loop_test(tests, a_position_moves_with_a_coordinate_that_it_reads, 0, 2);
    tcase_add_test(tests, a_position_that_reads_the_last_one_iterates_henons_map);
    tcase_add_test(tests, a_weak_position_is_a_critically_damped_spring);
    tcase_add_test(tests, a_position_that_fades_in_gathers_smoothly_and_lets_go_at_speed);
    tcase_add_loop_test(tests, crossing_fades_are_half_way_at_half_time, 0, 2);
    tcase_add_test(tests, a_velocity_acts_only_in_its_area_and_for_its_duration);
    tcase_add_loop_test(tests, a_particle_that_a_formula_loses_dies_in_a_finite_place, 0, 6);
    tcase_add_test(tests, a_position_that_is_not_finite_prevents_a_spawn);
    tcase_add_test(tests, a_changed_formula_acts_from_the_next_step);
}
