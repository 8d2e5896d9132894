/* Pacing by a socket's queue, on a simulated clock and link. */
#include "support/link_simulation.h"
#include "support/suite.h"

static const Link links[] = {{64e3, 0.3}, {256e3, 0.1}, {2e6, 0.02},
                             {64e3, 0},   {256e3, 0},   {2e6, 0}};

enum { LINKS = 6 };

/* Seconds for which Linux, and at worst Windows, hold back an acknowledgement. */
static const double usual_hold = 0.04;
static const double longest_hold = 0.2;

static LinkSimulation sim;

static void start(Link link, PacerOptions options)
{
    simulation_start(&sim, link, options);
    pacer_change_link(&sim.pacer, true);
    sim.socket = (FakeSocket){true, usual_hold, .written = sim.socket.written};
}

static void start_multiplexed(Link link)
{
    start(link, (PacerOptions){.asks = true, .multiplexed = true});
    sim.expansion = 1.3;
}

static void end(void)
{
    simulation_end(&sim);
}

static void assert_keeps_up(Link link, double seconds)
{
    const Measured measured = simulation_run(&sim, seconds);

    ck_assert_double_le(measured.backlog, 0.4);
    ck_assert_double_ge(sim.expansion * measured.bits_per_second, 0.7 * link.bits_per_second);
}

START_TEST(a_slow_link_is_filled_and_never_falls_behind_at_any_frame_rate)
{
    static const size_t rates[] = {15, 30, 240};

    start_multiplexed(links[_i % LINKS]);
    sim.fps = rates[_i / LINKS];
    ck_assert_double_le(simulation_run(&sim, 1).backlog, 0.5);
    assert_keeps_up(links[_i % LINKS], 2);
    assert_keeps_up(links[_i % LINKS], 10);
}
END_TEST

START_TEST(bytes_that_are_multiplied_or_compressed_are_allowed_for)
{
    start_multiplexed(links[_i % LINKS]);
    sim.expansion = _i < LINKS ? 10 : 0.5;
    simulation_run(&sim, 2);
    assert_keeps_up(links[_i % LINKS], 5);
}
END_TEST

START_TEST(acknowledgements_that_are_held_back_do_not_starve_it)
{
    start_multiplexed(links[_i]);
    sim.socket.hold = longest_hold;
    simulation_run(&sim, 2);
    assert_keeps_up(links[_i], 10);
}
END_TEST

START_TEST(a_terminal_that_is_mute_or_never_asked_is_paced_too)
{
    start(links[_i % LINKS], (PacerOptions){.asks = _i < LINKS});
    sim.mute = true;
    simulation_run(&sim, 2);
    assert_keeps_up(links[_i % LINKS], 5);
}
END_TEST

/* What was queued at 2 Mbit/s takes 4 s to leave at 64 kbit/s. */
START_TEST(a_change_of_speed_is_followed)
{
    const Link after = {links[_i / 3].bits_per_second, 0.02};

    start_multiplexed((Link){links[_i % 3].bits_per_second, after.round_trip});
    simulation_run(&sim, 5);
    simulation_set_link(&sim, after);
    simulation_run(&sim, _i == 2 ? 6 : 1.5);
    assert_keeps_up(after, 3);
}
END_TEST

START_TEST(a_fast_link_keeps_its_frames_whole_through_delay_and_jitter)
{
    start_multiplexed((Link){50e6, _i == 1 ? 0.3 : 0.005});
    sim.jitter = _i == 2 ? 0.06 : 0;
    simulation_run(&sim, _i == 1 ? 8 : 1);
    ck_assert_double_ge(simulation_run(&sim, 10).whole_fps, 0.9 * FPS);
}
END_TEST

START_TEST(a_burst_after_a_sparse_spell_does_not_flood_the_link)
{
    start_multiplexed(links[_i % LINKS]);
    sim.demand = 20 + 80 * (size_t)(_i / LINKS);
    simulation_run(&sim, 20);
    sim.demand = BUSY_FRAME;
    ck_assert_double_le(simulation_run(&sim, 3).backlog, 0.5);
}
END_TEST

START_TEST(an_outage_is_not_followed_by_a_flood)
{
    start_multiplexed(links[1]);
    simulation_run(&sim, 3);
    sim.cut = true;
    ck_assert_double_le(simulation_run(&sim, 20).backlog, 0.5);
    sim.cut = false;
    simulation_run(&sim, 2);
    assert_keeps_up(links[1], 3);
}
END_TEST

/* The last two are a screen that is attached again, while the old connection lives or hangs. */
START_TEST(a_socket_that_is_gone_or_no_longer_ours_leaves_a_megabit)
{
    start_multiplexed(links[1]);
    simulation_run(&sim, 3);
    sim.socket.readable = _i > 0;
    sim.cut = _i == 2;
    simulation_run(&sim, 1);
    sim.expansion = 0;
    simulation_run(&sim, 6);
    ck_assert_double_eq_tol(simulation_run(&sim, 5).bits_per_second, 1e6, 5e4);
}
END_TEST

START_TEST(a_set_rate_gives_way_to_a_slower_link_and_off_does_not)
{
    start(links[1], (PacerOptions){_i ? BANDWIDTH_OFF : BANDWIDTH_FIXED, 2e6 / 8, .asks = true,
                                   .multiplexed = true});
    simulation_run(&sim, 2);
    ck_assert_double_eq_tol(simulation_run(&sim, 5).bits_per_second,
                            _i ? 8.0 * FPS * BUSY_FRAME : links[1].bits_per_second, 3e4);
}
END_TEST

static bool is_still_asked(void)
{
    const double answered_at = sim.pacer.estimator.answered_at;

    simulation_run(&sim, 4);
    return sim.pacer.estimator.answered_at > answered_at;
}

/* Its answers would land in another program's password dialog. */
START_TEST(a_shared_terminal_is_asked_only_once_and_the_socket_keeps_the_pace)
{
    start(links[_i], (PacerOptions){.asks = true, .shared = true});
    ck_assert_double_le(simulation_run(&sim, 4).backlog, 0.5);
    ck_assert_double_le(sim.pacer.estimator.answered_at, links[_i].round_trip + 0.05);
    assert_keeps_up(links[_i], 10);
}

START_TEST(a_shared_terminal_beyond_the_sockets_end_is_still_measured)
{
    start((Link){2e6, 0.002}, (PacerOptions){.asks = true, .shared = true});
    sim.up.delay = 0.1;
    simulation_run(&sim, 1);
    ck_assert_double_gt(sim.pacer.estimator.delivered, 0);
}

START_TEST(a_shared_terminal_in_a_multiplexer_is_asked_only_once)
{
    start(links[_i], (PacerOptions){.asks = true, .multiplexed = true, .shared = true});
    simulation_run(&sim, 4);
    ck_assert_double_le(sim.pacer.estimator.answered_at, 0.01);
}

START_TEST(a_shared_terminal_on_this_machine_is_asked_only_after_the_first_frame)
{
    simulation_start(&sim, (Link){100e6, 0}, (PacerOptions){.asks = true, .shared = true});
    sim.demand = 1200;
    simulation_run(&sim, 4);
    ck_assert_double_le(sim.pacer.estimator.answered_at, 1.5 / FPS);
}

START_TEST(with_no_socket_a_shared_terminal_is_measured_once_and_keeps_to_that)
{
    simulation_start(&sim, links[_i], (PacerOptions){.asks = true, .shared = true});
    simulation_run(&sim, 0.9 + 3 * links[_i].round_trip);
    ck_assert(!is_still_asked());

    const Measured measured = simulation_run(&sim, 20);

    ck_assert_double_le(measured.backlog, 0.25);
    ck_assert_double_ge(measured.bits_per_second, 0.4 * links[_i].bits_per_second);
}

START_TEST(a_shared_terminal_on_a_fast_link_is_asked_only_for_a_moment)
{
    simulation_start(&sim, (Link){100e6, 0.002}, (PacerOptions){.asks = true, .shared = true});
    simulation_run(&sim, 0.3);
    ck_assert(!is_still_asked());
    ck_assert_double_ge(simulation_run(&sim, 3).whole_fps, FPS - 1);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, end);
    tcase_add_loop_test(tests, a_slow_link_is_filled_and_never_falls_behind_at_any_frame_rate, 0,
                        3 * LINKS);
    tcase_add_loop_test(tests, bytes_that_are_multiplied_or_compressed_are_allowed_for, 0,
                        2 * LINKS);
    tcase_add_loop_test(tests, acknowledgements_that_are_held_back_do_not_starve_it, 0, LINKS);
    tcase_add_loop_test(tests, a_terminal_that_is_mute_or_never_asked_is_paced_too, 0, 2 * LINKS);
    tcase_add_loop_test(tests, a_change_of_speed_is_followed, 0, 9);
    tcase_add_loop_test(tests, a_fast_link_keeps_its_frames_whole_through_delay_and_jitter, 0, 3);
    tcase_add_loop_test(tests, a_burst_after_a_sparse_spell_does_not_flood_the_link, 0, 3 * LINKS);
    tcase_add_test(tests, an_outage_is_not_followed_by_a_flood);
    tcase_add_loop_test(tests, a_socket_that_is_gone_or_no_longer_ours_leaves_a_megabit, 0, 3);
    tcase_add_loop_test(tests, a_set_rate_gives_way_to_a_slower_link_and_off_does_not, 0, 2);
    tcase_add_loop_test(tests, a_shared_terminal_is_asked_only_once_and_the_socket_keeps_the_pace,
                        0, LINKS);
    tcase_add_loop_test(tests, with_no_socket_a_shared_terminal_is_measured_once_and_keeps_to_that,
                        0, LINKS);
    tcase_add_test(tests, a_shared_terminal_on_a_fast_link_is_asked_only_for_a_moment);
    tcase_add_test(tests, a_shared_terminal_beyond_the_sockets_end_is_still_measured);
    tcase_add_loop_test(tests, a_shared_terminal_in_a_multiplexer_is_asked_only_once, 0, LINKS);
    tcase_add_test(tests, a_shared_terminal_on_this_machine_is_asked_only_after_the_first_frame);
}
