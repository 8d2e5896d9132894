/* The keys of an emitter that a formula gives to each particle. */
#include "support/sim_fixture.h"
#include "support/suite.h"

START_TEST(each_of_a_burst_has_its_number_across_batches)
{
    const Pool *pool = sim_pool(sim_start("[emitter a]\n burst = 1300\n at = {i}, {n}, {u}"), "a");

    ck_assert_uint_eq(pool->count, 1300);
    for (size_t i = 0; i < pool->count; i++) {
        SIM_ASSERT_NEAR(pool_get(pool, i).at, (double)i, 1300, 1e-6);
        ck_assert_double_eq_tol(pool->z[i], (double)i / 1300, 1e-6);
    }
}

START_TEST(a_rate_counts_on_and_comes_around_after_max)
{
    World *world = sim_start("[emitter a]\n rate = 10\n max = 8\n life = 0.05\n at = {i}, {n}");

    sim_run(world, 1.1);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 2, 8, 1e-6);
}

START_TEST(later_keys_read_what_earlier_ones_gave)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = {2 + i}, 3\n direction = {45 * x}\n"
                             " speed = {y}\n velocity = {vy + 1}, 0.5\n life = {vx}\n"
                             " mass = {x * y}\n charge = {-vy}\n");
    const Particle particle = sim_first(world, "a");

    SIM_ASSERT_NEAR(particle.traits.home, 2, 3, 1e-6);
    SIM_ASSERT_NEAR(particle.velocity, 4.5, 3.5, 1e-4);
    ck_assert_uint_eq(particle.dies - particle.spawned, 270);
    ck_assert_float_eq(particle.mass, 6);
    ck_assert_float_eq_tol(particle.traits.charge, -3.5F, 1e-4F);
}

START_TEST(a_childs_place_reads_its_parents_and_is_added_to_it)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0.5, 0.25\n on_birth = b\n"
                             "[emitter b]\n at = {-2 * x}, {x}\n");

    SIM_ASSERT_NEAR(sim_first(world, "b").at, -0.5, 0.75, 1e-6);
}

START_TEST(outward_leads_through_a_formulas_place)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = {3 + i}, {4 + i}\n aim = outward\n"
                             " direction = 0\n speed = 10\n");

    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, 6, 8, 0.02);
}

START_TEST(a_fast_pen_draws_an_even_curve)
{
    World *world = sim_start("[emitter a]\n rate = 900\n"
                             " at = {cos(9 * t) + 0 * i}, {sin(9 * t) + 0 * i}\n");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 0.5);
    ck_assert_uint_eq(pool->count, 450);
    for (size_t i = 0; i < pool->count; i++)
        SIM_ASSERT_NEAR(pool_get(pool, i).at, cos((double)(i + 1) / 100),
                        sin((double)(i + 1) / 100), 2e-4);
}

START_TEST(a_pen_that_jumps_leaves_nothing_on_the_way)
{
    World *world = sim_start("[emitter a]\n rate = 900\n at = {(t > 0.105) + 0 * i}, 0\n");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 0.2);
    for (size_t i = 0; i < pool->count; i++)
        ck_assert_float_eq_tol(pool->x[i], roundf(pool->x[i]), 1e-6F);
}

START_TEST(a_burst_that_grows_or_shrinks_still_covers_0_to_1)
{
    static const float goals[] = {0.3F, 0.99F, 1.7F, 3};
    enum { STAGES = 40 };
    World *world = sim_start("[emitter a]\n burst = 1000\n at = {u}, 0\n");
    const Pool *pool = sim_pool(world, "a");
    bool taken[3000] = {false};
    size_t quarters[4] = {0};

    for (int stage = 1; stage <= STAGES; stage++) {
        world->amount = lerp(1, goals[_i], (float)stage / STAGES);
        world_step(world);
    }
    ck_assert_uint_eq(pool->count, lroundf(1000 * goals[_i]));
    for (size_t i = 0; i < pool->count; i++) {
        const SpawnNumber number = pool->number[i];

        ck_assert(number.n == pool->count && number.i < number.n && !taken[number.i]);
        taken[number.i] = true;
        ck_assert_float_eq_tol(pool->x[i], (float)number.i / (float)number.n, 0.03F);
        quarters[(size_t)(4 * pool->x[i])]++;
    }
    for (size_t i = 0; i < 4; i++)
        ck_assert_float_eq_tol((float)quarters[i] / (float)pool->count, 0.25F, 0.03F);
}

START_TEST(looks_follow_their_formulas_all_through_life)
{
    World *world = sim_start("[emitter a]\n burst = 1\n life = 4\n velocity = 1, 0\n shape = leaf\n"
                             " radius = {x / 4}\n alpha = {t + age}\n angle = {-400 * x}\n"
                             " color = red, blue\n color_by = {progress}\n");

    sim_run(world, 1);
    ck_assert_float_eq_tol(emitter_radius(&world->emitters[0], 0, 60), 0.25F, 1e-5F);
    ck_assert_float_eq_tol(sim_first(world, "a").looks[LOOK_ALPHA], 2, 1e-5F);
    ck_assert_float_eq_tol(sim_first(world, "a").looks[LOOK_ANGLE], 320, 1e-2F);
    ck_assert_float_eq_tol(emitter_color_progress(&world->emitters[0], &world->space, 0, 60), 0.25F,
                           1e-5F);
}

START_TEST(discs_rest_on_a_formulas_radius_and_weigh_by_it)
{
    World *world = sim_start("[emitter a]\n burst = 2\n at = 0, {i}\n shape = disc\n density = 3\n"
                             " radius = {0.2 - 0.1 * i}\n collide = yes\n floor = bounce\n"
                             " bounce = 0\n[force f]\n strength = 4\n");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 2);
    ck_assert_float_eq_tol(pool->y[0], -0.8F, 0.01F);
    ck_assert_float_eq_tol(pool->y[1], -0.5F, 0.01F);
    ck_assert_float_eq_tol(pool->mass[1], 4 * PI * 1e-3F, 1e-6F);
}

START_TEST(an_inherited_radius_multiplies_the_formulas)
{
    World *world = sim_start("[emitter a]\n burst = 1\n radius = {0.5 + i}\n on_birth = b\n"
                             "[emitter b]\n inherit = radius\n radius = {age}\n");

    sim_run(world, 3);
    ck_assert_float_eq_tol(emitter_radius(&world->emitters[1], 0, 180), 1.5F, 1e-5F);
}

START_TEST(a_formulas_mass_divides_the_force)
{
    World *world =
        sim_start("[emitter a]\n burst = 2\n mass = {1 + 3 * i}\n[force f]\n type = wind");

    sim_run(world, 1);
    ck_assert_float_eq_tol(sim_pool(world, "a")->vx[1], 0.25F, 1e-4F);
}

START_TEST(a_particle_without_a_finite_place_is_not_spawned)
{
    World *world = sim_start("[emitter a]\n burst = 4\n at = {1 / (i - 2)}, {sqrt(i - 1)}\n"
                             " on_birth = b\n[emitter b]\n");

    ck_assert_uint_eq(sim_count(world, "a"), 2);
    ck_assert_uint_eq(sim_count(world, "b"), 2);
}

START_TEST(no_wild_value_reaches_a_particle)
{
    static const char *const keys[] = {"direction", "speed", "life",  "mass",    "charge",
                                       "radius",    "alpha", "angle", "color_by"};
    World *world = sim_start("[param wild]\n value = {(i - 1) / (0 * i)}\n"
                             "[emitter a]\n burst = 3\n area = 1\n collide = yes\n shape = leaf\n"
                             " velocity = {wild}, 0, {wild}\n %s = {wild}\n"
                             "[force f]\n type = magnetic\n",
                             keys[_i]);
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 0.1);
    for (size_t i = 0; i < pool->count; i++) {
        const Particle it = pool_get(pool, i);

        ck_assert(isfinite(it.at.x + it.at.y + it.z + it.velocity.x + it.velocity.y + it.vz +
                           1 / it.mass + it.traits.charge));
        for (size_t look = 0; look < LOOK_COUNT; look++)
            ck_assert(it.looks[look] >= 0 && it.looks[look] <= 360);
    }
}

START_TEST(a_live_change_gives_the_living_their_new_formulas)
{
    World *world = sim_start("[emitter a]\n burst = 3\n velocity = 1, 0\n mass = {1 + i}\n");

    sim_run(world, 1);
    world = sim_change("[emitter a]\n burst = 3\n velocity = 1, 0\n mass = {5 + i}\n"
                       " charge = {-i}\n life = {1 + i}\n radius = {x}\n");

    const Particle last = pool_get(sim_pool(world, "a"), 2);

    ck_assert_float_eq(last.mass, 7);
    ck_assert_float_eq(last.traits.charge, -2);
    ck_assert_uint_eq(last.dies - last.spawned, 180);
    ck_assert_float_eq_tol(emitter_radius(&world->emitters[0], 2, 60), 1, 1e-4F);
}

START_TEST(an_input_that_changes_between_steps_is_seen_at_once)
{
    World *world = sim_start("[emitter a]\n burst = 1\n max = 1\n at = {pointer_x + i}, 0\n"
                             " running = yes\n[action go]\n when = click\n start = a\n");

    world->inputs[INPUT_POINTER_X] = 0.5F;
    world_act(world, WHEN_CLICK, false);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0.5, 0, 1e-6);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_of_a_burst_has_its_number_across_batches);
    tcase_add_test(tests, a_rate_counts_on_and_comes_around_after_max);
    tcase_add_test(tests, later_keys_read_what_earlier_ones_gave);
    tcase_add_test(tests, a_childs_place_reads_its_parents_and_is_added_to_it);
    tcase_add_test(tests, outward_leads_through_a_formulas_place);
    tcase_add_test(tests, a_fast_pen_draws_an_even_curve);
    tcase_add_test(tests, a_pen_that_jumps_leaves_nothing_on_the_way);
    tcase_add_loop_test(tests, a_burst_that_grows_or_shrinks_still_covers_0_to_1, 0, 4);
    tcase_add_test(tests, looks_follow_their_formulas_all_through_life);
    tcase_add_test(tests, discs_rest_on_a_formulas_radius_and_weigh_by_it);
    tcase_add_test(tests, an_inherited_radius_multiplies_the_formulas);
    tcase_add_test(tests, a_formulas_mass_divides_the_force);
    tcase_add_test(tests, a_particle_without_a_finite_place_is_not_spawned);
    tcase_add_loop_test(tests, no_wild_value_reaches_a_particle, 0, 9);
    tcase_add_test(tests, a_live_change_gives_the_living_their_new_formulas);
    tcase_add_test(tests, an_input_that_changes_between_steps_is_seen_at_once);
}
