/* Ropes and cloth against the values of mechanics. */
#include "sim/link_state.h"

#include "support/sim_fixture.h"
#include "support/suite.h"

#define GRAVITY "[force weight]\n type = gravity\n strength = 9.8\n"
#define LINE "[emitter bead]\n emit_from = line\n pattern = even\n"

static const double gravity = 9.8;

static Vec3 place_of(const World *world, size_t node)
{
    ck_assert_uint_lt(node, world->links[0].node_count);
    return link_node_place(world, &world->links[0].nodes[node]);
}

static double total_length(const World *world)
{
    const LinkState *rope = &world->links[0];
    double length = 0;

    for (const Link *it = rope->links; it < rope->links + rope->link_count; it++)
        length += vec3_length(vec3_subtract(place_of(world, it->to), place_of(world, it->from)));
    return length;
}

/* The furthest that any node moves in one step of the next second. */
static float jitter(World *world)
{
    Vec3 before[64];
    const size_t count = smaller(world->links[0].node_count, COUNT_OF(before));
    float most = 0;

    for (int step = 0; step < TICKS_PER_SECOND; step++) {
        for (size_t i = 0; i < count; i++)
            before[i] = place_of(world, i);
        world_step(world);
        for (size_t i = 0; i < count; i++)
            most = at_least(most, vec3_length(vec3_subtract(place_of(world, i), before[i])));
    }
    return most;
}

static float fastest(World *world)
{
    const Pool *pool = sim_pool(world, "bead");
    float most = 0;

    for (size_t i = 0; i < pool->count; i++) {
        ck_assert(isfinite(pool->x[i] + pool->y[i] + pool->vx[i] + pool->vy[i]));
        most = at_least(most, vec2_length((Vec2){pool->vx[i], pool->vy[i]}));
    }
    return most;
}

/* y = a cosh(x / a) with a = 1 has the length 2 sinh 1 and the sag cosh 1 - 1 over a span of 2. */
START_TEST(a_rope_hangs_in_a_catenary)
{
    World *world = sim_start(LINE "burst = 41\n area = 2, 0\n drag = 4\n" GRAVITY
                                  "[link rope]\n pin = ends\n length = %f\n",
                             2 * sinh(1) / 40);

    sim_run(world, 6);
    ck_assert_double_eq_tol(place_of(world, 20).y, 1 - cosh(1), 0.002);
    for (size_t i = 0; i <= 40; i++)
        ck_assert_double_eq_tol(place_of(world, i).y, cosh((double)place_of(world, i).x) - cosh(1),
                                0.002);
}

/* Let go from the level, its period is 4 K(1/2) sqrt(L / g), with the elliptic integral K. */
START_TEST(a_pendulum_keeps_its_period_and_its_swing_for_minutes)
{
    const double period = 4 * 1.8540746773 * sqrt(1 / gravity);
    const double swings = 75;
    World *world = sim_start(LINE "burst = 2\n area = 1, 0\n" GRAVITY "[link rod]\n pin = first\n");

    sim_run(world, swings * period);
    ck_assert_double_eq_tol(place_of(world, 1).y, 0, 0.005);
    sim_run(world, period / 4);

    /* At the bottom it moves 0.074 in a step. */
    ck_assert_double_eq_tol(place_of(world, 1).x, -0.5, 0.1);
}

/* A cone of half-angle 45 degrees takes the speed sqrt(g r). */
START_TEST(a_conical_pendulum_keeps_its_height)
{
    World *world = sim_start("[emitter hook]\n burst = 1\n pinned = yes\n"
                             "[emitter bob]\n burst = 1\n at = 0.5, -0.5\n velocity = 0, 0, %f\n"
                             "[link rod]\n" GRAVITY,
                             sqrt(gravity * 0.5));

    sim_run(world, 0.25 * TAU * sqrt(0.5 / gravity) + 10 * TAU * sqrt(0.5 / gravity));
    ck_assert_double_eq_tol(place_of(world, 1).y, -0.5, 0.002);
    ck_assert_double_eq_tol(place_of(world, 1).z, 0.5, 0.005);
}

START_TEST(a_soft_link_extends_by_hookes_law)
{
    const double stiffness = _i / 2 ? 0.5 : 0.1;
    const double mass = 3;
    const double extension = mass * gravity / (1000 * stiffness / (1 - stiffness));
    World *world = sim_start(LINE "burst = 2\n area = 0, 1\n mass = %f\n drag = 20\n" GRAVITY
                                  "[link spring]\n pin = first\n stiffness = %f\n pattern = %s\n",
                             mass, stiffness, _i % 2 ? "grid" : "chain");

    sim_run(world, 5);
    ck_assert_double_eq_tol(total_length(world) - 1, extension, 0.005 * extension);
}

/* It is let go from the level, so it falls, whips and snaps taut. */
START_TEST(a_rope_of_100_links_stretches_under_2_percent)
{
    World *world =
        sim_start(LINE "burst = 101\n area = 1, 0\n" GRAVITY "[link rope]\n pin = first\n");

    for (int step = 0; step < 600; step++) {
        world_step(world);
        ck_assert_double_eq_tol(total_length(world), 1, 0.02);
    }
}

START_TEST(a_cloth_of_100_rows_stretches_under_2_percent)
{
    World *world = sim_start("[emitter bead]\n burst = 400\n area = 0.1, 1.8\n drag = 4\n"
                             "[force weight]\n type = gravity\n strength = 2\n"
                             "[link cloth]\n pattern = grid\n columns = 4\n pin = top\n");

    sim_run(world, 2);
    ck_assert_double_eq_tol(place_of(world, 399).y, -0.9, 0.02 * 1.8);
}

START_TEST(a_light_rope_holds_a_heavy_weight)
{
    const double masses[] = {10, 1000, 1e6};
    World *world = sim_start(LINE "burst = 20\n area = 0.95, 0\n"
                                  "[emitter load]\n burst = 1\n at = 0.525, 0\n mass = %f\n" GRAVITY
                                  "[link rope]\n pin = first\n",
                             masses[_i]);

    for (int step = 0; step < 300; step++) {
        world_step(world);
        ck_assert_double_lt(total_length(world), _i < 2 ? 1.02 : 1.2);
        ck_assert_double_lt(place_of(world, 20).y, 1 / masses[_i] + 0.01); /* the rope's energy */
        ;
    }
}

START_TEST(two_linked_particles_keep_their_momentum)
{
    World *world = sim_start("[emitter light]\n burst = 1\n velocity = 2, 4\n"
                             "[emitter heavy]\n burst = 1\n at = 0.5, 0\n mass = 3\n"
                             "[link rod]\n pattern = %s\n",
                             _i ? "grid" : "chain");

    sim_run(world, 2);
    SIM_ASSERT_NEAR(
        vec2_moved(sim_first(world, "light").velocity, sim_first(world, "heavy").velocity, 3), 2, 4,
        0.01);
    ck_assert_double_eq_tol(total_length(world), 0.5, 1e-3);
}

START_TEST(a_field_does_not_feed_the_swing_that_it_causes)
{
    World *world = sim_start(LINE "burst = 2\n at = 1, 0\n area = 0, 0.2\n"
                                  "[force pull]\n type = spring\n strength = 10\n [link rod]\n");

    sim_run(world, 10 * TAU / sqrt(10));
    ck_assert_double_eq_tol(place_of(world, 0).x, 1, 0.01);
}

/* Each pin is far out of the rope's reach, or the rope starts in one point. */
START_TEST(a_rope_at_the_wrong_length_comes_to_rest)
{
    const char *const cases[] = {"area = 2, 0\n [link rope]\n pin = ends\n length = 0.01\n",
                                 "[link rope]\n pin = first\n length = 0.03\n",
                                 "[link rope]\n pin = first\n"};
    World *world = sim_start(GRAVITY LINE "burst = 30\n drag = 3\n %s pattern = %s\n",
                             cases[_i / 2], _i % 2 ? "grid\n columns = 30" : "chain");

    for (int step = 0; step < 480; step++) {
        world_step(world);
        ck_assert_double_lt(fastest(world), 30);
    }
    ck_assert_double_lt(fastest(world), 0.02);
}

START_TEST(nothing_blows_up_at_any_stiffness_mass_or_force)
{
    const char *const patterns[] = {"chain", "grid", "near\n length = 0.1"};
    const double stiffnesses[] = {1e-30, 0.5, 1};
    World *world = sim_start(
        "[emitter bead]\n burst = 60\n area = 1, 1\n mass = 1e-4 or 1 or 1e6\n speed = 1000\n"
        " walls = %s\n [force storm]\n type = turbulence\n strength = 1000\n" GRAVITY
        "[link net]\n pin = ends\n stiffness = %g\n pattern = %s\n",
        _i % 2 ? "wrap" : "bounce", stiffnesses[_i / 3], patterns[_i % 3]);

    for (int step = 0; step < 120; step++) {
        world_step(world);
        ck_assert_double_lt(fastest(world), 2 * TOP_SPEED);
    }
}

static const char *const bodies[] = {"", "shape = disc\n radius = 0.02\n",
                                     "shape = disc\n radius = 0.02\n collide = yes\n"};

START_TEST(a_rope_comes_to_rest_on_the_floor)
{
    World *world = sim_start(LINE "burst = 20\n area = 1, 0.05\n floor = bounce\n friction = 0.2\n"
                                  "%s [link rope]\n" GRAVITY,
                             bodies[_i]);

    sim_run(world, 6);
    ck_assert_double_lt(jitter(world), 1e-4);
    for (size_t i = 0; i < 20; i++)
        ck_assert_double_eq_tol(place_of(world, i).y, _i ? -0.98 : -1, 0.002);
}

START_TEST(a_rope_of_solid_beads_comes_to_rest_in_a_heap)
{
    World *world = sim_start(LINE "burst = 40\n area = 0.1, 1.8\n walls = bounce\n bounce = 0.2\n"
                                  " static_friction = 1\n drag = 1\n %s [link rope]\n" GRAVITY,
                             bodies[2]);

    sim_run(world, 8);
    ck_assert_double_lt(jitter(world), 0.001); /* a twelfth of a braille dot */
    for (size_t i = 0; i < 40; i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_double_gt(vec3_length(vec3_subtract(place_of(world, i), place_of(world, j))),
                                0.038);
}

START_TEST(a_rope_comes_to_rest_over_an_obstacle)
{
    World *world = sim_start(LINE "burst = 41\n at = 0, 0.5\n area = 2, 0\n drag = 3\n"
                                  " static_friction = 0.5\n %s [link rope]\n pattern = %s\n"
                                  "[obstacle ball]\n shape = disc\n area = 0.6\n" GRAVITY,
                             bodies[_i / 2], _i % 2 ? "grid\n columns = 41" : "chain");
    const double rim = _i / 2 ? 0.32 : 0.3;

    sim_run(world, 6);
    ck_assert_double_lt(fastest(world), 0.01);
    ck_assert_double_eq_tol(place_of(world, 20).y, rim, 0.005);
    ck_assert_double_eq_tol(total_length(world), 2, 0.01);
    for (size_t i = 0; i <= 40; i++)
        ck_assert_double_gt(vec3_length(place_of(world, i)), rim - 0.002);
}

START_TEST(a_fast_rope_does_not_pass_through_a_thin_line)
{
    World *world = sim_start(LINE "burst = 20\n at = 0, 0.7\n area = 0.5, 0.3\n velocity = 0, -50\n"
                                  " bounce = 0\n friction = 1\n %s [link rope]\n"
                                  "[obstacle shelf]\n points = -50, 0 then 50, 0\n" GRAVITY,
                             bodies[_i]);

    sim_run(world, 1);
    for (size_t i = 0; i < 20; i++)
        ck_assert_double_gt(place_of(world, i).y, 0);
}

START_TEST(a_rope_bridge_carries_a_ball)
{
    World *world = sim_start(LINE "burst = 21\n area = 1, 0\n drag = 2\n %s"
                                  "[link rope]\n only = bead\n pin = ends\n length = 0.055\n"
                                  "[emitter ball]\n burst = 1\n at = 0, 0.3\n radius = 0.1\n"
                                  " mass = 5\n drag = 5\n collide = yes\n" GRAVITY,
                             bodies[2]);

    sim_run(world, 6);
    ck_assert_double_gt(sim_first(world, "ball").at.y, -0.25);
    ck_assert_double_lt(fastest(world), 0.2);
    ck_assert_double_eq_tol(total_length(world), 1.1, 0.05);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_rope_hangs_in_a_catenary);
    tcase_add_test(tests, a_pendulum_keeps_its_period_and_its_swing_for_minutes);
    tcase_add_test(tests, a_conical_pendulum_keeps_its_height);
    tcase_add_loop_test(tests, a_soft_link_extends_by_hookes_law, 0, 4);
    tcase_add_test(tests, a_rope_of_100_links_stretches_under_2_percent);
    tcase_add_test(tests, a_cloth_of_100_rows_stretches_under_2_percent);
    tcase_add_loop_test(tests, a_light_rope_holds_a_heavy_weight, 0, 3);
    tcase_add_loop_test(tests, two_linked_particles_keep_their_momentum, 0, 2);
    tcase_add_test(tests, a_field_does_not_feed_the_swing_that_it_causes);
    tcase_add_loop_test(tests, a_rope_at_the_wrong_length_comes_to_rest, 0, 6);
    tcase_add_loop_test(tests, nothing_blows_up_at_any_stiffness_mass_or_force, 0, 9);
    tcase_add_loop_test(tests, a_rope_comes_to_rest_on_the_floor, 0, COUNT_OF(bodies));
    tcase_add_loop_test(tests, a_rope_comes_to_rest_over_an_obstacle, 0, 2 * COUNT_OF(bodies));
    tcase_add_loop_test(tests, a_fast_rope_does_not_pass_through_a_thin_line, 0, COUNT_OF(bodies));
    tcase_add_test(tests, a_rope_of_solid_beads_comes_to_rest_in_a_heap);
    tcase_add_test(tests, a_rope_bridge_carries_a_ball);
}
