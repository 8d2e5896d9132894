/* Where, when and how particles are spawned. */
#include "state/pointer.h"

#include "support/sim_fixture.h"
#include "support/suite.h"

enum { MANY = 8000 };

typedef bool Holds(Vec2 point);

static bool on_the_point(Vec2 p)
{
    return p.x == 0 && p.y == 0;
}

static bool in_the_box(Vec2 p)
{
    return fabsf(p.x) <= 1 && fabsf(p.y) <= 0.5F;
}

static bool on_the_diagonal(Vec2 p)
{
    return in_the_box(p) && fabsf(p.x - 2 * p.y) < 1e-5F;
}

static bool in_the_ellipse(Vec2 p)
{
    return hypotf(p.x, 2 * p.y) < 1.001F;
}

static bool on_the_ellipse(Vec2 p)
{
    return fabsf(hypotf(p.x, 2 * p.y) - 1) < 0.001F;
}

static bool on_the_first_quarter(Vec2 p)
{
    return on_the_ellipse(p) && p.x > -0.001F && p.y > -0.001F;
}

/* `inner` is the share that lies in the same region at half the size. */
static const struct {
    const char *keys;
    Holds *holds;
    double inner;
} areas[] = {
    {"", on_the_point, 1},
    {"area = 2, 1", in_the_box, 0.25},
    {"area = 66.666%, 50%", in_the_box, 0.25},
    {"at = -1..1, -0.5..0.5", in_the_box, 0.25},
    {"area = 2, 1\n emit_from = line", on_the_diagonal, 0.5},
    {"area = 2, 1\n emit_from = disc", in_the_ellipse, 0.25},
    {"area = 2, 1\n emit_from = cloud", in_the_ellipse, 0.75},
    {"area = 2, 1\n emit_from = ring", on_the_ellipse, 0},
    {"area = 2, 1\n emit_from = ring\n arc = 0..90", on_the_first_quarter, 0},
};

START_TEST(spawns_fill_their_area)
{
    World *world = sim_start("[emitter a]\n burst = %d\n %s\n", MANY, areas[_i].keys);
    const Pool *pool = sim_pool(world, "a");
    size_t inside = 0, inner = 0;

    for (size_t i = 0; i < pool->count; i++) {
        inside += areas[_i].holds((Vec2){pool->x[i], pool->y[i]});
        inner += areas[_i].holds((Vec2){2 * pool->x[i], 2 * pool->y[i]});
    }
    ck_assert_uint_eq(inside, MANY);
    ck_assert_double_eq_tol((double)inner / MANY, areas[_i].inner, 0.02);
}

static const struct {
    const char *keys;
    double seconds;
    size_t count;
} timetables[] = {
    {"rate = 100", 3, 300},
    {"rate = 0.5", 1.9, 0},
    {"rate = 0.5", 10, 5},
    {"rate = 7", 600, 4200},
    {"rate = 60\n life = 2", 10, 120},
    {"burst = 40", 0, 40},
    {"burst = 40", 10, 40},
    {"burst = 40\n life = 1", 59.0 / 60, 40},
    {"burst = 40\n life = 1", 1, 0},
    {"burst = 40\n rate = 10", 1, 50},
    {"burst = 10\n repeat = 0.5", 2.2, 50},
    {"burst = 1\n repeat = 0.11", 110.05, 1001},
    {"burst = 10\n delay = 1", 59.0 / 60, 0},
    {"burst = 10\n delay = 1", 1, 10},
    {"rate = 100\n delay = 0.505", 1, 49},
    {"rate = 100\n duration = 1.5", 10, 150},
    {"rate = 100\n delay = 2\n duration = 1", 10, 100},
    {"burst = 10\n repeat = 1\n duration = 2.5", 10, 30},
    {"rate = 100\n running = no", 1, 0},
    {"rate = 100\n max = 30", 1, 30},
    {"burst = 100\n max = 30\n when_full = wait", 1, 30},
};

START_TEST(spawns_keep_their_timetable)
{
    World *world = sim_start("[emitter a]\n %s\n", timetables[_i].keys);

    sim_run(world, timetables[_i].seconds);
    ck_assert_uint_eq(sim_count(world, "a"), timetables[_i].count);
}

START_TEST(a_full_pool_recycles_its_oldest_or_waits)
{
    World *world =
        sim_start("[emitter a]\n rate = 60\n max = 10\n when_full = %s\n", _i ? "wait" : "recycle");
    const Pool *pool = sim_pool(world, "a");
    Tick oldest = UINT32_MAX;

    sim_run(world, 1);
    for (size_t i = 0; i < pool->count; i++)
        oldest = (Tick)smaller(oldest, pool->spawned[i]);
    ck_assert_uint_eq(oldest, _i ? 1 : 51);
}

START_TEST(a_fast_stream_is_evenly_spaced)
{
    World *world = sim_start("[emitter a]\n rate = 250\n velocity = 1, 0\n");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 0.4);
    ck_assert_uint_eq(pool->count, 100);
    for (size_t i = 1; i < pool->count; i++)
        ck_assert_float_eq_tol(pool->x[i - 1] - pool->x[i], 1 / 250.0, 1e-5);
}

START_TEST(an_even_burst_is_a_regular_polygon)
{
    World *world = sim_start("[emitter a]\n burst = 6\n pattern = even\n speed = 2\n");
    const Pool *pool = sim_pool(world, "a");

    /* A hexagon's side is its radius. */
    for (size_t i = 0; i < 6; i++)
        ck_assert_float_eq_tol(
            hypotf(pool->vx[i] - pool->vx[(i + 1) % 6], pool->vy[i] - pool->vy[(i + 1) % 6]), 2,
            0.005);
}

START_TEST(a_sphere_seen_from_afar_has_two_thirds_of_its_squared_speed)
{
    World *world = sim_start("[emitter a]\n burst = %d\n pattern = sphere\n speed = 1\n", MANY);
    const Pool *pool = sim_pool(world, "a");
    double sum = 0;

    for (size_t i = 0; i < pool->count; i++)
        sum += pool->vx[i] * pool->vx[i] + pool->vy[i] * pool->vy[i];
    ck_assert_double_eq_tol(sum / MANY, 2.0 / 3, 0.01);
}

/* Spawned after a second, at a speed of 2, with the pointer at 0.6, -0.8. */
static const struct {
    const char *keys;
    Vec2 velocity;
} launches[] = {
    {"direction = up", {0, 2}},
    {"direction = up\n velocity = 1, 1", {1, 3}},
    {"direction = 30\n squash = 0.5", {1.732F, 0.5F}},
    {"direction = 0\n aim = pointer", {1.2F, -1.6F}},
    {"direction = 90\n aim = outward\n emit_from = ring\n area = 1\n arc = 90", {-2, 0}},
    {"direction = 0\n turn = 180", {-2, 0}},
    {"direction = 0\n sway = 90\n period = 4", {0, 2}},
};

START_TEST(a_particle_sets_out_as_it_is_aimed)
{
    World *world =
        sim_start("[emitter a]\n burst = 1\n delay = 1\n speed = 2\n %s\n", launches[_i].keys);
    const Vec2 wanted = launches[_i].velocity;

    pointer_move(world, (Vec2){0.6F, -0.8F});
    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, wanted.x, wanted.y, 0.005);
}

START_TEST(an_orbiting_emitter_lays_its_particles_along_its_ellipse)
{
    World *world = sim_start("[emitter a]\n rate = 200\n orbit = 2, 1\n period = 4\n");
    const Pool *pool = sim_pool(world, "a");

    sim_run(world, 4);
    for (size_t i = 0; i < 800; i += 7) {
        const double angle = 2 * M_PI * (double)(i + 1) / 800;

        SIM_ASSERT_NEAR(pool_get(pool, i).at, cos(angle), sin(angle) / 2, 0.002);
    }
}

START_TEST(a_moving_emitter_passes_on_its_share_of_velocity)
{
    World *world = sim_start("[emitter a]\n burst = 1\n delay = 1\n orbit = 2\n period = 4\n"
                             "inherit_velocity = 0.5\n");

    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").velocity, -M_PI / 4, 0, 0.015);
}

static const struct {
    const char *fit;
    size_t count;
} fits[] = {{"none", 100}, {"width", 200}, {"cells", 800}};

START_TEST(rates_grow_with_the_screen_as_they_are_told)
{
    World *world = sim_start("[emitter a]\n rate = 100\n fit = %s\n", fits[_i].fit);

    world_resize(world, 480, 80, 0.5F);
    sim_run(world, 1);
    ck_assert_uint_eq(sim_count(world, "a"), fits[_i].count);
}

static size_t count_with_amount(World *world, float amount)
{
    world->amount = amount;
    world_step(world);
    return sim_count(world, "a");
}

START_TEST(a_crowd_grows_and_shrinks_with_the_amount)
{
    World *world = sim_start("[emitter a]\n burst = 100\n");

    ck_assert_uint_eq(count_with_amount(world, 2), 200);
    ck_assert_uint_eq(count_with_amount(world, 0.001F), 1);
    ck_assert_uint_eq(count_with_amount(world, 1), 100);
}

START_TEST(what_ignores_the_amount_still_fits_the_screen)
{
    World *world = sim_start("[scene]\n amount = 3\n"
                             "[emitter a]\n burst = 100\n fit = width\n ignore_amount = yes\n"
                             "[emitter b]\n rate = 60\n ignore_amount = yes\n");

    ck_assert_uint_eq(count_with_amount(world, 0.1F), 100);
    ck_assert_uint_eq(count_with_amount(world, 8), 100);
    ck_assert_uint_eq(sim_count(world, "b"), 2);
    world_resize(world, 240, 40, 0.5F);
    ck_assert_uint_eq(count_with_amount(world, 8), 200);
}

START_TEST(a_pinned_row_stays_even_as_it_grows_and_shrinks)
{
    World *world = sim_start("[emitter a]\n burst = 4\n pinned = yes\n pattern = even\n"
                             "emit_from = line\n area = 2, 0\n");
    const float amounts[] = {2, 1, 1.5F};

    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        const size_t count = count_with_amount(world, amounts[i]);
        const float *x = sim_pool(world, "a")->x;

        ck_assert_uint_eq(count, (size_t)(4 * amounts[i]));
        for (size_t n = 1; n < count; n++)
            ck_assert_float_eq_tol(x[n] - x[n - 1], 2 / (float)count, 1e-4F);
    }
}

START_TEST(a_crowd_that_outgrew_its_pool_comes_back_whole)
{
    World *world = sim_start("[emitter a]\n burst = 100\n max = 150\n");

    ck_assert_uint_eq(count_with_amount(world, 4), 150);
    ck_assert_uint_eq(count_with_amount(world, 1), 100);
}

START_TEST(lives_are_as_long_while_the_step_count_wraps_around)
{
    World *world = sim_start("[emitter a]\n rate = 60\n life = 2\n [emitter b]\n burst = 5\n");

    sim_run(world, 2);
    world_set_steps(world, UINT32_MAX - 100);
    for (int i = 0; i < 5; i++) {
        sim_run(world, 1);
        ck_assert_uint_eq(sim_count(world, "a"), 120);
        ck_assert_uint_eq(sim_count(world, "b"), 5);
    }
}

START_TEST(a_resize_under_min_rows_keeps_scenery_on_the_bottom_edge)
{
    World *world = sim_start("[scene]\n min_rows = 40\n"
                             "[emitter a]\n burst = 1\n pinned = yes\n at = 0, -50%% + 0.1\n");

    world_resize(world, 120, 20, 0.5F);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0, -0.4, 1e-5);
}

START_TEST(a_resize_keeps_what_was_placed_by_share_at_that_share)
{
    World *world = sim_start("[emitter share]\n burst = 1\n at = 25%%, 0\n"
                             "[emitter units]\n burst = 1\n at = 0.75, 0\n");

    world_resize(world, 240, 40, 0.5F);
    SIM_ASSERT_NEAR(sim_first(world, "share").at, 1.5, 0, 1e-6);
    SIM_ASSERT_NEAR(sim_first(world, "units").at, 0.75, 0, 1e-6);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, spawns_fill_their_area, 0, COUNT_OF(areas));
    tcase_add_loop_test(tests, spawns_keep_their_timetable, 0, COUNT_OF(timetables));
    tcase_add_loop_test(tests, a_full_pool_recycles_its_oldest_or_waits, 0, 2);
    tcase_add_test(tests, a_fast_stream_is_evenly_spaced);
    tcase_add_test(tests, an_even_burst_is_a_regular_polygon);
    tcase_add_test(tests, a_sphere_seen_from_afar_has_two_thirds_of_its_squared_speed);
    tcase_add_loop_test(tests, a_particle_sets_out_as_it_is_aimed, 0, COUNT_OF(launches));
    tcase_add_test(tests, an_orbiting_emitter_lays_its_particles_along_its_ellipse);
    tcase_add_test(tests, a_moving_emitter_passes_on_its_share_of_velocity);
    tcase_add_loop_test(tests, rates_grow_with_the_screen_as_they_are_told, 0, COUNT_OF(fits));
    tcase_add_test(tests, a_crowd_grows_and_shrinks_with_the_amount);
    tcase_add_test(tests, what_ignores_the_amount_still_fits_the_screen);
    tcase_add_test(tests, a_pinned_row_stays_even_as_it_grows_and_shrinks);
    tcase_add_test(tests, a_crowd_that_outgrew_its_pool_comes_back_whole);
    tcase_add_test(tests, lives_are_as_long_while_the_step_count_wraps_around);
    tcase_add_test(tests, a_resize_under_min_rows_keeps_scenery_on_the_bottom_edge);
    tcase_add_test(tests, a_resize_keeps_what_was_placed_by_share_at_that_share);
}
