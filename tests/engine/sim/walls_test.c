/* The screen's edges, and collisions as a scene asks for them. */
#include "support/sim_fixture.h"
#include "support/suite.h"

#define BALL "[emitter ball]\n burst = 1\n"

static const Vec2 outward[] = {{1.5F, 0}, {-1.5F, 0}, {0, 1}, {0, -1}};

/* It reaches the wall after a second. */
static World *thrown_at(Vec2 wall, const char *keys)
{
    return sim_start(BALL "velocity = %f, %f\n %s\n", wall.x, wall.y, keys);
}

START_TEST(each_wall_bounces_by_the_restitution)
{
    const Vec2 wall = outward[_i];
    World *world = thrown_at(wall, "walls = bounce\n bounce = 0.5");

    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "ball").velocity, -wall.x / 2, -wall.y / 2, 1e-5);
    SIM_ASSERT_NEAR(sim_first(world, "ball").at, wall.x / 2, wall.y / 2, 0.02);
}

START_TEST(each_wall_wraps_to_the_other_side)
{
    const Vec2 wall = outward[_i];
    World *world = thrown_at(wall, "walls = wrap");

    sim_run(world, 1.5);
    SIM_ASSERT_NEAR(sim_first(world, "ball").at, -wall.x / 2, -wall.y / 2, 1e-4);
}

START_TEST(each_wall_kills_what_crosses_it)
{
    World *world = thrown_at(outward[_i], "walls = kill");

    sim_run(world, 0.95);
    ck_assert_uint_eq(sim_count(world, "ball"), 1);
    sim_run(world, 0.1);
    ck_assert_uint_eq(sim_count(world, "ball"), 0);
}

START_TEST(one_side_can_differ_from_the_rest)
{
    World *world = thrown_at(outward[_i], "walls = kill\n ceiling = none");

    sim_run(world, 2);
    ck_assert_uint_eq(sim_count(world, "ball"), outward[_i].y > 0);
}

START_TEST(a_disc_leaves_the_screen_before_it_dies)
{
    World *world = thrown_at((Vec2){0, 1}, "walls = kill\n shape = disc\n radius = 0.5");

    sim_run(world, 1.45);
    ck_assert_uint_eq(sim_count(world, "ball"), 1);
    sim_run(world, 0.1);
    ck_assert_uint_eq(sim_count(world, "ball"), 0);
}

START_TEST(what_is_spawned_outside_may_come_in)
{
    static const char *const kinds[] = {"bounce", "wrap", "kill"};
    World *world = sim_start(BALL "at = 0, 2\n velocity = 0, -1\n walls = %s\n", kinds[_i]);

    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "ball").at, 0, 0, 1e-4);
}

static float highest_in(World *world, double seconds)
{
    float highest = -INFINITY;

    for (int i = 0; i < seconds * 60; i++) {
        world_step(world);
        highest = fmaxf(highest, sim_first(world, "ball").at.y);
    }
    return highest;
}

START_TEST(a_dropped_ball_rises_to_the_square_of_its_restitution)
{
    World *world = sim_start(BALL "floor = bounce\n bounce = 0.7\n [force g]\n strength = 1.9\n");

    sim_run(world, 1.1);
    ck_assert_float_eq_tol(highest_in(world, 1.2), -1 + 0.49, 0.002);
}

START_TEST(a_perfect_bounce_neither_gains_nor_loses_height)
{
    World *world = sim_start(BALL "floor = bounce\n bounce = 1\n [force g]\n strength = 1.9\n");

    sim_run(world, 300);
    ck_assert_float_eq_tol(highest_in(world, 2.1), 0, 0.005);
}

START_TEST(a_disc_comes_to_rest_on_its_floor_and_stops_hitting_it)
{
    World *world = sim_start(BALL "shape = disc\n radius = 0.1\n floor = bounce\n"
                                  "floor_at = -0.5\n on_hit = thud\n collide = %s\n"
                                  "[emitter thud]\n life = 1\n [force g]\n strength = 5\n",
                             _i ? "yes" : "no");

    sim_run(world, 0.6);
    ck_assert_uint_eq(sim_count(world, "thud"), 1);
    sim_run(world, 10);
    SIM_ASSERT_NEAR(sim_first(world, "ball").at, 0, -0.4, 0.002);
    ck_assert_uint_eq(sim_count(world, "thud"), 0);
}

START_TEST(friction_takes_its_share_of_the_speed_along_a_wall)
{
    World *world = sim_start(BALL "velocity = 0.4, -1\n floor = bounce\n friction = 0.25\n");

    sim_run(world, 1.5);
    SIM_ASSERT_NEAR(sim_first(world, "ball").velocity, 0.3, 0.6, 1e-5);
}

START_TEST(a_range_of_floors_is_shared_out_evenly)
{
    World *world = sim_start("[emitter drop]\n burst = 2000\n floor = bounce\n bounce = 0\n"
                             "floor_at = -0.9..-0.5\n [force g]\n");
    const Pool *drops = sim_pool(world, "drop");
    size_t quarters[4] = {0};

    sim_run(world, 3);
    for (size_t i = 0; i < drops->count; i++)
        for (int q = 0; q < 4; q++)
            quarters[q] += fabs(drops->y[i] - (-0.85 + 0.1 * q)) < 0.05;
    for (int q = 0; q < 4; q++)
        ck_assert_double_eq_tol(quarters[q], 500, 80);
}

START_TEST(nothing_gets_through_a_wall_at_any_speed)
{
    World *world = sim_start("[emitter shot]\n burst = 200\n speed = 0..1000\n walls = bounce\n"
                             "bounce = 1\n");
    const Pool *shots = sim_pool(world, "shot");
    size_t inside = 0;

    sim_run(world, 2);
    for (size_t i = 0; i < shots->count; i++)
        inside += fabsf(shots->x[i]) < 1.5001F && fabsf(shots->y[i]) < 1.0001F;
    ck_assert_uint_eq(inside, 200);
}

#define COLLIDES "collide = yes\n shape = disc\n density = 100\n bounce = 0.5\n"

START_TEST(colliding_discs_have_the_mass_of_their_spheres)
{
    World *world = sim_start(BALL COLLIDES "radius = 0.1\n at = -1, 0\n velocity = 1, 0\n"
                                           "[emitter big]\n burst = 1\n radius = 0.2\n" COLLIDES);

    ck_assert_float_eq_tol(sim_first(world, "ball").mass, 100 * 4 * M_PI / 3 * 0.001, 1e-5);
    sim_run(world, 1);
    /* Masses of 1 to 8: (1 - 8e) / 9 and (1 + e) / 9. */
    SIM_ASSERT_NEAR(sim_first(world, "ball").velocity, -3.0 / 9, 0, 1e-4);
    SIM_ASSERT_NEAR(sim_first(world, "big").velocity, 1.5 / 9, 0, 1e-4);
}

START_TEST(a_pinned_disc_is_an_obstacle)
{
    World *world = sim_start(BALL COLLIDES "at = -1, 0\n velocity = 1, 0\n"
                                           "[emitter peg]\n burst = 1\n pinned = yes\n" COLLIDES);

    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "ball").velocity, -0.5, 0, 1e-4);
    SIM_ASSERT_NEAR(sim_first(world, "peg").at, 0, 0, 1e-9);
}

START_TEST(what_does_not_collide_passes_through)
{
    World *world = sim_start(BALL "at = -1, 0\n velocity = 1, 0\n"
                                  "[emitter other]\n burst = 1\n" COLLIDES);

    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "ball").at, 1, 0, 1e-4);
}

static Vec2 momentum_of(const Pool *pool)
{
    Vec2 sum = {0};

    for (size_t i = 0; i < pool->count; i++)
        sum = vec2_add(sum, vec2_scale((Vec2){pool->vx[i], pool->vy[i]}, pool->mass[i]));
    return sum;
}

START_TEST(a_crowd_of_many_sizes_keeps_its_momentum)
{
    World *world =
        sim_start("[emitter ball]\n burst = 150\n area = 2\n radius = 0.02..0.06\n"
                  "aim = outward\n direction = 180\n speed = 0.5..1\n on_hit = mark\n" COLLIDES
                  "[emitter mark]\n");
    const Vec2 before = momentum_of(sim_pool(world, "ball"));

    sim_run(world, 2);
    ck_assert_uint_gt(sim_count(world, "mark"), 150);
    SIM_ASSERT_NEAR(momentum_of(sim_pool(world, "ball")), before.x, before.y, 1e-4);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_wall_bounces_by_the_restitution, 0, COUNT_OF(outward));
    tcase_add_loop_test(tests, each_wall_wraps_to_the_other_side, 0, COUNT_OF(outward));
    tcase_add_loop_test(tests, each_wall_kills_what_crosses_it, 0, COUNT_OF(outward));
    tcase_add_loop_test(tests, one_side_can_differ_from_the_rest, 0, COUNT_OF(outward));
    tcase_add_test(tests, a_disc_leaves_the_screen_before_it_dies);
    tcase_add_loop_test(tests, what_is_spawned_outside_may_come_in, 0, 3);
    tcase_add_test(tests, a_dropped_ball_rises_to_the_square_of_its_restitution);
    tcase_add_test(tests, a_perfect_bounce_neither_gains_nor_loses_height);
    tcase_add_loop_test(tests, a_disc_comes_to_rest_on_its_floor_and_stops_hitting_it, 0, 2);
    tcase_add_test(tests, friction_takes_its_share_of_the_speed_along_a_wall);
    tcase_add_test(tests, a_range_of_floors_is_shared_out_evenly);
    tcase_add_test(tests, nothing_gets_through_a_wall_at_any_speed);
    tcase_add_test(tests, colliding_discs_have_the_mass_of_their_spheres);
    tcase_add_test(tests, a_pinned_disc_is_an_obstacle);
    tcase_add_test(tests, what_does_not_collide_passes_through);
    tcase_add_test(tests, a_crowd_of_many_sizes_keeps_its_momentum);
}
