/* Pacing by a terminal's answers, on a simulated clock and link. */
#include "support/link_simulation.h"
#include "support/suite.h"

static const Link slow_links[] = {{64e3, 0.3}, {256e3, 0.1}, {2e6, 0.02}};
static const PacerOptions automatic = {.asks = true};

static LinkSimulation sim;

static void end(void)
{
    simulation_end(&sim);
}

static void assert_at_home(Link link, double seconds)
{
    const Measured measured = simulation_run(&sim, seconds);

    ck_assert_double_le(measured.backlog, 0.25);
    ck_assert_double_ge(measured.bits_per_second, 0.7 * link.bits_per_second);
    ck_assert_double_ge(measured.fps, 7);
}

START_TEST(a_slow_link_is_filled_and_never_falls_behind_from_the_first_second)
{
    static const size_t rates[] = {15, 30, 240};

    simulation_start(&sim, slow_links[_i % 3], automatic);
    sim.fps = rates[_i / 3];
    simulation_run(&sim, 1);
    assert_at_home(slow_links[_i % 3], 2);
    assert_at_home(slow_links[_i % 3], 20);
}
END_TEST

START_TEST(a_link_of_256_kilobits_gets_most_frames)
{
    simulation_start(&sim, slow_links[1], automatic);
    simulation_run(&sim, 2);
    ck_assert_double_ge(simulation_run(&sim, 10).fps, 20);
}
END_TEST

START_TEST(a_first_frame_that_shares_a_packet_with_the_first_probe_misleads_nothing)
{
    simulation_start(&sim, slow_links[_i % 3], automatic);
    sim.demand = _i < 3 ? BUSY_FRAME : 1000;
    simulation_send_frame(&sim);
    simulation_run(&sim, 1);
    sim.demand = BUSY_FRAME;
    ck_assert_double_le(simulation_run(&sim, 5).backlog, 0.3);
}
END_TEST

START_TEST(a_change_of_speed_is_followed_within_three_seconds)
{
    const Link before = slow_links[_i % 3];
    const Link after = slow_links[_i / 3];

    simulation_start(&sim, before, automatic);
    simulation_run(&sim, 5);
    simulation_set_link(&sim, (Link){after.bits_per_second, before.round_trip});
    simulation_run(&sim, 3);
    assert_at_home(after, 3);
}
END_TEST

START_TEST(a_change_of_speed_and_round_trip_is_followed_too)
{
    simulation_start(&sim, slow_links[_i % 3], automatic);
    simulation_run(&sim, 5);
    simulation_set_link(&sim, slow_links[_i / 3]);
    simulation_run(&sim, 3);

    const Measured measured = simulation_run(&sim, 3);

    ck_assert_double_le(measured.backlog, 0.3);
    ck_assert_double_ge(measured.bits_per_second, slow_links[_i / 3].bits_per_second / 2);
}
END_TEST

START_TEST(a_fast_link_with_a_long_round_trip_keeps_every_frame_whole)
{
    simulation_start(&sim, (Link){50e6, 0.3}, automatic);
    simulation_run(&sim, 2);
    ck_assert_double_ge(simulation_run(&sim, 10).whole_fps, FPS - 0.2);
}
END_TEST

START_TEST(jitter_on_a_fast_link_costs_few_frames)
{
    simulation_start(&sim, (Link){50e6, 0.03}, automatic);
    sim.jitter = 0.06;
    simulation_run(&sim, 2);
    ck_assert_double_ge(simulation_run(&sim, 20).whole_fps, 0.9 * FPS);
}
END_TEST

START_TEST(a_burst_after_a_sparse_spell_does_not_flood_the_link)
{
    simulation_start(&sim, slow_links[_i % 3], automatic);
    sim.demand = 20 + 50 * (size_t)(_i / 3);
    simulation_run(&sim, 20);
    sim.demand = BUSY_FRAME;
    ck_assert_double_le(simulation_run(&sim, 3).backlog, 0.22);
}
END_TEST

START_TEST(at_most_4_kb_go_before_the_first_answer)
{
    simulation_start(&sim, (Link){50e6, 0.9}, automatic);
    ck_assert_double_gt(simulation_run(&sim, 0.89).fps, 0);
    ck_assert_uint_le(sim.sent_by[sim.tick], 4000);
}
END_TEST

START_TEST(a_set_rate_holds_over_any_two_seconds)
{
    static const double rates[] = {9600, 64e3, 256e3, 2e6};
    const double rate = rates[_i / 2] / 8;

    simulation_start(&sim, (Link){0, 0.01}, (PacerOptions){BANDWIDTH_FIXED, rate, .asks = true});
    sim.mute = _i % 2;
    simulation_run(&sim, 10);
    for (size_t tick = 2 * TICKS; tick <= sim.tick; tick++)
        ck_assert_double_eq_tol(sim.sent_by[tick] - sim.sent_by[tick - 2 * TICKS], 2 * rate,
                                0.2 * rate);
}
END_TEST

START_TEST(a_mute_terminal_gets_the_rate_for_one)
{
    simulation_start(&sim, (Link){0, 0}, automatic);
    pacer_change_link(&sim.pacer, _i);
    sim.mute = true;
    simulation_run(&sim, 1.1);
    ck_assert_double_eq_tol(simulation_run(&sim, 5).bits_per_second,
                            _i ? 1e6 : 8.0 * FPS * BUSY_FRAME, 5e4);
}
END_TEST

START_TEST(lost_answers_do_not_freeze_the_picture)
{
    simulation_start(&sim, slow_links[1], automatic);
    simulation_run(&sim, 3);
    sim.answers_to_lose = _i ? 6 : 1;
    simulation_run(&sim, 12);
    assert_at_home(slow_links[1], 3);
}
END_TEST

START_TEST(an_outage_is_not_followed_by_a_flood)
{
    simulation_start(&sim, slow_links[2], automatic);
    simulation_run(&sim, 3);
    sim.cut = true;
    ck_assert_double_le(simulation_run(&sim, 15).backlog, 0.4);
    sim.cut = false;
    simulation_run(&sim, 3);
    assert_at_home(slow_links[2], 3);
}
END_TEST

START_TEST(at_rest_a_link_is_spared_and_a_local_terminal_is_not)
{
    simulation_start(&sim, (Link){100e6, 0.01}, automatic);
    pacer_change_link(&sim.pacer, _i);
    sim.pacer.rests = true;
    sim.fps = 10;
    simulation_run(&sim, 2);

    const Measured measured = simulation_run(&sim, 10);

    ck_assert_int_eq(measured.bits_per_second <= 300e3, _i);
    ck_assert_double_gt(measured.bits_per_second, 250e3);
    ck_assert_double_gt(measured.fps, 9);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, end);
    tcase_add_loop_test(tests, a_slow_link_is_filled_and_never_falls_behind_from_the_first_second,
                        0, 9);
    tcase_add_loop_test(tests, a_change_of_speed_is_followed_within_three_seconds, 0, 9);
    tcase_add_loop_test(tests, a_change_of_speed_and_round_trip_is_followed_too, 0, 9);
    tcase_add_loop_test(
        tests, a_first_frame_that_shares_a_packet_with_the_first_probe_misleads_nothing, 0, 6);
    tcase_add_test(tests, a_link_of_256_kilobits_gets_most_frames);
    tcase_add_test(tests, a_fast_link_with_a_long_round_trip_keeps_every_frame_whole);
    tcase_add_test(tests, jitter_on_a_fast_link_costs_few_frames);
    tcase_add_loop_test(tests, a_burst_after_a_sparse_spell_does_not_flood_the_link, 0, 15);
    tcase_add_test(tests, at_most_4_kb_go_before_the_first_answer);
    tcase_add_loop_test(tests, a_set_rate_holds_over_any_two_seconds, 0, 8);
    tcase_add_loop_test(tests, a_mute_terminal_gets_the_rate_for_one, 0, 2);
    tcase_add_loop_test(tests, lost_answers_do_not_freeze_the_picture, 0, 2);
    tcase_add_test(tests, an_outage_is_not_followed_by_a_flood);
    tcase_add_loop_test(tests, at_rest_a_link_is_spared_and_a_local_terminal_is_not, 0, 2);
}
