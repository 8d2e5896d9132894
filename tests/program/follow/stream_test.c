/* The pace of samples, with a kind that only counts them. */
#include "follow/stream.h"

#include "support/suite.h"

#include <string.h>
#include <unistd.h>

enum { HEADER = 44, PACE = 10000 };

typedef struct {
    size_t taken, skipped;
} Counts;

static Counts counts;
static Stream stream;
static int ends[2];

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    ((Counts *)state)->taken += length;
    return !memchr(bytes, '!', length) || error_set(error, "a bad byte");
}

static double pace(const void *state)
{
    return ((const Counts *)state)->taken < HEADER ? 0 : PACE;
}

static bool skip(void *state, const char *bytes, size_t length, Error *error)
{
    (void)bytes;
    (void)error;
    ((Counts *)state)->skipped += length;
    return true;
}

static void write_bytes(size_t length)
{
    static const char zeros[6 * PACE];

    ck_assert_int_eq(write(ends[1], zeros, length), length);
}

static void start(bool live)
{
    static const FeedKind kind = {.input = FEED_SAMPLES, .take = take, .pace = pace, .skip = skip};

    ck_assert_int_eq(pipe(ends), 0);
    stream_open(&stream, &kind, &counts, ends[0], live);
    write_bytes(HEADER);
}

/* Returns the seconds of samples that were taken. */
static double advance(double seconds, double missed)
{
    const size_t before = counts.taken > HEADER ? counts.taken : HEADER;
    Error error;

    ck_assert(stream_advance(&stream, seconds, missed, &error));
    return (double)(counts.taken - before) / PACE;
}

#define assert_seconds(actual, expected) ck_assert_double_eq_tol(actual, expected, 0.005)

START_TEST(on_the_simulated_clock_samples_keep_the_pace_of_their_header)
{
    start(false);
    write_bytes(5 * PACE);
    ck_assert_double_eq(advance(0, 0), 0);
    assert_seconds(advance(0.1, 0), 0.1);
    assert_seconds(advance(1, 0), 1);
}

START_TEST(a_live_writer_that_is_ahead_is_held_to_the_pace)
{
    start(true);
    write_bytes(5 * PACE);
    advance(0.1, 0);
    for (int i = 0; i < 30; i++)
        assert_seconds(advance(0.1, 0), 0.1);
}

START_TEST(a_live_writer_that_was_late_catches_up)
{
    start(true);
    for (int i = 0; i < 10; i++)
        ck_assert_double_eq(advance(0.1, 0), 0);
    write_bytes(PACE);
    assert_seconds(advance(0.1, 0), 1);
}

START_TEST(what_was_written_in_a_stall_is_dropped)
{
    start(true);
    advance(0.1, 0);
    write_bytes(3 * PACE + PACE / 10);
    assert_seconds(advance(0.1, 3), 0.1);
    assert_seconds((double)counts.skipped / PACE, 3);
}

START_TEST(fresh_samples_are_not_dropped_for_those_that_were_never_written)
{
    start(true);
    advance(0.1, 0);
    write_bytes(PACE);
    ck_assert_double_eq(advance(0.1, 3600), 0);
    for (int frame = 0; frame < 5; frame++) {
        write_bytes(PACE / 10);
        advance(0.1, 0);
    }
    write_bytes(PACE / 10);
    assert_seconds(advance(0.1, 0), 0.1);
}

START_TEST(a_backlog_is_dropped_even_if_its_writer_pauses)
{
    start(true);
    advance(0.1, 0);
    advance(0.1, 3);
    for (int second = 0; second < 3; second++) {
        for (int frame = 0; frame < 3; frame++)
            advance(0.1, 0);
        write_bytes(PACE);
        ck_assert_double_eq(advance(0.1, 0), 0);
    }
    assert_seconds((double)counts.skipped / PACE, 3);
}

START_TEST(a_fault_in_mid_stream_comes_when_it_is_due)
{
    Error error;

    start(false);
    write_bytes(PACE);
    ck_assert_int_eq(write(ends[1], "!", 1), 1);
    advance(0.9, 0);
    ck_assert(!stream_advance(&stream, 0.2, 0, &error));
    ck_assert_str_eq(error.message, "a bad byte");
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, on_the_simulated_clock_samples_keep_the_pace_of_their_header);
    tcase_add_test(tests, a_live_writer_that_is_ahead_is_held_to_the_pace);
    tcase_add_test(tests, a_live_writer_that_was_late_catches_up);
    tcase_add_test(tests, what_was_written_in_a_stall_is_dropped);
    tcase_add_test(tests, fresh_samples_are_not_dropped_for_those_that_were_never_written);
    tcase_add_test(tests, a_backlog_is_dropped_even_if_its_writer_pauses);
    tcase_add_test(tests, a_fault_in_mid_stream_comes_when_it_is_due);
}
