/* Impacts against closed forms and the laws of conservation. */
#include "collide/collider.h"

#include "support/random_bodies.h"
#include "support/suite.h"

#include <stdlib.h>

static const Vec2 still = {0, 0};
static const float bounces[] = {0, 0.3F, 0.8F, 1};

START_TEST(a_head_on_impact_follows_newtons_law_of_restitution)
{
    const float e = bounces[_i];
    Body bodies[] = {sphere_body(1, (Vec2){-0.5F, 0}, (Vec2){1, 0}, 0.1F, e),
                     sphere_body(2, (Vec2){0.013F, 0}, still, 0.2F, 1)};

    /* The masses are 1 and 8. They meet at 0.213 s. */
    bodies_run(bodies, 2, 0, 60);
    ck_assert_float_eq_tol(bodies[0].velocity.x, (1 - 8 * e) / 9, 1e-5);
    ck_assert_float_eq_tol(bodies[1].velocity.x, (1 + e) / 9, 1e-5);
    ck_assert_float_eq_tol(bodies[1].at.x, 0.013F + (1 - 0.213F) * (1 + e) / 9, 1e-4);
}

START_TEST(a_slow_impact_bounces_as_well_as_a_fast_one)
{
    Body bodies[] = {sphere_body(1, (Vec2){-0.101F, 0}, (Vec2){0.002F, 0}, 0.1F, 0.5F),
                     sphere_body(2, (Vec2){0.1F, 0}, still, 0.1F, 0.5F)};

    bodies_run(bodies, 2, 0, 60);
    ck_assert_float_eq_tol(bodies[1].velocity.x - bodies[0].velocity.x, 0.001F, 1e-6);
}

START_TEST(a_glancing_impact_sends_equal_discs_off_at_right_angles)
{
    Body bodies[] = {sphere_body(1, (Vec2){-1, 0}, (Vec2){2, 0}, 0.1F, 1),
                     sphere_body(2, (Vec2){0, 0.1F}, still, 0.1F, 1)};

    /* The line of centres is at 30 degrees. */
    bodies_run(bodies, 2, 0, 60);
    ck_assert_float_eq_tol(bodies[1].velocity.x, 1.5F, 1e-4);
    ck_assert_float_eq_tol(bodies[1].velocity.y, sqrtf(3) / 2, 1e-4);
    ck_assert_float_eq_tol(bodies[0].velocity.x, 0.5F, 1e-4);
    ck_assert_float_eq_tol(bodies[0].velocity.y, -sqrtf(3) / 2, 1e-4);
}

START_TEST(a_near_miss_changes_nothing)
{
    Body bodies[] = {sphere_body(1, (Vec2){-1, 0}, (Vec2){2, 0}, 0.1F, 0.5F),
                     sphere_body(2, (Vec2){0, 0.2005F}, still, 0.1F, 0.5F)};

    bodies_run(bodies, 2, 0, 60);
    ck_assert(bodies[0].velocity.x == 2 && bodies[0].velocity.y == 0);
}

START_TEST(newtons_cradle_passes_the_blow_to_the_last_ball)
{
    Body bodies[5];

    for (uint32_t i = 0; i < 5; i++)
        bodies[i] = sphere_body(i, (Vec2){0.25F * (float)i, 0}, still, 0.125F, 1);
    bodies[0].at.x = -0.1F;
    bodies[0].velocity.x = 1;
    bodies_run(bodies, 5, 0, 30);
    for (size_t i = 0; i < 5; i++)
        ck_assert_float_eq_tol(bodies[i].velocity.x, i == 4 ? 1 : 0, 1e-5);
}

START_TEST(a_wall_takes_its_restitution_and_its_friction)
{
    Body body = sphere_body(1, (Vec2){0, -0.89F}, (Vec2){1, -2}, 0.1F, 0.5F);

    body.low.y = -1;
    body.friction = 0.25F;
    bodies_run(&body, 1, 0, 1);
    ck_assert(body.hit);
    ck_assert_float_eq_tol(body.velocity.x, 0.75F, 1e-6);
    ck_assert_float_eq_tol(body.velocity.y, 1, 1e-6);
    ck_assert_float_eq_tol(body.at.y, -0.9F + (BODIES_STEP - 0.005F), 1e-6);
}

START_TEST(an_elastic_ball_bounces_to_the_same_height_for_an_hour)
{
    Body body = sphere_body(1, (Vec2){0, 0.6F}, still, 0.1F, 1);

    body.low.y = -1;
    bodies_run(&body, 1, 1, 60 * 3600);
    ck_assert_double_eq_tol(bodies_energy(&body, 1, 1) / body.mass, 1.6, 0.005);
}

START_TEST(an_elastic_ball_on_a_fixed_peg_keeps_its_height)
{
    const Body peg = sphere_body(1, (Vec2){0, -1}, still, 0.1F, 1);
    Body bodies[] = {sphere_body(2, (Vec2){0, 0.6F}, still, 0.1F, 1), peg};
    Collider *collider = collider_create(2);

    for (int step = 0; step < 60 * 600; step++) {
        bodies[0].velocity.y -= BODIES_STEP;
        bodies[1] = peg;
        bodies[1].mass = 1e9F;
        bodies_step(collider, bodies, 2, 0);
    }
    ck_assert_double_eq_tol(bodies_energy(bodies, 1, 1) / bodies[0].mass, 1.6, 0.005);
    collider_free(collider);
}

START_TEST(a_bullet_does_not_pass_through_a_small_disc_in_a_crowd)
{
    enum { COUNT = 200 };
    Body bodies[COUNT];

    for (uint32_t i = 0; i < COUNT; i++)
        bodies[i] = sphere_body(i, (Vec2){0, 0.02F * (float)i}, still, 0.005F, 1);
    bodies[0].at = (Vec2){-1, bodies[50].at.y};
    bodies[0].velocity.x = 300;
    bodies_run(bodies, COUNT, 0, 1);
    ck_assert(bodies[0].hit && bodies[50].hit && !bodies[51].hit);
    ck_assert_float_eq_tol(bodies[0].at.x, -0.01F, 1e-4);
    ck_assert_float_eq_tol(bodies[50].velocity.x, 300, 1e-2);
}

START_TEST(fast_beads_between_walls_keep_their_order)
{
    const size_t count = _i == 0 ? 5 : 100;
    Collider *collider = collider_create(count);
    Body bodies[100];

    for (uint32_t i = 0; i < count; i++) {
        const float x = lerp(-1, 1, ((float)i + 0.5F) / (float)count);

        bodies[i] = sphere_body(i, (Vec2){x, 0}, still, 0.002F, 1);
        bodies[i].low.x = -1;
        bodies[i].high.x = 1;
    }
    bodies[0].velocity.x = 150;
    for (int step = 0; step < 60; step++) {
        bodies_step(collider, bodies, count, 0);
        for (size_t i = 1; i < count; i++)
            ck_assert_float_lt(bodies[i - 1].at.x, bodies[i].at.x);
    }
    collider_free(collider);
}

static const BodyPlan gases[] = {
    {40, 0.02F, 0.2F, .bounce = 1, .speed = 1, .width = 3, .spacing = 1.5F},
    {300, 0.005F, 0.1F, .bounce = 1, .speed = 0.5F, .width = 3, .spacing = 1.2F},
    {300, 0.01F, 0.01F, .bounce = 1, .speed = 4, .width = 1, .spacing = 2},
};

START_TEST(an_elastic_gas_keeps_its_energy)
{
    const BodyPlan plan = gases[_i];
    Body *bodies = random_bodies_in_box(plan);
    const double energy = bodies_energy(bodies, plan.count, 0);

    bodies_run(bodies, plan.count, 0, 100000 / plan.count);
    ck_assert_double_eq_tol(bodies_energy(bodies, plan.count, 0) / energy, 1, 1e-5);
    ck_assert_float_lt(bodies_deepest_overlap(bodies, plan.count), 0.5F);
    free(bodies);
}

static Vec2 momentum_of(const Body *bodies, size_t count)
{
    double x = 0;
    double y = 0;

    for (size_t i = 0; i < count; i++) {
        x += (double)bodies[i].mass * bodies[i].velocity.x;
        y += (double)bodies[i].mass * bodies[i].velocity.y;
    }
    return (Vec2){(float)x, (float)y};
}

START_TEST(an_implosion_keeps_its_momentum_and_never_gains_energy)
{
    const BodyPlan plan = {400, 0.01F, 0.1F, bounces[_i], .speed = 1, .width = 3, .spacing = 1.3F};
    Body *bodies = random_bodies_in_box(plan);
    Collider *collider = collider_create(plan.count);

    for (uint32_t i = 0; i < plan.count; i++)
        bodies[i] = sphere_body(i, bodies[i].at, vec2_scale(bodies[i].at, -1), bodies[i].radius,
                                plan.bounce);

    const Vec2 momentum = momentum_of(bodies, plan.count);

    for (int step = 0; step < 120; step++) {
        const double energy = bodies_energy(bodies, plan.count, 0);

        bodies_step(collider, bodies, plan.count, 0);
        ck_assert_double_le(bodies_energy(bodies, plan.count, 0), energy * (1 + 1e-6));
    }
    ck_assert_float_lt(vec2_length(vec2_subtract(momentum_of(bodies, plan.count), momentum)),
                       1e-5F * vec2_length(momentum));
    collider_free(collider);
    free(bodies);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_head_on_impact_follows_newtons_law_of_restitution, 0,
                        COUNT_OF(bounces));
    tcase_add_test(tests, a_slow_impact_bounces_as_well_as_a_fast_one);
    tcase_add_test(tests, a_glancing_impact_sends_equal_discs_off_at_right_angles);
    tcase_add_test(tests, a_near_miss_changes_nothing);
    tcase_add_test(tests, newtons_cradle_passes_the_blow_to_the_last_ball);
    tcase_add_test(tests, a_wall_takes_its_restitution_and_its_friction);
    tcase_add_test(tests, an_elastic_ball_bounces_to_the_same_height_for_an_hour);
    tcase_add_test(tests, an_elastic_ball_on_a_fixed_peg_keeps_its_height);
    tcase_add_test(tests, a_bullet_does_not_pass_through_a_small_disc_in_a_crowd);
    tcase_add_loop_test(tests, fast_beads_between_walls_keep_their_order, 0, 2);
    tcase_add_loop_test(tests, an_elastic_gas_keeps_its_energy, 0, COUNT_OF(gases));
    tcase_add_loop_test(tests, an_implosion_keeps_its_momentum_and_never_gains_energy, 0,
                        COUNT_OF(bounces));
}
