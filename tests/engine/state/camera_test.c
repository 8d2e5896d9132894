/* The camera's projection and the pointer under it, against values computed independently. */
#include "state/camera.h"

#include "state/pointer.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

static Projection camera_with(const char *keys)
{
    return camera_projection(sim_start("[camera]\n%s\n", keys));
}

static const struct {
    const char *keys;
    Vec3 point;
    Vec2 at;
    float depth;
} sights[] = {
    {"", {0.3F, -0.2F, 0.5F}, {0.3F, -0.2F}, 0.5F},
    {"at = 1, 2, 3\n zoom = 0.5", {2, 2, 1}, {0.5F, 0}, -1},
    {"yaw = 90", {0, 0, 1}, {-1, 0}, 0},
    {"yaw = 30", {1, 0, 0}, {0.8660254F, 0}, 0.5F},
    {"pitch = 90", {0, 0, 1}, {0, -1}, 0},
    {"pitch = 30", {0, 1, 0}, {0, 0.8660254F}, 0.5F},
    {"roll = 90", {0, 1, 0}, {1, 0}, 0},
    {"yaw = 90\n pitch = 30", {1, 0, 0}, {0, -0.5F}, 0.8660254F},
    {"distance = 4", {1, 0.5F, 2}, {2, 1}, 2},
    {"distance = 4", {1, 0.5F, -4}, {0.5F, 0.25F}, -4},
    {"distance = 40\n zoom = 0.1", {10, 5, 20}, {2, 1}, 2},
};

START_TEST(a_point_appears_where_geometry_puts_it)
{
    const Projection projection = camera_with(sights[_i].keys);
    const Projected seen = camera_project(&projection, sights[_i].point);

    SIM_ASSERT_NEAR(seen.at, sights[_i].at.x, sights[_i].at.y, 1e-5);
    ck_assert_float_eq_tol(seen.depth, sights[_i].depth, 1e-5);
}

START_TEST(what_is_near_the_camera_fades_and_what_is_behind_it_is_gone)
{
    const Projection projection = camera_with("distance = 10");

    ck_assert_float_eq(camera_presence(&projection, 7.9F), 1);
    ck_assert_float_eq_tol(camera_presence(&projection, 8.5F), 0.5, 1e-5);
    ck_assert_float_eq(camera_presence(&projection, 9.1F), 0);
    ck_assert_float_eq(camera_presence(&projection, 50), 0);
    ck_assert_float_eq(camera_presence(&projection, NAN), 0);
}

/* From 4 away at x = 1 it appears at 1, and a second earlier, from 5 away, at 0.8. */
START_TEST(a_streak_ends_where_its_particle_was_seen_before)
{
    World *world = sim_start("[camera]\n distance = 4\n [emitter a]\n burst = 1\n at = 1, 0\n");
    const Projection projection = camera_projection(world);
    Pool *pool = sim_pool(world, "a");
    static ProjectedBatch seen;

    pool->vz[0] = 1;
    camera_project_batch(&projection, pool, 0, (Shutter){.tail = 1}, &seen);
    ck_assert_float_eq_tol(seen.vx[0], 0.2, 1e-5);
    camera_project_batch(&projection, pool, 0, (Shutter){.lead = 2}, &seen);
    ck_assert_float_eq_tol(seen.x[0], 2, 1e-5);
    ck_assert_float_eq_tol(seen.size[0], 2, 1e-5);
}

START_TEST(a_place_on_the_screen_unprojects_to_a_point_that_appears_there)
{
    for (int yaw = 0; yaw < 360; yaw += 15) {
        World *world = sim_start("[camera]\n at = 1, 2, 0.5\n zoom = 0.4\n roll = 20\n pitch = 25\n"
                                 "yaw = %d\n distance = %d\n",
                                 yaw, 8 * _i);
        const Projection projection = camera_projection(world);
        const Vec3 point = camera_unproject(&projection, (Vec2){0.7F, -0.4F});

        SIM_ASSERT_NEAR(camera_project(&projection, point).at, 0.7, -0.4, 1e-3);
    }
}

START_TEST(the_pointer_is_on_the_tilted_plane)
{
    World *world = sim_start("[camera]\n pitch = 60\n zoom = 0.5\n");

    pointer_move(world, (Vec2){0.3F, 0.2F});
    SIM_ASSERT_NEAR(world->space.pointer, 0.6, 0.8, 1e-5);
    ck_assert_float_eq_tol(world->space.pointer_z, 0, 1e-5);
    pointer_release(world);
    SIM_ASSERT_NEAR(pointer_on_screen(world), 0.3, 0.2, 1e-5);
}

START_TEST(edge_on_the_pointer_is_on_the_plane_that_faces_the_camera)
{
    World *world = sim_start("[camera]\n yaw = 90\n");

    pointer_move(world, (Vec2){0.3F, 0.2F});
    SIM_ASSERT_NEAR(world->space.pointer, 0, 0.2, 1e-5);
    ck_assert_float_eq_tol(world->space.pointer_z, -0.3, 1e-5);
}

START_TEST(a_camera_that_looks_at_the_pointer_comes_to_rest)
{
    World *world = sim_start("[camera]\n at = pointer\n");

    pointer_move(world, (Vec2){0.3F, 0.2F});
    sim_run(world, 2);
    SIM_ASSERT_NEAR(world->space.pointer, 0.3, 0.2, 1e-5);
}

START_TEST(the_user_cannot_turn_it_over)
{
    World *world = sim_start("[camera]\n pitch = 30\n");

    camera_turn(world, (Vec2){0, 500});
    ck_assert_float_eq(camera_projection(world).toward.y, 1);
    camera_turn(world, (Vec2){NAN, INFINITY});
    camera_turn(world, (Vec2){0, -60});
    ck_assert_float_eq_tol(camera_projection(world).toward.y, 0.5, 1e-5);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_point_appears_where_geometry_puts_it, 0, COUNT_OF(sights));
    tcase_add_test(tests, what_is_near_the_camera_fades_and_what_is_behind_it_is_gone);
    tcase_add_test(tests, a_streak_ends_where_its_particle_was_seen_before);
    tcase_add_loop_test(tests, a_place_on_the_screen_unprojects_to_a_point_that_appears_there, 0,
                        2);
    tcase_add_test(tests, the_pointer_is_on_the_tilted_plane);
    tcase_add_test(tests, edge_on_the_pointer_is_on_the_plane_that_faces_the_camera);
    tcase_add_test(tests, a_camera_that_looks_at_the_pointer_comes_to_rest);
    tcase_add_test(tests, the_user_cannot_turn_it_over);
}
