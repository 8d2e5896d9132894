/* Actions that clicks, the wheel and timers trigger, and the pointer. */
#include "state/pointer.h"

#include "support/sim_fixture.h"
#include "support/suite.h"

/* Each start leaves one particle. */
#define TALLY(name) "[emitter " name "]\n burst = 1\n"

static const struct {
    const char *word;
    When when;
} causes[] = {{"click", WHEN_CLICK}, {"second", WHEN_SECOND}, {"wheel", WHEN_WHEEL}};

START_TEST(an_action_answers_its_own_cause_at_once)
{
    World *world = sim_start(TALLY("a") "[action go]\n when = %s\n start = a\n", causes[_i].word);

    for (int other = 1; other < 3; other++)
        world_act(world, causes[(_i + other) % 3].when, false);
    ck_assert_uint_eq(sim_count(world, "a"), 0);
    world_act(world, causes[_i].when, false);
    ck_assert_uint_eq(sim_count(world, "a"), 1);
}

static const struct {
    const char *keys;
    double seconds;
    size_t times;
} timers[] = {
    {"when = start", 0, 1},
    {"when = start\n delay = 2", 1.95, 0},
    {"when = start\n delay = 2", 2, 1},
    {"every = 0.5", 10, 20},
    {"idle = 2", 9, 4},
    {"every = 0.1\n delay = 1", 5.5, 5},
};

START_TEST(an_action_happens_by_itself_on_time)
{
    World *world = sim_start(TALLY("a") "[action go]\n start = a\n %s\n", timers[_i].keys);

    sim_run(world, timers[_i].seconds);
    ck_assert_uint_eq(sim_count(world, "a"), timers[_i].times);
}

START_TEST(idle_waits_until_the_user_has_been_gone_for_half_a_minute)
{
    World *world = sim_start(TALLY("a") TALLY("b") "[action one]\n idle = 1\n start = a\n"
                                                   "[action two]\n every = 1\n start = b\n");

    pointer_move(world, (Vec2){0, 0});
    sim_run(world, 30.5);
    ck_assert_uint_eq(sim_count(world, "a"), 0);
    ck_assert_uint_eq(sim_count(world, "b"), 30);
    sim_run(world, 3);
    ck_assert_uint_eq(sim_count(world, "a"), 3);
}

START_TEST(the_wheel_takes_turns_forward_and_back)
{
    static const char wheel[] = "++++--+-";
    static const char *const shown[] = {"a", "b", "c", "a", "c", "b", "c", "b"};
    World *world = sim_start(TALLY("a") TALLY("b") TALLY("c") "[action turn]\n when = wheel\n"
                                                              "clear = all\n"
                                                              "start = a then b then c\n");

    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        world_act(world, WHEN_WHEEL, wheel[i] == '-');
        ck_assert_uint_eq(sim_count(world, shown[i]), 1);
        ck_assert_uint_eq(world_particle_count(world), 1);
    }
}

START_TEST(turns_switch_an_emitter_and_a_force_off_and_on)
{
    World *world = sim_start("[emitter a]\n rate = 10\n running = yes\n" TALLY(
        "ball") "[force push]\n type = wind\n running = yes\n"
                "[action flip]\n every = 1\n stop = a, push then nothing\n"
                "start = nothing then a, push\n");

    sim_run(world, 3.5);
    ck_assert_double_eq_tol(sim_count(world, "a"), 20, 1.5);
    ck_assert_float_eq_tol(sim_first(world, "ball").velocity.x, 2, 1e-4);
}

static const struct {
    const char *events, *ending;
    size_t deaths, kills;
} endings[] = {
    {"on_death = death", "kill", 5, 0},
    {"on_death = death\n on_kill = killed", "kill", 0, 5},
    {"on_death = death\n on_kill = killed", "clear", 0, 0},
};

START_TEST(a_kill_starts_children_and_a_clear_does_not)
{
    World *world = sim_start("[emitter a]\n burst = 5\n %s\n [emitter death]\n [emitter killed]\n"
                             "[action end]\n when = click\n %s = a\n",
                             endings[_i].events, endings[_i].ending);

    world_act(world, WHEN_CLICK, false);
    world_step(world);
    ck_assert_uint_eq(sim_count(world, "a"), 0);
    ck_assert_uint_eq(sim_count(world, "death"), endings[_i].deaths);
    ck_assert_uint_eq(sim_count(world, "killed"), endings[_i].kills);
}

START_TEST(a_spreading_kill_reaches_the_near_before_the_far)
{
    World *world = sim_start(TALLY("near") "at = 0.5, 0\n" TALLY(
        "far") "at = -1, 0\n"
               "[action burn]\n when = click\n kill = all\n to = 1, 0\n"
               "spread = 0.5\n");

    world_act(world, WHEN_CLICK, false);
    sim_run(world, 0.95);
    ck_assert_uint_eq(world_particle_count(world), 2);
    sim_run(world, 3);
    ck_assert(sim_count(world, "near") == 0 && sim_count(world, "far") == 1);
    sim_run(world, 1.5);
    ck_assert_uint_eq(world_particle_count(world), 0);
}

#define MOVED_BY_A_CLICK                                           \
    "[emitter a]\n burst = 1\n delay = 1\n inherit_velocity = 1\n" \
    "[force well]\n type = spring\n"                               \
    "[action go]\n when = click\n move = a, well\n start = a\n"

START_TEST(a_move_takes_emitters_and_forces_to_the_pointer)
{
    World *world = sim_start(MOVED_BY_A_CLICK);

    pointer_move(world, (Vec2){1.2F, -0.5F});
    world_act(world, WHEN_CLICK, false);
    pointer_move(world, (Vec2){0, 0});
    sim_run(world, 2);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 1.2, -0.5, 1e-5);
}

START_TEST(what_was_moved_stays_on_a_screen_that_narrows)
{
    World *world = sim_start(MOVED_BY_A_CLICK);

    pointer_move(world, (Vec2){1.2F, -0.5F});
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 59.0 / 60);
    world_resize(world, 40, 40, 0.5F);
    sim_run(world, 1);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0.4, -0.5, 1e-5);
}

START_TEST(one_action_starts_another_and_a_third_calls_it_off)
{
    World *world = sim_start(TALLY("a") "[action light]\n when = click\n start = fuse\n"
                                        "[action fuse]\n delay = 1\n start = a\n"
                                        "[action douse]\n when = second\n stop = fuse\n");

    world_act(world, WHEN_CLICK, false);
    sim_run(world, 1);
    ck_assert_uint_eq(sim_count(world, "a"), 1);
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 0.9);
    world_act(world, WHEN_SECOND, false);
    sim_run(world, 5);
    ck_assert_uint_eq(sim_count(world, "a"), 1);
}

START_TEST(actions_that_start_each_other_happen_once_a_step)
{
    World *world = sim_start(TALLY("a") "[action ping]\n when = start\n start = pong, a\n"
                                        "[action pong]\n start = ping\n");

    sim_run(world, 1);
    ck_assert_uint_eq(sim_count(world, "a"), 61);
}

START_TEST(left_alone_the_pointer_roams_over_its_area)
{
    World *world = sim_start("[scene]\n roam_at = 0.5, 0.2\n roam = 1, 0.4\n");
    Vec2 low = world->space.pointer, high = low;

    for (int i = 0; i < 600; i++) {
        sim_run(world, 0.5);
        low = (Vec2){fminf(low.x, world->space.pointer.x), fminf(low.y, world->space.pointer.y)};
        high = (Vec2){fmaxf(high.x, world->space.pointer.x), fmaxf(high.y, world->space.pointer.y)};
    }
    SIM_ASSERT_NEAR(low, 0.025, 0.025, 0.026);
    SIM_ASSERT_NEAR(high, 0.975, 0.375, 0.026);
}

START_TEST(a_click_lands_where_the_user_pointed_last)
{
    World *world = sim_start(TALLY("a") "at = pointer\n [action go]\n when = click\n start = a\n");

    pointer_move(world, (Vec2){-1, 0});
    pointer_move(world, (Vec2){1, 0.5F});
    world_act(world, WHEN_CLICK, false);
    SIM_ASSERT_NEAR(sim_first(world, "a").at, 1, 0.5, 1e-6);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_action_answers_its_own_cause_at_once, 0, COUNT_OF(causes));
    tcase_add_loop_test(tests, an_action_happens_by_itself_on_time, 0, COUNT_OF(timers));
    tcase_add_test(tests, idle_waits_until_the_user_has_been_gone_for_half_a_minute);
    tcase_add_test(tests, the_wheel_takes_turns_forward_and_back);
    tcase_add_test(tests, turns_switch_an_emitter_and_a_force_off_and_on);
    tcase_add_loop_test(tests, a_kill_starts_children_and_a_clear_does_not, 0, COUNT_OF(endings));
    tcase_add_test(tests, a_spreading_kill_reaches_the_near_before_the_far);
    tcase_add_test(tests, a_move_takes_emitters_and_forces_to_the_pointer);
    tcase_add_test(tests, what_was_moved_stays_on_a_screen_that_narrows);
    tcase_add_test(tests, one_action_starts_another_and_a_third_calls_it_off);
    tcase_add_test(tests, actions_that_start_each_other_happen_once_a_step);
    tcase_add_test(tests, left_alone_the_pointer_roams_over_its_area);
    tcase_add_test(tests, a_click_lands_where_the_user_pointed_last);
}
