/* Spawns and forces in three dimensions. */
#include "support/sim_fixture.h"
#include "support/suite.h"

static Vec3 place_of(const Pool *pool, size_t i)
{
    return (Vec3){pool->x[i], pool->y[i], pool->z[i]};
}

static Vec3 velocity_of(const Pool *pool, size_t i)
{
    return (Vec3){pool->vx[i], pool->vy[i], pool->vz[i]};
}

static float length_of(Vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

static Vec3 mean_square(const Pool *pool, Vec3 (*vector_of)(const Pool *, size_t))
{
    Vec3 sum = {0};

    for (size_t i = 0; i < pool->count; i++) {
        const Vec3 v = vector_of(pool, i);

        sum = vec3_add(sum, (Vec3){v.x * v.x, v.y * v.y, v.z * v.z});
    }
    return vec3_scale(sum, 1 / (float)pool->count);
}

static void assert_near(Vec3 found, Vec3 wanted, float tolerance)
{
    ck_assert_msg(length_of(vec3_subtract(found, wanted)) < tolerance,
                  "%g, %g, %g is not %g, %g, %g", found.x, found.y, found.z, wanted.x, wanted.y,
                  wanted.z);
}

/* The second moments of each uniform body, and of a cloud whose density goes as (1 - r) / r. */
static const struct {
    const char *keys;
    Vec3 mean_square;
} bodies[] = {
    {"area = 2, 2, 4", {1 / 3.0F, 1 / 3.0F, 4 / 3.0F}},
    {"at = 0, 0, -1..1", {0, 0, 1 / 3.0F}},
    {"at = 0, 0, 0.5", {0, 0, 0.25F}},
    {"area = 2, 0, 2\n emit_from = line", {1 / 3.0F, 0, 1 / 3.0F}},
    {"area = 2, 2, 2\n emit_from = disc", {0.2F, 0.2F, 0.2F}},
    {"area = 2, 2, 4\n emit_from = ring", {1 / 3.0F, 1 / 3.0F, 4 / 3.0F}},
    {"area = 2, 2, 2\n emit_from = cloud", {0.1F, 0.1F, 0.1F}},
    {"area = 2, 0, 2\n emit_from = ring", {0.5F, 0, 0.5F}},
    {"area = 0, 2, 2\n emit_from = disc", {0, 0.25F, 0.25F}},
};

START_TEST(spawns_fill_their_body_evenly)
{
    const Pool *pool =
        sim_pool(sim_start("[emitter a]\n burst = 40000\n %s\n", bodies[_i].keys), "a");

    assert_near(mean_square(pool, place_of), bodies[_i].mean_square, 0.015F);
}

/* Packed as hexagons, 300 points on a unit sphere would be 0.22 apart. */
START_TEST(an_even_sphere_has_no_close_pair)
{
    const Pool *pool = sim_pool(
        sim_start("[emitter a]\n burst = 300\n area = 2, 2, 2\n emit_from = ring\n pattern = even"),
        "a");
    float nearest = INFINITY;

    for (size_t i = 0; i < pool->count; i++) {
        ck_assert_float_eq_tol(length_of(place_of(pool, i)), 1, 1e-4F);
        for (size_t j = 0; j < i; j++)
            nearest =
                at_most(nearest, length_of(vec3_subtract(place_of(pool, i), place_of(pool, j))));
    }
    ck_assert_float_gt(nearest, 0.12F);
}

START_TEST(a_spherical_burst_has_one_speed_in_every_direction)
{
    const Pool *pool = sim_pool(
        sim_start("[camera]\n[emitter a]\n burst = 10000\n pattern = sphere\n speed = 3"), "a");
    float sum = 0;

    for (size_t i = 0; i < pool->count; i++)
        sum += pool->vz[i];
    ck_assert_float_eq_tol(length_of(velocity_of(pool, 0)), 3, 1e-4F);
    ck_assert_float_eq_tol(sum / (float)pool->count, 0, 0.06F);
    assert_near(mean_square(pool, velocity_of), (Vec3){3, 3, 3}, 0.12F);
}

START_TEST(outward_and_inward_are_along_the_radius)
{
    const Pool *pool = sim_pool(sim_start("[emitter a]\n burst = 50\n area = 2, 2, 2\n speed = 2\n"
                                          " emit_from = ring\n aim = outward\n direction = %d",
                                          180 * _i),
                                "a");

    for (size_t i = 0; i < pool->count; i++)
        assert_near(velocity_of(pool, i), vec3_scale(place_of(pool, i), _i ? -2 : 2), 0.01F);
}

START_TEST(a_child_starts_at_its_parents_depth_with_its_velocity_and_home)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0, 0, 1\n velocity = 0, 0, 2\n"
                             " life = 1\n on_death = b\n"
                             "[emitter b]\n at = 0, 0, 0.5\n inherit = velocity, home\n");

    sim_run(world, 1);
    ck_assert_float_eq_tol(sim_first(world, "b").z, 3.5F, 1e-4F);
    ck_assert_float_eq_tol(sim_first(world, "b").vz, 2, 1e-5F);
    ck_assert_float_eq(sim_first(world, "b").home_z, 1);
}

static const char *const isotropic[] = {
    "type = drag\n strength = 2",
    "type = drag\n strength = 2\n area = 50, 50",
    "type = quadratic_drag",
    "type = attractor\n strength = 0.2",
    "type = repeller",
    "type = spring\n strength = 9",
    "type = spring\n at = home\n strength = 9",
    "type = arrive\n strength = 2",
};

/* The forces' own tests hold the flat motion to closed forms. */
START_TEST(motion_in_depth_is_that_of_the_plane_turned_on_its_side)
{
    World *world = sim_start("[emitter flat]\n burst = 1\n life = 2\n at = 0.5, 0.7\n"
                             " velocity = -0.4, 0.3\n"
                             "[emitter deep]\n like = flat\n at = 0.5, 0, 0.7\n"
                             " velocity = -0.4, 0, 0.3\n[force f]\n %s\n",
                             isotropic[_i]);

    sim_run(world, 1.5);

    const Vec2 flat = sim_first(world, "flat").at;

    assert_near(place_of(sim_pool(world, "deep"), 0), (Vec3){flat.x, 0, flat.y}, 1e-4F);
}

START_TEST(an_orbit_around_a_centre_in_depth_has_keplers_period)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0, 0, 3\n velocity = 0, 2\n"
                             "[force f]\n type = attractor\n at = 0, 0, 2\n strength = 4\n");

    sim_run(world, PI / 2);
    assert_near(place_of(sim_pool(world, "a"), 0), (Vec3){0, 0, 1}, 0.08F);
}

START_TEST(turbulence_stirs_every_axis_and_has_no_divergence)
{
    World *world = sim_start("[emitter a]\n burst = 3000\n area = 9, 9, 9\n"
                             "[emitter probe]\n burst = 6\n"
                             " at = {0.3 + ((i == 1) - (i == 0)) / 100},"
                             " {((i == 3) - (i == 2)) / 100}, {((i == 5) - (i == 4)) / 100}\n"
                             "[force f]\n type = turbulence\n strength = 60\n");
    const Pool *probe = sim_pool(world, "probe");

    world_step(world);

    const Vec3 stirred = mean_square(sim_pool(world, "a"), velocity_of);
    const Vec3 slopes = {probe->vx[1] - probe->vx[0], probe->vy[3] - probe->vy[2],
                         probe->vz[5] - probe->vz[4]};

    assert_near(stirred, (Vec3){1 / 3.0F, 1 / 3.0F, 1 / 3.0F}, 0.2F);
    ck_assert_float_lt(fabsf(slopes.x + slopes.y + slopes.z), 0.05F * length_of(slopes));
}

START_TEST(the_speed_that_picks_a_colour_includes_depth)
{
    World *world = sim_start("[emitter a]\n burst = 1\n velocity = 3, 0, 4\n color_by = speed\n"
                             " color_speed = 0..10\n");

    ck_assert_float_eq_tol(emitter_color_progress(&world->emitters[0], &world->space, 0, 0), 0.5F,
                           1e-6F);
}

START_TEST(particles_live_through_the_coming_and_going_of_depth)
{
    World *world = sim_start("[emitter a]\n burst = 1\n velocity = 1, 0\n");

    ck_assert_ptr_null(sim_pool(world, "a")->z);
    sim_run(world, 1);
    world = sim_change("[camera]\n[emitter a]\n burst = 1\n velocity = 1, 0\n");
    sim_run(world, 1);
    assert_near(place_of(sim_pool(world, "a"), 0), (Vec3){2, 0, 0}, 1e-4F);
    world = sim_change("[emitter a]\n burst = 1\n velocity = 1, 0\n");
    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 3, 0, 1e-3);
}

START_TEST(a_forces_area_may_be_a_box_a_ball_or_a_slab)
{
    static const struct {
        const char *keys;
        bool corner, beside, behind;
    } areas[] = {
        {"area = 1, 1", true, false, true},
        {"area = 1, 1, 1", true, false, false},
        {"area = 1, 1, 1\n region = disc", false, false, false},
        {"area = 0, 0, 1", true, true, false},
    };
    World *world = sim_start("[emitter middle]\n burst = 1\n at = 0, 0, 1\n"
                             "[emitter corner]\n burst = 1\n at = 0.3, 0.3, 1.3\n"
                             "[emitter beside]\n burst = 1\n at = 0.6, 0, 1\n"
                             "[emitter behind]\n burst = 1\n at = 0, 0, 0.4\n"
                             "[force f]\n at = 0, 0, 1\n %s\n",
                             areas[_i].keys);

    world_step(world);
    ck_assert(sim_first(world, "middle").velocity.y < 0);
    ck_assert((sim_first(world, "corner").velocity.y < -1e-6F) == areas[_i].corner);
    ck_assert((sim_first(world, "beside").velocity.y < -1e-6F) == areas[_i].beside);
    ck_assert((sim_first(world, "behind").velocity.y < -1e-6F) == areas[_i].behind);
}

START_TEST(a_kill_spreads_in_depth_too)
{
    World *world =
        sim_start("[emitter near]\n burst = 1\n at = 0, 0, 0.1\n"
                  "[emitter far]\n burst = 1\n at = 0, 0, -1\n"
                  "[action a]\n when = click\n kill = near, far\n to = 0, 0\n spread = 1\n");

    world_act(world, WHEN_CLICK, false);
    sim_run(world, 0.9);
    ck_assert_uint_eq(sim_count(world, "near"), 0);
    ck_assert_uint_eq(sim_count(world, "far"), 1);
    sim_run(world, 0.5);
    ck_assert_uint_eq(sim_count(world, "far"), 0);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_forces_area_may_be_a_box_a_ball_or_a_slab, 0, 4);
    tcase_add_test(tests, a_kill_spreads_in_depth_too);
    tcase_add_loop_test(tests, spawns_fill_their_body_evenly, 0, COUNT_OF(bodies));
    tcase_add_test(tests, an_even_sphere_has_no_close_pair);
    tcase_add_test(tests, a_spherical_burst_has_one_speed_in_every_direction);
    tcase_add_loop_test(tests, outward_and_inward_are_along_the_radius, 0, 2);
    tcase_add_test(tests, a_child_starts_at_its_parents_depth_with_its_velocity_and_home);
    tcase_add_loop_test(tests, motion_in_depth_is_that_of_the_plane_turned_on_its_side, 0,
                        COUNT_OF(isotropic));
    tcase_add_test(tests, an_orbit_around_a_centre_in_depth_has_keplers_period);
    tcase_add_test(tests, turbulence_stirs_every_axis_and_has_no_divergence);
    tcase_add_test(tests, the_speed_that_picks_a_colour_includes_depth);
    tcase_add_test(tests, particles_live_through_the_coming_and_going_of_depth);
}
