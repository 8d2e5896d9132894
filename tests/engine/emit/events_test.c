/* Particles that start other emitters, and what their children inherit. */
#include "support/sim_fixture.h"
#include "support/suite.h"

/* It flies right at a unit a second. */
#define PARENT "[emitter parent]\n burst = 1\n at = 0.5, 0\n velocity = 1, 0\n"

static const struct {
    const char *keys;
    float x;
} events[] = {
    {"on_birth = child", 0.5F},
    {"life = 0.5\n on_death = child", 1},
    {"walls = bounce\n on_hit = child", 1.5F},
    {"walls = kill\n on_hit = child", 1.5F},
    {"walls = kill\n on_death = child", 1.5F},
};

START_TEST(an_event_starts_one_burst_where_it_happens)
{
    World *world =
        sim_start(PARENT "%s\n [emitter child]\n burst = 3\n at = 0, 0.25\n", events[_i].keys);

    sim_run(world, 3);
    ck_assert_uint_eq(sim_count(world, "child"), 3);
    SIM_ASSERT_NEAR(sim_first(world, "child").at, events[_i].x, 0.25, 1e-4);
}

START_TEST(along_drops_children_evenly_at_their_own_rate)
{
    static const int rates[] = {7, 60, 200};
    World *world =
        sim_start(PARENT "life = 1\n along = child\n [emitter child]\n rate = %d\n", rates[_i]);
    const Pool *children = sim_pool(world, "child");

    sim_run(world, 2);
    ck_assert_uint_eq(children->count, rates[_i]);
    for (size_t i = 0; i < children->count; i++)
        ck_assert_float_eq_tol(children->x[i], 0.5 + (double)(i + 1) / rates[_i], 1e-4);
}

START_TEST(each_item_of_a_trigger_starts_one_emitter_by_its_chance)
{
    World *world = sim_start("[emitter parent]\n burst = 10000\n life = 0.1\n"
                             "on_death = sure, left or right 30%%\n"
                             "[emitter sure]\n [emitter left]\n [emitter right]\n");

    sim_run(world, 0.2);
    ck_assert_uint_eq(sim_count(world, "sure"), 10000);
    ck_assert_double_eq_tol(sim_count(world, "left"), 1500, 140);
    ck_assert_double_eq_tol(sim_count(world, "right"), 1500, 140);
}

/* Spawned half way through its parent's life. */
static Particle child_with(const char *keys)
{
    World *world = sim_start(PARENT "life = 2\n color = #ff0000, #ff00c8\n charge = 3\n"
                                    "radius = 0.2, 0.4\n glyph = Q\n along = child\n"
                                    "[emitter child]\n rate = 1\n life = 10\n %s\n",
                             keys);

    sim_run(world, 1);
    return sim_first(world, "child");
}

START_TEST(a_child_takes_nothing_unasked)
{
    const Particle child = child_with("");

    SIM_ASSERT_NEAR(child.velocity, 0, 0, 1e-6);
    SIM_ASSERT_NEAR(child.traits.home, 1.5, 0, 1e-4);
    ck_assert_uint_eq(child.traits.tint.g, 255);
    ck_assert(child.traits.charge == 0 && child.traits.size == 1 && !child.traits.glyph);
    ck_assert_uint_eq(child.dies, 11 * 60);
}

START_TEST(a_child_inherits_what_it_asks_for)
{
    const Rgb tint = child_with("inherit = color").traits.tint;

    ck_assert(tint.r == 255 && tint.g == 0 && tint.b == 100);
    ck_assert_float_eq(child_with("inherit = charge").traits.charge, 3);
    ck_assert_uint_eq(child_with("inherit = glyph").traits.glyph, 'Q');
    ck_assert_float_eq_tol(child_with("inherit = radius").traits.size, 0.3, 1e-5);
    ck_assert_uint_eq(child_with("inherit = age").dies, 6 * 60);
    SIM_ASSERT_NEAR(child_with("inherit = home").traits.home, 0.5, 0, 1e-6);
    SIM_ASSERT_NEAR(child_with("inherit = velocity").velocity, 1, 0, 1e-6);
    SIM_ASSERT_NEAR(child_with("inherit_velocity = -0.5").velocity, -0.5, 0, 1e-6);
}

START_TEST(a_child_can_aim_by_its_parents_motion)
{
    World *world = sim_start("[emitter parent]\n burst = 1\n velocity = 0, 3\n on_birth = child\n"
                             "[emitter child]\n aim = parent\n direction = 90\n speed = 2\n");

    SIM_ASSERT_NEAR(sim_first(world, "child").velocity, -2, 0, 0.005);
}

START_TEST(a_burst_can_share_one_colour)
{
    World *world = sim_start("[emitter a]\n burst = 50\n repeat = 1\n color = red or blue\n"
                             "color_per = burst\n");
    const Pool *pool = sim_pool(world, "a");
    size_t changes = 0;

    sim_run(world, 3);
    for (size_t i = 1; i < pool->count; i++)
        changes += pool->variate[i].color != pool->variate[i - 1].color;
    ck_assert_uint_eq(changes, 3);
}

static const char *const chains[] = {
    "on_birth = a",
    "on_death = a",
    "along = a",
    "walls = bounce\n on_hit = a",
    "on_birth = b\n on_death = b\n along = b",
    "blend = alpha\n on_birth = a, b\n on_death = a, b",
    "when_full = wait\n on_birth = a\n along = a, b",
};

START_TEST(a_chain_that_feeds_itself_emits_one_poolful_a_step_at_most)
{
    World *world = sim_start("[emitter a]\n running = yes\n burst = 50\n max = 300\n life = 0.2\n"
                             "speed = 20\n %s\n"
                             "[emitter b]\n running = no\n burst = 50\n max = 200\n life = 0.1\n"
                             "on_birth = a, b\n on_death = a\n",
                             chains[_i]);
    size_t most_spawns = 0, most_alive = 0;

    for (int step = 0; step < 120; step++) {
        const uint32_t first_id = world->next_id;

        world_step(world);
        most_spawns = larger(most_spawns, world->next_id - first_id);
        most_alive = larger(most_alive, sim_count(world, "a"));
    }
    ck_assert_uint_le(most_spawns, 300 + 200);
    ck_assert_uint_eq(most_alive, 300);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_event_starts_one_burst_where_it_happens, 0, COUNT_OF(events));
    tcase_add_loop_test(tests, along_drops_children_evenly_at_their_own_rate, 0, 3);
    tcase_add_test(tests, each_item_of_a_trigger_starts_one_emitter_by_its_chance);
    tcase_add_test(tests, a_child_takes_nothing_unasked);
    tcase_add_test(tests, a_child_inherits_what_it_asks_for);
    tcase_add_test(tests, a_child_can_aim_by_its_parents_motion);
    tcase_add_test(tests, a_burst_can_share_one_colour);
    tcase_add_loop_test(tests, a_chain_that_feeds_itself_emits_one_poolful_a_step_at_most, 0,
                        COUNT_OF(chains));
}
