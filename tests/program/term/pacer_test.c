/* Pacing, on a simulated clock and link. */
#include "support/fake_link.h"
#include "support/suite.h"

#include "base/maths.h"
#include "base/random.h"
#include "term/pacer.h"

#include <string.h>

enum { TICKS = 1000, FPS = 30, BUSY_FRAME = 15000, MOST_SECONDS = 40 };

typedef struct {
    double bits_per_second, round_trip;
} Link;

static const Link slow_links[] = {{64e3, 0.3}, {256e3, 0.1}, {2e6, 0.02}};
static const PacerOptions automatic = {true, true, INFINITY, INFINITY};

typedef struct {
    Pacer pacer;
    FakeLink down, up;
    Buffer arrived;
    Random random;
    double delay, jitter;
    size_t tick, fps, demand;
    bool mute, cut;
    size_t answers_to_lose;
    size_t sent_by[MOST_SECONDS * TICKS]; /* bytes in all, at each tick */
} Simulation;

typedef struct {
    double backlog; /* the worst */
    double bits_per_second, fps, whole_fps;
} Measured;

static Simulation sim;

static double now(void)
{
    return (double)sim.tick / TICKS;
}

static void send_out(Buffer *out)
{
    fake_link_send(&sim.down, now(), out->bytes, out->length);
    sim.sent_by[sim.tick] += out->length;
    buffer_free(out);
}

static void set_link(Link link)
{
    sim.down.bits_per_second = link.bits_per_second;
    sim.delay = sim.up.delay = link.round_trip / 2;
    sim.down.delay = sim.delay;
}

static void begin(Link link, PacerOptions options)
{
    Buffer out = {0};

    sim = (Simulation){.fps = FPS, .demand = BUSY_FRAME};
    set_link(link);
    pacer_start(&sim.pacer, &options, 0);
    pacer_fence(&sim.pacer, 0,
                "a few modes, that a real start sets, add up to about this much: over eighty bytes",
                &out);
    send_out(&out);
}

static void end(void)
{
    fake_link_free(&sim.down);
    fake_link_free(&sim.up);
    buffer_free(&sim.arrived);
}

/* Frames are dots, so a query is known by its last letter, which here is also its answer. */
static void carry(void)
{
    Buffer *arrived = &sim.arrived;

    buffer_clear(arrived);
    sim.down.delay = sim.delay + sim.jitter * random_share(&sim.random);
    if (sim.cut)
        sim.down.free_at = now() + 1.0 / TICKS;
    fake_link_receive(&sim.down, now(), arrived);
    for (size_t i = 0; i < arrived->length; i++) {
        if (!strchr("nc", arrived->bytes[i]) || sim.mute)
            continue;
        if (sim.answers_to_lose > 0)
            sim.answers_to_lose--;
        else
            fake_link_send(&sim.up, now(), &arrived->bytes[i], 1);
    }
    buffer_clear(arrived);
    fake_link_receive(&sim.up, now(), arrived);
    Buffer out = {0};

    for (size_t i = 0; i < arrived->length; i++)
        if (arrived->bytes[i] == 'n')
            pacer_answered(&sim.pacer, now(), &out);
        else
            link_estimator_attributes_answered(&sim.pacer.estimator, now());
    send_out(&out);
}

static size_t send_frame(void)
{
    static char dots[BUSY_FRAME];
    const size_t length = smaller(sim.demand, pacer_allowance(&sim.pacer, now()));
    Buffer out = {0};

    if (length == 0)
        return 0;
    memset(dots, '.', length);
    pacer_send(&sim.pacer, now(), dots, length, &out);
    send_out(&out);
    return length;
}

static Measured run(double seconds)
{
    const size_t first = sim.tick;
    Measured measured = {0};

    while (sim.tick < first + (size_t)(seconds * TICKS)) {
        sim.tick++;
        sim.sent_by[sim.tick] = sim.sent_by[sim.tick - 1];
        carry();

        const size_t length = sim.tick * sim.fps % TICKS < sim.fps ? send_frame() : 0;

        measured.fps += (length > 0) / seconds;
        measured.whole_fps += (length == sim.demand) / seconds;
        measured.backlog = fmax(measured.backlog, fake_link_backlog(&sim.down));
    }
    measured.bits_per_second = 8 * (double)(sim.sent_by[sim.tick] - sim.sent_by[first]) / seconds;
    return measured;
}

static void assert_at_home(Link link, double seconds)
{
    const Measured measured = run(seconds);

    ck_assert_double_le(measured.backlog, 0.25);
    ck_assert_double_ge(measured.bits_per_second, 0.7 * link.bits_per_second);
    ck_assert_double_ge(measured.fps, 7);
}

START_TEST(a_slow_link_is_filled_and_never_falls_behind_from_the_first_second)
{
    static const size_t rates[] = {15, 30, 240};

    begin(slow_links[_i % 3], automatic);
    sim.fps = rates[_i / 3];
    run(1);
    assert_at_home(slow_links[_i % 3], 2);
    assert_at_home(slow_links[_i % 3], 20);
}
END_TEST

START_TEST(a_first_frame_that_shares_a_packet_with_the_first_probe_misleads_nothing)
{
    begin(slow_links[_i % 3], automatic);
    sim.demand = _i < 3 ? BUSY_FRAME : 1000;
    send_frame();
    run(1);
    sim.demand = BUSY_FRAME;
    ck_assert_double_le(run(5).backlog, 0.3);
}
END_TEST

START_TEST(a_change_of_speed_is_followed_within_three_seconds)
{
    const Link before = slow_links[_i % 3];
    const Link after = slow_links[_i / 3];

    begin(before, automatic);
    run(5);
    set_link((Link){after.bits_per_second, before.round_trip});
    run(3);
    assert_at_home(after, 3);
}
END_TEST

START_TEST(a_change_of_speed_and_round_trip_is_followed_too)
{
    begin(slow_links[_i % 3], automatic);
    run(5);
    set_link(slow_links[_i / 3]);
    run(3);

    const Measured measured = run(3);

    ck_assert_double_le(measured.backlog, 0.3);
    ck_assert_double_ge(measured.bits_per_second, slow_links[_i / 3].bits_per_second / 2);
}
END_TEST

START_TEST(a_fast_link_with_a_long_round_trip_keeps_every_frame_whole)
{
    begin((Link){50e6, 0.3}, automatic);
    run(2);
    ck_assert_double_ge(run(10).whole_fps, FPS - 0.2);
}
END_TEST

START_TEST(jitter_on_a_fast_link_costs_few_frames)
{
    begin((Link){50e6, 0.03}, automatic);
    sim.jitter = 0.06;
    run(2);
    ck_assert_double_ge(run(20).whole_fps, 0.9 * FPS);
}
END_TEST

START_TEST(a_burst_after_a_sparse_spell_does_not_flood_the_link)
{
    begin(slow_links[_i % 3], automatic);
    sim.demand = 20 + 50 * (size_t)(_i / 3);
    run(20);
    sim.demand = BUSY_FRAME;
    ck_assert_double_le(run(3).backlog, 0.22);
}
END_TEST

START_TEST(at_most_4_kb_go_before_the_first_answer)
{
    begin((Link){50e6, 0.9}, automatic);
    ck_assert_double_gt(run(0.89).fps, 0);
    ck_assert_uint_le(sim.sent_by[sim.tick], 4000);
}
END_TEST

START_TEST(a_set_rate_holds_over_any_two_seconds)
{
    static const double rates[] = {9600, 64e3, 256e3, 2e6};
    const double rate = rates[_i / 2] / 8;

    begin((Link){0, 0.01}, (PacerOptions){true, false, rate, INFINITY});
    sim.mute = _i % 2;
    run(10);
    for (size_t tick = 2 * TICKS; tick <= sim.tick; tick++)
        ck_assert_double_eq_tol(sim.sent_by[tick] - sim.sent_by[tick - 2 * TICKS], 2 * rate,
                                0.2 * rate);
}
END_TEST

START_TEST(a_mute_terminal_gets_the_rate_for_one)
{
    begin((Link){0, 0}, (PacerOptions){true, true, INFINITY, _i ? 1e6 / 8 : INFINITY});
    sim.mute = true;
    run(1.1);
    ck_assert_double_eq_tol(run(5).bits_per_second, _i ? 1e6 : 8.0 * FPS * BUSY_FRAME, 5e4);
}
END_TEST

START_TEST(lost_answers_do_not_freeze_the_picture)
{
    begin(slow_links[1], automatic);
    run(3);
    sim.answers_to_lose = _i ? 6 : 1;
    run(12);
    assert_at_home(slow_links[1], 3);
}
END_TEST

START_TEST(an_outage_is_not_followed_by_a_flood)
{
    begin(slow_links[2], automatic);
    run(3);
    sim.cut = true;
    ck_assert_double_le(run(15).backlog, 0.4);
    sim.cut = false;
    run(3);
    assert_at_home(slow_links[2], 3);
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
    tcase_add_test(tests, a_fast_link_with_a_long_round_trip_keeps_every_frame_whole);
    tcase_add_test(tests, jitter_on_a_fast_link_costs_few_frames);
    tcase_add_loop_test(tests, a_burst_after_a_sparse_spell_does_not_flood_the_link, 0, 15);
    tcase_add_test(tests, at_most_4_kb_go_before_the_first_answer);
    tcase_add_loop_test(tests, a_set_rate_holds_over_any_two_seconds, 0, 8);
    tcase_add_loop_test(tests, a_mute_terminal_gets_the_rate_for_one, 0, 2);
    tcase_add_loop_test(tests, lost_answers_do_not_freeze_the_picture, 0, 2);
    tcase_add_test(tests, an_outage_is_not_followed_by_a_flood);
}
