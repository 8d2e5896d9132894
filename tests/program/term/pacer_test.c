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
    Wire down, up;
    Buffer arrived;
    Random random;
    double delay, jitter;
    size_t tick, fps, demand;
    bool mute, cut;
    size_t answers_to_lose;
    size_t sent_by[MOST_SECONDS * TICKS]; /* bytes in all, at each tick */
} Trial;

typedef struct {
    double backlog; /* the worst */
    double bits_per_second, fps, whole_fps;
} Outcome;

static Trial trial;

static double now(void)
{
    return (double)trial.tick / TICKS;
}

static void send_out(Buffer *out)
{
    wire_send(&trial.down, now(), out->bytes, out->length);
    trial.sent_by[trial.tick] += out->length;
    buffer_free(out);
}

static void set_link(Link link)
{
    trial.down.bits_per_second = link.bits_per_second;
    trial.delay = trial.up.delay = link.round_trip / 2;
    trial.down.delay = trial.delay;
}

static void begin(Link link, PacerOptions options)
{
    Buffer out = {0};

    trial = (Trial){.fps = FPS, .demand = BUSY_FRAME};
    set_link(link);
    pacer_start(&trial.pacer, &options, 0);
    pacer_fence(&trial.pacer, 0,
                "a few modes, that a real start sets, add up to about this much: over eighty bytes",
                &out);
    send_out(&out);
}

static void end(void)
{
    wire_free(&trial.down);
    wire_free(&trial.up);
    buffer_free(&trial.arrived);
}

/* Frames are dots, so a query is known by its last letter, which here is also its answer. */
static void carry(void)
{
    Buffer *arrived = &trial.arrived;

    buffer_clear(arrived);
    trial.down.delay = trial.delay + trial.jitter * random_share(&trial.random);
    if (trial.cut)
        trial.down.free_at = now() + 1.0 / TICKS;
    wire_receive(&trial.down, now(), arrived);
    for (size_t i = 0; i < arrived->length; i++) {
        if (!strchr("nc", arrived->bytes[i]) || trial.mute)
            continue;
        if (trial.answers_to_lose > 0)
            trial.answers_to_lose--;
        else
            wire_send(&trial.up, now(), &arrived->bytes[i], 1);
    }
    buffer_clear(arrived);
    wire_receive(&trial.up, now(), arrived);
    Buffer out = {0};

    for (size_t i = 0; i < arrived->length; i++)
        if (arrived->bytes[i] == 'n')
            pacer_answered(&trial.pacer, now(), &out);
        else
            gauge_roll_call_answered(&trial.pacer.gauge, now());
    send_out(&out);
}

static size_t send_frame(void)
{
    static char dots[BUSY_FRAME];
    const size_t length = smaller(trial.demand, pacer_allowance(&trial.pacer, now()));
    Buffer out = {0};

    if (length == 0)
        return 0;
    memset(dots, '.', length);
    pacer_send(&trial.pacer, now(), dots, length, &out);
    send_out(&out);
    return length;
}

static Outcome run(double seconds)
{
    const size_t first = trial.tick;
    Outcome outcome = {0};

    while (trial.tick < first + (size_t)(seconds * TICKS)) {
        trial.tick++;
        trial.sent_by[trial.tick] = trial.sent_by[trial.tick - 1];
        carry();

        const size_t length = trial.tick * trial.fps % TICKS < trial.fps ? send_frame() : 0;

        outcome.fps += (length > 0) / seconds;
        outcome.whole_fps += (length == trial.demand) / seconds;
        outcome.backlog = fmax(outcome.backlog, wire_backlog(&trial.down));
    }
    outcome.bits_per_second =
        8 * (double)(trial.sent_by[trial.tick] - trial.sent_by[first]) / seconds;
    return outcome;
}

static void assert_at_home(Link link, double seconds)
{
    const Outcome outcome = run(seconds);

    ck_assert_double_le(outcome.backlog, 0.25);
    ck_assert_double_ge(outcome.bits_per_second, 0.7 * link.bits_per_second);
    ck_assert_double_ge(outcome.fps, 7);
}

START_TEST(a_slow_link_is_filled_and_never_falls_behind_from_the_first_second)
{
    static const size_t rates[] = {15, 30, 240};

    begin(slow_links[_i % 3], automatic);
    trial.fps = rates[_i / 3];
    run(1);
    assert_at_home(slow_links[_i % 3], 2);
    assert_at_home(slow_links[_i % 3], 20);
}
END_TEST

START_TEST(a_first_frame_that_shares_a_packet_with_the_first_probe_misleads_nothing)
{
    begin(slow_links[_i % 3], automatic);
    trial.demand = _i < 3 ? BUSY_FRAME : 1000;
    send_frame();
    run(1);
    trial.demand = BUSY_FRAME;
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

    const Outcome outcome = run(3);

    ck_assert_double_le(outcome.backlog, 0.3);
    ck_assert_double_ge(outcome.bits_per_second, slow_links[_i / 3].bits_per_second / 2);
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
    trial.jitter = 0.06;
    run(2);
    ck_assert_double_ge(run(20).whole_fps, 0.9 * FPS);
}
END_TEST

START_TEST(a_burst_after_a_sparse_spell_does_not_flood_the_link)
{
    begin(slow_links[_i % 3], automatic);
    trial.demand = 20 + 50 * (size_t)(_i / 3);
    run(20);
    trial.demand = BUSY_FRAME;
    ck_assert_double_le(run(3).backlog, 0.22);
}
END_TEST

START_TEST(at_most_4_kb_go_before_the_first_answer)
{
    begin((Link){50e6, 0.9}, automatic);
    ck_assert_double_gt(run(0.89).fps, 0);
    ck_assert_uint_le(trial.sent_by[trial.tick], 4000);
}
END_TEST

START_TEST(a_set_rate_holds_over_any_two_seconds)
{
    static const double rates[] = {9600, 64e3, 256e3, 2e6};
    const double rate = rates[_i / 2] / 8;

    begin((Link){0, 0.01}, (PacerOptions){true, false, rate, INFINITY});
    trial.mute = _i % 2;
    run(10);
    for (size_t tick = 2 * TICKS; tick <= trial.tick; tick++)
        ck_assert_double_eq_tol(trial.sent_by[tick] - trial.sent_by[tick - 2 * TICKS], 2 * rate,
                                0.2 * rate);
}
END_TEST

START_TEST(a_mute_terminal_gets_the_rate_for_one)
{
    begin((Link){0, 0}, (PacerOptions){true, true, INFINITY, _i ? 1e6 / 8 : INFINITY});
    trial.mute = true;
    run(1.1);
    ck_assert_double_eq_tol(run(5).bits_per_second, _i ? 1e6 : 8.0 * FPS * BUSY_FRAME, 5e4);
}
END_TEST

START_TEST(lost_answers_do_not_freeze_the_picture)
{
    begin(slow_links[1], automatic);
    run(3);
    trial.answers_to_lose = _i ? 6 : 1;
    run(12);
    assert_at_home(slow_links[1], 3);
}
END_TEST

START_TEST(an_outage_is_not_followed_by_a_flood)
{
    begin(slow_links[2], automatic);
    run(3);
    trial.cut = true;
    ck_assert_double_le(run(15).backlog, 0.4);
    trial.cut = false;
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
