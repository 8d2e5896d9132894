/* Which particles a [link] joins and holds, through spawns, deaths, tears and changes. */
#include "sim/link_state.h"

#include "scenefile/scene.h"
#include "sim/obstacle_step.h"
#include "support/player_fixture.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

#include <string.h>

#define GRAVITY "[force weight]\n type = gravity\n strength = 2\n"
#define ROPE "[emitter bead]\n emit_from = line\n pattern = even\n burst = 5\n area = 1, 0\n"
#define CLOTH "[emitter bead]\n burst = 12\n area = 1.5, 1\n"
#define GRID "[link cloth]\n pattern = grid\n columns = 4\n"
#define NEAR "[link web]\n pattern = near\n stiffness = 0\n"

/* The top link carries 800 and the next 600, on springs of 1000 that tear at 700. */
#define TEARING                                                                  \
    "[emitter bead]\n pattern = even\n burst = 5\n area = 0, 1\n drag = 50\n"    \
    "[link rope]\n pin = first\n stiffness = 0.5\n tear = 2.8\n running = yes\n" \
    "[force weight]\n type = gravity\n strength = 200\n"

static size_t links_in(const World *world)
{
    return world->links[0].link_count;
}

static Vec2 place_of(const World *world, size_t node)
{
    ck_assert_uint_lt(node, world->links[0].node_count);
    return vec3_flat(link_node_place(world, &world->links[0].nodes[node]));
}

static const struct {
    const char *text;
    size_t links;
} counts[] = {
    {ROPE "[link l]\n", 4},
    {ROPE "repeat = 0.4\n [link l]\n", 3 * 4},
    {ROPE "[link l]\n columns = 2\n", 2},
    {ROPE "[link l]\n running = no\n", 0},
    {ROPE "[emitter weight]\n burst = 1\n [link l]\n", 5},
    {ROPE "[emitter later]\n burst = 2\n delay = 0.5\n [link l]\n", 4 + 1},
    {ROPE "[emitter other]\n burst = 9\n [link l]\n only = bead\n", 4},
    {ROPE "[scene]\n amount = 3\n [link l]\n", 4},
    {ROPE "max = 7\n repeat = 0.6\n [link l]\n", 1 + 4},
    {"[emitter a]\n rate = 20\n speed = 1\n [link l]\n", 19},
    {"[emitter a]\n rate = 50\n speed = 1\n max = 8\n [link l]\n", 7},
    {"[emitter a]\n rate = 20\n speed = 1\n [emitter b]\n rate = 10\n [link l]\n", 19 + 9},
    {"[emitter a]\n rate = 12\n speed = 1\n" GRID, 9 + 8},
    {CLOTH GRID, 9 + 8},
    {CLOTH GRID "closed = yes\n", 12 + 8},
    {ROPE "[link l]\n closed = yes\n", 5},
    {ROPE "repeat = 0.4\n [link l]\n closed = yes\n", 3 * 5},
    {ROPE "[link l]\n closed = yes\n columns = 3\n", 3 + 1},
    {"[emitter a]\n rate = 20\n speed = 1\n [link l]\n closed = yes\n", 19},
    {"[emitter a]\n rate = 10\n speed = 1\n" GRID "closed = yes\n", 4 + 4 + 1 + 6},
    {"[emitter a]\n burst = 6\n area = 1\n life = {if(i == 2, 0.5, 9)}\n [link l]\n closed = yes\n",
     4},
    {CLOTH "[emitter stripe]\n burst = 4\n" GRID, 12 + 12},
    {"[emitter a]\n burst = 10\n area = 1\n" GRID, 7 + 6},
    {"[emitter a]\n burst = 200\n area = 1\n [link l]\n pattern = grid\n", 20 * 9 + 19 * 10},
};

START_TEST(each_pattern_makes_its_number_of_links)
{
    World *world = sim_start("%s", counts[_i].text);

    sim_run(world, 1);
    ck_assert_uint_eq(links_in(world), counts[_i].links);
}

START_TEST(a_cloth_fills_its_area_from_the_top_left)
{
    const World *world = sim_start(CLOTH GRID);

    for (uint32_t i = 0; i < 12; i++) {
        const LinkNode *node = &world->links[0].nodes[i];
        const uint32_t row = i / 4;

        SIM_ASSERT_NEAR(place_of(world, i), -0.75 + 0.5 * (i % 4), 0.5 - 0.5 * row, 1e-6);
        ck_assert(node->column == i % 4 && node->row == row && node->columns == 4 &&
                  node->rows == 3);
        ck_assert_uint_eq(node->next[LINK_ACROSS], i % 4 < 3 ? i + 1 : NO_NODE);
        ck_assert_uint_eq(node->next[LINK_DOWN], i < 8 ? i + 4 : NO_NODE);
    }
}

START_TEST(even_chains_hang_side_by_side)
{
    const World *world = sim_start(CLOTH "pattern = even\n [link l]\n columns = 3\n");

    SIM_ASSERT_NEAR(place_of(world, 2), -0.75, -0.5, 1e-6);
    SIM_ASSERT_NEAR(place_of(world, 3), -0.25, 0.5, 1e-6);
}

static const struct {
    const char *pattern, *pin, *held;
} pins[] = {
    {"grid", "first", "x..........."},
    {"grid", "ends", "x..x........"},
    {"grid", "top", "xxxx........"},
    {"grid", "left", "x...x...x..."},
    {"grid", "corners", "x..x....x..x"},
    {"chain", "first", "x...x...x..."},
    {"chain", "last", "...x...x...x"},
    {"chain", "top", "x...x...x..."},
    {"grid", "bottom", "........xxxx"},
    {"grid", "right", "...x...x...x"},
    {"chain", "bottom", "...x...x...x"},
    {"grid", "{i % 5 == 0}", "x....x....x."},
    {"grid", "{i < 2 + 9 * (t < 0.2)}", "xx.........."},
    {"grid", "{sqrt(1 - i)}", "x..........."},
};

START_TEST(each_pin_holds_its_own_particles)
{
    World *world = sim_start(CLOTH GRAVITY
                             "[link l]\n columns = 4\n stiffness = 0\n pattern = %s\n pin = %s\n",
                             pins[_i].pattern, pins[_i].pin);

    sim_run(world, 2);
    for (size_t i = 0; i < 12; i++)
        ck_assert_int_eq(place_of(world, i).y > -1, pins[_i].held[i] == 'x');
}

static const char *const movers[] = {
    "at = pointer\n",
    "[action go]\n when = start\n delay = 0.5\n move = bead\n to = 0.3, 0.4\n",
    ("[force hand]\n type = formula\n position = {if(i == 0, min(t, 1) - 1.2, x)}, "
     "{if(i == 0, 0.4, y)}\n"),
};

START_TEST(a_pin_follows_what_moves_it_and_the_rope_hangs_from_there)
{
    World *world = sim_start(GRAVITY "[link l]\n pin = first\n" ROPE "drag = 2\n %s", movers[_i]);

    world->until_roaming = INFINITY;
    world->pointer_goal = (Vec2){0.3F, 0.4F};
    sim_run(world, 10);
    SIM_ASSERT_NEAR(place_of(world, 0), -0.2, 0.4, 1e-4);
    SIM_ASSERT_NEAR(place_of(world, 4), -0.2, -0.6, 0.005);
}

/* The manual's recipe, with the body at 0.3, 0.5 from the first second on. */
START_TEST(tentacles_hang_from_pins_that_a_position_moves)
{
    World *world = sim_start(
        GRAVITY "[param k]\n value = {i %% 10}\n"
                "[param root]\n value = {0.3 * min(t, 1) + 0.1 * floor(i / 10)}\n"
                "[emitter bead]\n burst = 30\n at = {root}, {0.5 - 0.05 * k}\n drag = 3\n"
                "[link l]\n columns = 10\n pin = first\n"
                "[force hold]\n type = formula\n position = {if(k == 0, root, x)}, {y}\n");

    sim_run(world, 8);
    SIM_ASSERT_NEAR(place_of(world, 29), 0.5, 0.05, 0.01);
}

START_TEST(a_velocity_formula_leaves_a_pin_alone)
{
    World *world = sim_start(ROPE "[link l]\n pin = first\n"
                                  "[force flow]\n type = formula\n velocity = 0, {-1 - t}\n");

    sim_run(world, 1);
    SIM_ASSERT_NEAR(place_of(world, 0), -0.5, 0, 1e-6);
}

START_TEST(a_ribbon_trails_from_its_emitter)
{
    World *world = sim_start("[emitter a]\n rate = 10\n life = 1\n at = 0.2, 0.7\n" GRAVITY
                             "[link l]\n pin = last\n length = 0.05\n");

    sim_run(world, 3.05);
    SIM_ASSERT_NEAR(place_of(world, world->links[0].node_count - 1), 0.2, 0.7, 1e-5);
    ck_assert_double_eq_tol(place_of(world, 0).y, 0.7 - 9 * 0.05, 0.05);
}

START_TEST(one_emitter_is_held_by_all_its_sections)
{
    World *world = sim_start(ROPE GRAVITY "[link a]\n pin = first\n [link b]\n pin = last\n");

    sim_run(world, 2);
    SIM_ASSERT_NEAR(place_of(world, 0), -0.5, 0, 1e-6);
    SIM_ASSERT_NEAR(place_of(world, 2), 0, 0, 0.01);
}

/* The others die one by one, and the pool fills their places from its end. */
START_TEST(a_link_goes_when_either_particle_dies)
{
    World *world = sim_start("[emitter bead]\n burst = 48\n area = 1\n life = 0.1..1\n" GRID);
    const Pool *pool = sim_pool(world, "bead");

    while (pool->count > 0) {
        bool alive[48 + 4] = {0};
        size_t wanted = 0;

        world_step(world);
        for (size_t i = 0; i < pool->count; i++)
            alive[pool->number[i].i] = true;
        for (size_t i = 0; i < 48; i++)
            wanted += alive[i] ? (size_t)(i % 4 < 3 && alive[i + 1]) + alive[i + 4] : 0;
        ck_assert_uint_eq(links_in(world), wanted);
        for (size_t i = 0; i < wanted; i++)
            ck_assert_double_eq_tol(world->links[0].links[i].strain, 0, 1e-4);
    }
}

START_TEST(only_the_link_that_is_stretched_too_far_tears)
{
    World *world = sim_start(TEARING);

    sim_run(world, 3);
    ck_assert_uint_eq(links_in(world), 3);
    ck_assert_uint_eq(world->links[0].nodes[0].next[LINK_ACROSS], NO_NODE);
    ck_assert_double_lt(place_of(world, 1).y, -2);
}

START_TEST(starting_a_link_again_repairs_it)
{
    World *world =
        sim_start(TEARING "[action mend]\n when = click\n start = rope\n stop = weight\n");

    sim_run(world, 3);
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 5);
    ck_assert_uint_eq(links_in(world), 4);
    SIM_ASSERT_NEAR(place_of(world, 4), 0, -0.5, 0.01);
}

START_TEST(a_cloth_that_has_fallen_far_is_repaired_whole)
{
    World *world =
        sim_start("[emitter bead]\n burst = 200\n area = 1.9, 0.9\n drag = %s\n" GRAVITY
                  "[link cloth]\n pattern = grid\n columns = 20\n pin = top\n stiffness = %s\n "
                  "tear = 0.5\n running = yes\n"
                  "[force rip]\n type = formula\n force = 0, {-3000 * (t < 0.1) * (i >= 100)}\n"
                  "[action mend]\n when = click\n start = cloth\n",
                  _i % 2 ? "1" : "0.1", _i / 2 ? "1" : "0.5");

    sim_run(world, 12);
    ck_assert_double_lt(place_of(world, 199).y, -10);
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 4);
    ck_assert_uint_eq(links_in(world), 10 * 19 + 9 * 20);
    SIM_ASSERT_NEAR(place_of(world, 199), 0.95, -0.45, 0.3);
}

/* Twelve beads on a circle of radius 0.5 are sin(15 degrees) apart. */
START_TEST(a_spinning_ring_keeps_its_size_and_its_speed)
{
    World *world =
        sim_start("[emitter bead]\n burst = 12\n at = {cos(tau * u) / 2}, {sin(tau * u) / 2}\n"
                  " velocity = {-sin(tau * u)}, {cos(tau * u)}\n [link l]\n closed = yes\n");

    sim_run(world, 10);
    for (size_t i = 0; i < 12; i++) {
        ck_assert_double_eq_tol(
            vec2_length(vec2_subtract(place_of(world, i), place_of(world, (i + 1) % 12))), 0.2588,
            0.002);
        ck_assert_double_eq_tol(vec3_length(link_node_velocity(world, &world->links[0].nodes[i])),
                                1, 0.05);
    }
}

START_TEST(a_cloth_is_closed_and_pinned_anew_while_it_plays)
{
    sim_start(CLOTH GRID "pin = {i == 0}\n");
    ck_assert(sim_change(CLOTH GRID "pin = {i == 1}\n")->links[0].nodes[1].is_pinned);
    ck_assert_uint_eq(links_in(sim_change(CLOTH GRID "closed = yes\n")), 12 + 8);
    ck_assert_uint_eq(links_in(sim_change(CLOTH GRID)), 9 + 8);
}

START_TEST(a_stopped_link_lets_go)
{
    World *world = sim_start(ROPE GRAVITY "[link l]\n pin = ends\n"
                                          "[action cut]\n when = click\n stop = l\n");

    sim_run(world, 1);
    world_act(world, WHEN_CLICK, false);
    ck_assert_uint_eq(links_in(world), 0);
    sim_run(world, 1);
    SIM_ASSERT_NEAR(place_of(world, 0), -0.5, -1, 1e-3);
}

static const char *const hands[] = {
    "[force hand]\n type = attractor\n at = pointer\n strength = 20\n core = 0.1\n area = 0.4\n",
    "[obstacle hand]\n shape = disc\n at = pointer\n area = 0.3\n",
};

START_TEST(the_pointer_tears_a_cloth_that_would_otherwise_hold)
{
    World *world = sim_start("[emitter bead]\n burst = 400\n area = 1\n drag = 1\n" GRAVITY
                             "[link l]\n pattern = grid\n columns = 20\n pin = top, left\n"
                             " stiffness = 0.9\n tear = 1\n %s",
                             hands[_i]);

    world->until_roaming = INFINITY;
    world->space.pointer = world->pointer_goal = (Vec2){-1.2F, 0};
    obstacles_rebuild(world);
    sim_run(world, 0.5);
    ck_assert_uint_eq(links_in(world), 760);
    for (int step = 0; step < 60; step++) {
        world->pointer_goal.x += 0.03F;
        world_step(world);
    }
    ck_assert_uint_lt(links_in(world), 760);
}

START_TEST(a_link_with_only_a_tear_carries_its_weight_and_breaks_under_a_hard_pull)
{
    World *world = sim_start(ROPE GRAVITY "[link l]\n pin = first\n tear = 0.3\n"
                                          "[force pull]\n type = gravity\n strength = 2000\n"
                                          "[action tug]\n when = click\n start = pull\n");

    sim_run(world, 2);
    ck_assert_uint_eq(links_in(world), 4);
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 2);
    ck_assert_uint_lt(links_in(world), 4);
}

START_TEST(a_cloth_is_whole_although_ids_wrap_around_within_it)
{
    World *world = sim_start(CLOTH GRID "[action more]\n when = click\n start = bead\n");

    sim_pool(world, "bead")->count = 0;
    world->next_id = UINT32_MAX - 5;
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 0.1);
    ck_assert_uint_eq(sim_count(world, "bead"), 12);
    ck_assert_uint_eq(links_in(world), 9 + 8);
}

START_TEST(tears_and_motion_outlast_a_new_world)
{
    World *world = sim_start(TEARING);

    sim_run(world, 4);

    const Vec2 undisturbed = place_of(world, 4);

    sim_run(sim_start(TEARING), 3);
    world = sim_change("[emitter new]\n [link other]\n only = new\n" TEARING);
    sim_run(world, 1);
    ck_assert_uint_eq(world->links[1].link_count, 3);
    ck_assert_float_eq(link_node_place(world, &world->links[1].nodes[4]).y, undisturbed.y);
}

START_TEST(a_cloth_is_laid_out_again_for_other_columns_or_another_burst)
{
    sim_start(CLOTH);
    ck_assert_uint_eq(links_in(sim_change(CLOTH GRID)), 9 + 8);

    const World *world = sim_change(CLOTH "[link cloth]\n pattern = grid\n columns = 6\n");

    ck_assert_uint_eq(links_in(world), 10 + 6);
    SIM_ASSERT_NEAR(place_of(world, 6), -0.75, -0.5, 1e-6);
    world = sim_change("[emitter bead]\n burst = 18\n area = 1.5, 1\n"
                       "[link cloth]\n pattern = grid\n columns = 6\n");
    ck_assert_uint_eq(links_in(world), 15 + 12);
}

START_TEST(a_rope_across_the_screen_grows_with_it_and_does_not_tear)
{
    World *world = sim_start("[emitter bead]\n emit_from = line\n pattern = even\n burst = 5\n"
                             " area = 100%%, 0\n [link l]\n pin = ends\n tear = 0.1\n");

    sim_run(world, 0.5);
    world_resize(world, 240, 40, 0.5F);
    sim_run(world, 0.5);
    ck_assert_uint_eq(links_in(world), 4);
    for (size_t i = 0; i < 5; i++)
        SIM_ASSERT_NEAR(place_of(world, i), -3 + 1.5 * (double)i, 0, 1e-3);
}

START_TEST(a_cloth_moves_the_same_at_any_frame_rate)
{
    const View view = fixture_view(60, 20);
    Player *slow = fixture_open(&view, CLOTH GRAVITY GRID "pin = first\n");
    Player *fast = fixture_open(&view, CLOTH GRAVITY GRID "pin = first\n");
    const Grid *seen = NULL;

    for (int frame = 0; frame < 128; frame++)
        seen = fixture_frame(fast, 1.0 / 64);
    for (int frame = 0; frame < 7; frame++)
        fixture_frame(slow, 0.25);
    ck_assert_mem_eq(seen->cells, fixture_frame(slow, 0.25)->cells, sizeof(Cell) * 60 * 20);
    player_close(slow);
    player_close(fast);
}

START_TEST(a_link_is_left_out_with_its_emitters_scenery)
{
    SceneDef *def = scene_def_copy(sim_start(ROPE "scenery = yes\n [link l]\n")->def);

    scene_def_drop_scenery(def);

    World *world = world_create(def);

    world_resize(world, 120, 40, 0.5F);
    world_restart(world, 1);
    world_step(world);
    ck_assert_uint_eq(links_in(world), 0);
    world_free(world);
    scene_def_free(def);
}

START_TEST(links_count_against_the_limit_on_particles)
{
    const char *text = "[emitter a]\n burst = 1000000\n [link l]\n";
    Error error;

    ck_assert_ptr_null(scene_parse("test.ini", text, strlen(text), &error));
    ck_assert_ptr_nonnull(strstr(error.message, "linked particles count extra"));
}

START_TEST(near_joins_every_pair_within_reach_in_a_thin_crowd)
{
    World *world = sim_start("[emitter bead]\n rate = 200\n life = 0.5..1.5\n area = 3, 2, %d\n"
                             " speed = 0.5\n direction = 0..360\n" NEAR "reach = 0.12\n",
                             _i);
    const LinkState *web = &world->links[0];

    for (int round = 0; round < 8; round++) {
        size_t wanted = 0;

        sim_run(world, 0.25);
        for (size_t i = 0; i < web->node_count; i++)
            for (size_t j = 0; j < i; j++)
                wanted +=
                    vec3_length(vec3_subtract(link_node_place(world, &web->nodes[i]),
                                              link_node_place(world, &web->nodes[j]))) < 0.12F;
        ck_assert_uint_eq(web->link_count, wanted);
    }
    ck_assert_uint_gt(web->link_count, 10);
}

START_TEST(near_has_a_limit_in_a_dense_crowd_and_keeps_its_links)
{
    enum { COUNT = 500 };
    static Link before[COUNT * 6];
    World *world = sim_start("[emitter bead]\n burst = %d\n area = 0.05\n speed = 0.05\n"
                             " direction = 0..360\n" NEAR,
                             COUNT);
    const LinkState *web = &world->links[0];
    const size_t count = web->link_count;
    size_t degrees[COUNT] = {0};

    ck_assert_uint_gt(count, COUNT * 5);
    memcpy(before, web->links, count * sizeof(Link));
    sim_run(world, 0.5);
    for (size_t i = 0; i < count; i++)
        ck_assert(web->links[i].from == before[i].from && web->links[i].to == before[i].to);
    for (const Link *it = web->links; it < web->links + web->link_count; it++)
        ck_assert(++degrees[it->from] <= 12 && ++degrees[it->to] <= 12);
}

START_TEST(near_draws_particles_to_its_length)
{
    World *world = sim_start(ROPE "drag = 2\n [link l]\n pattern = near\n reach = 0.3\n"
                                  " length = 0.2\n stiffness = %g\n",
                             _i ? 1 : 0.05);

    sim_run(world, 8);
    for (size_t i = 0; i < 5; i++)
        SIM_ASSERT_NEAR(place_of(world, i), place_of(world, 0).x + 0.2 * (double)i, 0, 1e-3);
}

START_TEST(near_keeps_the_form_that_a_body_was_spawned_in)
{
    World *world = sim_start("[emitter bead]\n burst = 8\n emit_from = ring\n pattern = even\n"
                             " area = 0.4\n floor = bounce\n drag = 1\n" GRAVITY
                             "[link jelly]\n pattern = near\n reach = 0.5\n stiffness = 0.5\n");

    sim_run(world, 4);
    ck_assert_double_lt(place_of(world, 0).y, -0.59);
    for (size_t i = 0; i < 4; i++)
        ck_assert_double_eq_tol(
            vec2_length(vec2_subtract(place_of(world, i), place_of(world, i + 4))), 0.4, 0.01);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_pattern_makes_its_number_of_links, 0, COUNT_OF(counts));
    tcase_add_test(tests, a_cloth_fills_its_area_from_the_top_left);
    tcase_add_test(tests, even_chains_hang_side_by_side);
    tcase_add_loop_test(tests, each_pin_holds_its_own_particles, 0, COUNT_OF(pins));
    tcase_add_loop_test(tests, a_pin_follows_what_moves_it_and_the_rope_hangs_from_there, 0,
                        COUNT_OF(movers));
    tcase_add_test(tests, tentacles_hang_from_pins_that_a_position_moves);
    tcase_add_test(tests, a_velocity_formula_leaves_a_pin_alone);
    tcase_add_test(tests, a_ribbon_trails_from_its_emitter);
    tcase_add_test(tests, one_emitter_is_held_by_all_its_sections);
    tcase_add_test(tests, a_link_goes_when_either_particle_dies);
    tcase_add_test(tests, only_the_link_that_is_stretched_too_far_tears);
    tcase_add_test(tests, starting_a_link_again_repairs_it);
    tcase_add_loop_test(tests, a_cloth_that_has_fallen_far_is_repaired_whole, 0, 4);
    tcase_add_test(tests, a_spinning_ring_keeps_its_size_and_its_speed);
    tcase_add_test(tests, a_cloth_is_closed_and_pinned_anew_while_it_plays);
    tcase_add_test(tests, a_stopped_link_lets_go);
    tcase_add_loop_test(tests, the_pointer_tears_a_cloth_that_would_otherwise_hold, 0,
                        COUNT_OF(hands));
    tcase_add_test(tests, a_link_with_only_a_tear_carries_its_weight_and_breaks_under_a_hard_pull);
    tcase_add_test(tests, a_cloth_is_whole_although_ids_wrap_around_within_it);
    tcase_add_test(tests, tears_and_motion_outlast_a_new_world);
    tcase_add_test(tests, a_cloth_is_laid_out_again_for_other_columns_or_another_burst);
    tcase_add_test(tests, a_rope_across_the_screen_grows_with_it_and_does_not_tear);
    tcase_add_test(tests, a_cloth_moves_the_same_at_any_frame_rate);
    tcase_add_test(tests, a_link_is_left_out_with_its_emitters_scenery);
    tcase_add_test(tests, links_count_against_the_limit_on_particles);
    tcase_add_loop_test(tests, near_joins_every_pair_within_reach_in_a_thin_crowd, 0, 2);
    tcase_add_test(tests, near_has_a_limit_in_a_dense_crowd_and_keeps_its_links);
    tcase_add_loop_test(tests, near_draws_particles_to_its_length, 0, 2);
    tcase_add_test(tests, near_keeps_the_form_that_a_body_was_spawned_in);
}
