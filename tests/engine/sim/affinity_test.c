/* Affinities, against the law that the manual gives and the conservation laws. */
#include "support/sim_fixture.h"
#include "support/suite.h"

#define AFFINITY "[force f]\n type = affinity\n"
#define A_AND_B "[emitter a]\n burst = 1\n[emitter b]\n burst = 1\n at = 0.5, 0\n"
#define NEW_RULES "[action new]\n when = click\n start = f\n"

static double velocity_of(World *world, const char *name)
{
    return sim_first(world, name).velocity.x;
}

/* With a reach of 1, a core of 0.1 and a separation of 3. */
static const struct {
    double strength, distance, force;
} law[] = {
    {2, 0.5, 1},   {2, 0.75, 0.5}, {-2, 0.5, -1},   {2, 1.01, 0},
    {-2, 1.01, 0}, {2, 0.1, 0},    {2, 0.05, -1.5}, {-2, 0.05, -1.9 - 1.5},
};

START_TEST(the_force_falls_linearly_to_the_reach_and_pushes_within_the_core)
{
    World *world = sim_start("[emitter a]\n burst = 1\n mass = 2\n"
                             "[emitter b]\n burst = 1\n at = %g, 0\n pinned = yes\n" AFFINITY
                             "reach = 1\n core = 0.1\n separation = 3\n strength = %g\n",
                             law[_i].distance, law[_i].strength);

    world_step(world);
    ck_assert_double_eq_tol(2 * velocity_of(world, "a") * 60, law[_i].force, 0.05);
}

/* From half the reach, the work is strength * reach / 8. */
START_TEST(prey_flees_with_the_energy_of_its_fright_and_the_hunter_feels_nothing)
{
    World *world =
        sim_start(A_AND_B AFFINITY "reach = 1\n strength = -4\n only = b\n toward = a\n");

    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "b").velocity, 1, 0, 0.01);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0, 0, 1e-9);
}

/* Both feel 2 * (1 - 0.5) the same way, so the pair drives itself at that over the drag. */
START_TEST(a_chase_that_is_not_mutual_never_ends)
{
    World *world = sim_start(A_AND_B "[force air]\n type = drag\n strength = 4\n" AFFINITY
                                     "reach = 1\n strength = 2\n only = a\n toward = b\n"
                                     "[force flee]\n type = affinity\n"
                                     "reach = 1\n strength = -2\n only = b\n toward = a\n");

    sim_run(world, 5);
    ck_assert_double_eq_tol(velocity_of(world, "a"), 0.25, 0.012);
    ck_assert_double_eq_tol(sim_first(world, "b").at.x - sim_first(world, "a").at.x, 0.5, 0.005);
}

START_TEST(a_mutual_affinity_conserves_momentum)
{
    World *world = sim_start("[emitter a]\n burst = 200\n area = 3\n mass = 1..3\n" AFFINITY
                             "reach = 0.25\n core = 0.1\n");
    const Pool *pool = sim_pool(world, "a");
    double x = 0, y = 0, sizes = 0;

    sim_run(world, 2);
    for (size_t i = 0; i < pool->count; i++) {
        x += pool->mass[i] * pool->vx[i];
        y += pool->mass[i] * pool->vy[i];
        sizes += pool->mass[i] * hypotf(pool->vx[i], pool->vy[i]);
    }
    ck_assert_double_gt(sizes, 10);
    ck_assert_double_lt(hypot(x, y), 1e-4 * sizes);
}

START_TEST(a_thousand_pull_no_harder_than_ten)
{
    World *world = sim_start("[emitter a]\n burst = 1\n"
                             "[emitter b]\n burst = 1000\n at = 0.5, 0\n pinned = yes\n" AFFINITY
                             "reach = 1\n strength = 2\n");

    world_step(world);
    ck_assert_double_eq_tol(velocity_of(world, "a") * 60, 20, 0.01);
}

START_TEST(the_strength_follows_the_life_of_the_one_that_feels)
{
    World *world = sim_start("[emitter a]\n burst = 1\n life = 2\n mass = 1000\n"
                             "[emitter b]\n burst = 1\n at = 0.5, 0\n pinned = yes\n" AFFINITY
                             "reach = 1\n strength = 0, 4\n");

    sim_run(world, 1.5);
    ck_assert_double_eq_tol(1000 * velocity_of(world, "a"), 1.5 * 1.5 / 2, 0.03);
}

/* Of a toward b, and of b toward a, as seen in a step from rest at half the reach. */
static Vec2 strengths_now(World *world)
{
    Pool *a = sim_pool(world, "a"), *b = sim_pool(world, "b");

    a->x[0] = a->vx[0] = b->vx[0] = 0;
    b->x[0] = 0.5F;
    world_step(world);
    return (Vec2){a->vx[0] * 120, -b->vx[0] * 120};
}

/* Uniform from -1 to 1: a mean of 0, a mean square of 1/3, and no correlation. */
START_TEST(each_start_draws_each_ordered_pair_a_strength_of_its_own)
{
    enum { STARTS = 1000 };
    World *world = sim_start(A_AND_B AFFINITY "reach = 1\n strength = -1..1\n" NEW_RULES);
    double mean = 0, square = 0, with_the_other = 0, with_the_last = 0;
    Vec2 last = {0};

    for (int i = 0; i < STARTS; i++) {
        world_act(world, WHEN_CLICK, false);

        const Vec2 now = strengths_now(world);

        SIM_ASSERT_NEAR(strengths_now(world), now.x, now.y, 1e-4);
        mean += now.x / STARTS;
        square += now.x * now.x / STARTS;
        with_the_other += now.x * now.y / STARTS;
        with_the_last += now.x * last.x / STARTS;
        last = now;
    }
    ck_assert_double_eq_tol(mean, 0, 0.06);
    ck_assert_double_eq_tol(square, 1.0 / 3, 0.04);
    ck_assert_double_eq_tol(with_the_other, 0, 0.04);
    ck_assert_double_eq_tol(with_the_last, 0, 0.04);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_force_falls_linearly_to_the_reach_and_pushes_within_the_core, 0,
                        COUNT_OF(law));
    tcase_add_test(tests, prey_flees_with_the_energy_of_its_fright_and_the_hunter_feels_nothing);
    tcase_add_test(tests, a_chase_that_is_not_mutual_never_ends);
    tcase_add_test(tests, a_mutual_affinity_conserves_momentum);
    tcase_add_test(tests, a_thousand_pull_no_harder_than_ten);
    tcase_add_test(tests, the_strength_follows_the_life_of_the_one_that_feels);
    tcase_add_test(tests, each_start_draws_each_ordered_pair_a_strength_of_its_own);
}
