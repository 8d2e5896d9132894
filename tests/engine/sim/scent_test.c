/* Particles that leave a scent and steer by it, against the manual's rates and plain geometry. */
#include "sim/scent_step.h"

#include "base/buffer.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

#define SCENT "[force f]\n type = scent\n"
#define ANT "[emitter ant]\n burst = 1\n speed = 0.3\n direction = 0\n"
#define FOOD "[emitter food]\n burst = 1\n at = 0, 0.4\n pinned = yes\n"
#define SMELL SCENT "only = ant\n toward = food\n spread = 2\n"

static float level_at(const World *world, size_t force, float x, float y)
{
    float level = 0;

    scent_grid_read(scent_of(world, force), &x, &y, 1, &level);
    return level;
}

/* Over a screen of 3 by 2 units. */
static double amount_of(const World *world)
{
    const ScentGrid *grid = scent_of(world, 0);
    double sum = 0;

    for (size_t row = 1; row <= grid->rows; row++)
        for (size_t col = 1; col <= grid->cols; col++)
            sum += grid->levels[row * (grid->cols + 2) + col];
    return sum * 6 / (double)(grid->cols * grid->rows);
}

static double heading_of(World *world)
{
    return vec2_angle(sim_first(world, "ant").velocity) * 180 / M_PI;
}

START_TEST(each_marker_leaves_the_deposit_times_its_mass_in_a_second)
{
    World *world = sim_start(ANT FOOD "mass = 3\n" SCENT
                                      "toward = food\n deposit = 0.1\n half_life = forever");

    sim_run(world, 2);
    ck_assert_double_eq_tol(amount_of(world), 0.6, 0.001);
}

START_TEST(what_a_stopped_force_has_left_goes_on_fading)
{
    World *world = sim_start(FOOD SCENT "deposit = 1\n half_life = 0.5\n duration = 1\n");

    sim_run(world, 1.1);

    const double before = amount_of(world);

    sim_run(world, 1);
    ck_assert_double_eq_tol(amount_of(world) / before, 0.25, 0.001);
}

static const struct {
    const char *keys;
    double degrees;
} turnings[] = {
    {"strength = 1", 6},
    {"strength = -2", -12},
    {"strength = 100\n sensor_angle = 20", 20},
    {"strength = 0", 0},
    {"area = 0.5, 0.5\n at = 1, 0", 0},
    {"running = no", 0},
};

START_TEST(a_particle_turns_by_its_strength_in_turns_a_second_and_keeps_its_speed)
{
    World *world = sim_start(ANT "delay = 0.5\n" FOOD SMELL "%s\n", turnings[_i].keys);

    while (sim_count(world, "ant") == 0)
        world_step(world);
    world_step(world);
    ck_assert_double_eq_tol(heading_of(world), turnings[_i].degrees, 0.01);
    sim_run(world, 1);
    ck_assert_double_eq_tol(vec2_length(sim_first(world, "ant").velocity), 0.3, 1e-5);
}

/* It travels 1.8, of which getting to the trail wastes 0.3 at most. Flying straight, it would end
 * 0.6 beyond the trail. */
START_TEST(a_particle_that_meets_a_trail_follows_it)
{
    World *world = sim_start("[emitter ant]\n burst = 1\n speed = 0.3\n at = -1, -0.3\n"
                             "direction = 30\n"
                             "[emitter trail]\n burst = 600\n area = 3, 0\n pattern = even\n" SCENT
                             "only = ant\n toward = trail\n");

    sim_run(world, 6);
    ck_assert_double_eq_tol(sim_first(world, "ant").at.y, 0, 0.05);
    ck_assert_double_gt(sim_first(world, "ant").at.x, -1 + 1.8 - 0.3);
}

START_TEST(a_lone_particle_is_not_led_astray_by_its_own_trail)
{
    World *world = sim_start(ANT SCENT);

    sim_run(world, 3);
    SIM_ASSERT_NEAR(sim_first(world, "ant").at, 0.9, 0, 1e-4);
}

START_TEST(a_cruise_sets_the_speed)
{
    World *world = sim_start(ANT SCENT "cruise = 0.6\n");

    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "ant").velocity, 0.6, 0, 1e-3);
}

START_TEST(it_wraps_where_its_particles_do)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 1.49, 0\n walls = %s\n" SCENT,
                             _i ? "wrap" : "bounce");

    sim_run(world, 1);
    ck_assert_int_eq(level_at(world, 0, -1.49F, 0) > 0, _i);
}

enum { ACROSS = 60, UP = 40, BOXES = ACROSS * UP };

/* Empties the boxes that touch that one, and theirs in turn. Returns how many there were. */
static size_t take_patch(bool *boxes, size_t box)
{
    size_t count = 1;

    if (!boxes[box])
        return 0;
    boxes[box] = false;
    for (size_t i = 0; i < 9; i++)
        count += take_patch(boxes, (box / ACROSS + UP - 1 + i / 3) % UP * ACROSS +
                                       (box + ACROSS - 1 + i % 3) % ACROSS);
    return count;
}

/* Scattered at random, 4,800 would leave e^-2, or 14%, of 2,400 boxes empty. A network leaves most
 * of them empty, and unlike clumps it hangs together, and unlike one blob it is spread out. */
START_TEST(an_even_crowd_forms_a_network)
{
    World *world = sim_start("[emitter a]\n burst = 4800\n area = 100%%\n speed = 0.3\n"
                             "walls = wrap\n" SCENT "strength = 5\n sensor_angle = 30\n");
    const Pool *pool = sim_pool(world, "a");
    bool boxes[BOXES] = {0};
    bool sixths[6] = {0};
    size_t filled = 0;
    size_t largest = 0;

    sim_run(world, 3);
    for (size_t i = 0; i < pool->count; i++) {
        const size_t col = (size_t)clamp((pool->x[i] + 1.5F) * 20, 0, ACROSS - 1);
        const size_t row = (size_t)clamp((pool->y[i] + 1) * 20, 0, UP - 1);

        filled += !boxes[row * ACROSS + col];
        boxes[row * ACROSS + col] = sixths[row / 20 * 3 + col / 20] = true;
    }
    for (size_t box = 0; box < BOXES; box++)
        largest = larger(largest, take_patch(boxes, box));
    ck_assert_uint_lt(filled, BOXES * 4 / 10);
    ck_assert_uint_gt(largest, filled * 9 / 10);
    for (size_t i = 0; i < COUNT_OF(sixths); i++)
        ck_assert(sixths[i]);
}

START_TEST(a_resize_stretches_it_with_the_screen)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0.75, 0.5\n life = 1\n" SCENT
                             "half_life = forever\n");

    sim_run(world, 2);

    const double before = level_at(world, 0, 0.75F, 0.5F);

    world_resize(world, 200, 40, 0.5F);
    world_step(world);
    ck_assert_double_eq_tol(level_at(world, 0, 1.25F, 0.5F) / before, 1, 0.05);
    world_restart(world, 1);
    ck_assert_double_eq(amount_of(world), 0);
}

START_TEST(the_most_scents_that_a_scene_can_have_share_the_cells_of_four)
{
    Buffer text = {0};
    size_t cells = 0;

    for (int i = 0; i < MAX_SECTIONS; i++)
        buffer_format(&text, "[force f%d]\n type = scent\n", i);

    World *world = sim_start(FOOD "%s", text.bytes);

    sim_run(world, 0.2);
    for (size_t i = 0; i < MAX_SECTIONS; i++) {
        cells += scent_of(world, i)->capacity;
        ck_assert_double_gt(level_at(world, i, 0, 0.4F), 0);
    }
    ck_assert_uint_le(cells, 1 << 18);
    buffer_free(&text);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_marker_leaves_the_deposit_times_its_mass_in_a_second);
    tcase_add_test(tests, what_a_stopped_force_has_left_goes_on_fading);
    tcase_add_loop_test(tests,
                        a_particle_turns_by_its_strength_in_turns_a_second_and_keeps_its_speed, 0,
                        COUNT_OF(turnings));
    tcase_add_test(tests, a_particle_that_meets_a_trail_follows_it);
    tcase_add_test(tests, a_lone_particle_is_not_led_astray_by_its_own_trail);
    tcase_add_test(tests, a_cruise_sets_the_speed);
    tcase_add_loop_test(tests, it_wraps_where_its_particles_do, 0, 2);
    tcase_add_test(tests, an_even_crowd_forms_a_network);
    tcase_add_test(tests, a_resize_stretches_it_with_the_screen);
    tcase_add_test(tests, the_most_scents_that_a_scene_can_have_share_the_cells_of_four);
}
