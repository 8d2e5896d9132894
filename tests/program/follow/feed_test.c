/* Numbers and lines, through a pipe or file on standard input. */
#include "follow/feed.h"
#include "follow/feed_requests.h"

#include "base/maths.h"
#include "support/allocations.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define FRAME (1.0 / 30)

static Feed *feed;
static int writer = -1;
static Pick pick;

static void start(const char *source, int input, bool live)
{
    FeedRequest request;
    Error error;

    dup2(input, STDIN_FILENO);
    close(input);
    ck_assert_msg(feed_request_read(&request, source, &error), "%s", error.message);
    request.has_input = request.kind->input != FEED_COUNTERS;
    request.pick = pick;
    feed = feed_open(&request, live, &error);
    ck_assert_msg(feed, "%s", error.message);
}

static void start_live(const char *source)
{
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    writer = ends[1];
    start(source, ends[0], true);
}

/* On the simulated clock. */
static void start_on(const char *source, const char *command)
{
    tempdir_output("{ %s; } >input", command);
    start(source, open("input", O_RDONLY), false);
}

static void finish(void)
{
    feed_close(feed);
    pick = (Pick){0};
    close(writer);
}

/* Returns the beats. */
static unsigned play(double seconds)
{
    unsigned beats = 0;
    bool going = true;
    Error error;

    for (long left = lround(seconds / FRAME); going && left > 0; left--) {
        going = feed_advance(feed, FRAME, &error);
        beats += feed_reading(feed)->beats;
    }
    ck_assert_msg(going, "%s", error.message);
    return beats;
}

/* And plays one frame. */
static unsigned send_bytes(const char *bytes, size_t length)
{
    ck_assert_int_eq(write(writer, bytes, length), length);
    return play(FRAME);
}

static unsigned send_text(const char *text)
{
    return send_bytes(text, strlen(text));
}

static float level(void)
{
    return feed_reading(feed)->levels.named[LEVEL_MAIN];
}

#define assert_level(expected) ck_assert_float_eq_tol(level(), expected, 1e-4)
#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *source, *bytes;
    size_t length;
    float level;
} inputs[] = {
    {"numbers", BYTES("42\n"), 0.42F},
    {"numbers",
     BYTES("\xef\xbb\xbf"
           "10\r\n42%\r\n"),
     0.42F},
    {"numbers", BYTES("\033[1;31m4\033[38;5;208m2\033[0m\n"), 0.42F},
    {"numbers", BYTES("\033]0;job 7\a\033(Bused\t42\n"), 0.42F},
    {"numbers", BYTES("42\nname size\n\n"), 0.42F},
    {"numbers", BYTES("10%\r42%\r"), 0.42F},
    {"numbers", BYTES("\r10%\r\033[K42%"), 0.42F},
    {"numbers", BYTES("\r42%\r7"), 0.42F},
    {"numbers", BYTES("10%\b\b\b42%"), 0.42F},
    {"numbers", BYTES("42\r\n7 "), 0.42F},
    {"numbers",
     BYTES("\xff\xfe"
           "4\0"
           "2\0\r\0\n\0"),
     0.42F},
    {"numbers=0..100", BYTES("250\n"), 1},
    {"numbers", BYTES("42\n1e999\n"), 0.42F},
    {"numbers", BYTES("5000\n15000\n6000\n"), 0.4F},
    {"numbers", BYTES("sent 6000 bytes\n42%\n"), 0.42F},
    {"numbers", BYTES("\ra 1\r9000 files, 42%\n42\n"), 0.42F},
    {"numbers=auto", BYTES("5000\n15000\n6000\n"), 0.1F},
    {"numbers=0..2MiB/s", BYTES("512KiB/s\n"), 0.25F},
    {"numbers=0..2s", BYTES("500 ms\n"), 0.25F},
    {"numbers=0..2000", BYTES("900ms\n1.5s\n"), 0.75F},
    {"numbers", BYTES("50\n-3\n"), 0},
    {"numbers=0..1", BYTES("0.045 ms\n"), 0.045F},
    {"NUMBERS=-90..-30", BYTES("\u221245 dBm\n"), 0.75F},
    {"numbers=0.5..1e1", BYTES("5.25\n"), 0.5F},
};

START_TEST(a_number_sets_the_level_in_the_next_frame)
{
    start_live(inputs[_i].source);
    send_bytes(inputs[_i].bytes, inputs[_i].length);
    assert_level(inputs[_i].level);
}

START_TEST(it_reads_the_same_byte_by_byte)
{
    start_live(inputs[_i].source);
    for (size_t i = 0; i < inputs[_i].length; i++)
        send_bytes(inputs[_i].bytes + i, 1);
    assert_level(inputs[_i].level);
}

START_TEST(a_file_gives_ten_numbers_a_second_and_the_last_holds)
{
    start_on("numbers", "seq 0 49; printf 80");
    play(2 + FRAME);
    assert_level(0.2F);
    play(60);
    assert_level(0.8F);
    ck_assert_float_eq(feed_reading(feed)->levels.named[LEVEL_STEADY], level());
    ck_assert_str_eq(feed_reading(feed)->value, "80");
}

START_TEST(only_a_sharp_rise_is_a_beat)
{
    start_on("numbers", "seq 90 -1 11; seq 10 89; printf '%s\\n' 5 5 70 70 70 5 40 70 100 100");
    ck_assert_uint_eq(play(16), 0);
    ck_assert_uint_eq(play(0.5), 1);
    ck_assert_uint_ge(play(1), 1);
    ck_assert_uint_eq(play(10), 0);
}

START_TEST(twenty_lines_without_a_number_are_reported)
{
    start_live("numbers");
    for (int i = 0; i < 19; i++)
        send_text("words\r\n");
    ck_assert_str_eq(feed_reading(feed)->notice.message, "");
    send_text("words\r\n");
    assert_contains(feed_reading(feed)->notice.message, "no number in the first 20 lines");
    send_text("30\n");
    assert_level(0.3F);
}

START_TEST(a_pick_that_finds_nothing_is_reported_until_it_does)
{
    pick = (Pick){.name = "latency"};
    start_on("numbers", "yes 'ttl=64 time=3 ms' | head -n 30; echo latency=30");
    play(1);
    ck_assert_str_eq(feed_reading(feed)->notice.message, "");
    play(1.5);
    ck_assert_str_eq(feed_reading(feed)->notice.message,
                     "no number is named 'latency'; try --pick ttl, time");
    play(1);
    ck_assert_str_eq(feed_reading(feed)->notice.message, "");
    assert_level(0.3F);
}

START_TEST(lines_that_no_longer_have_the_number_are_reported)
{
    pick = (Pick){.name = "time"};
    start_on("numbers", "echo time=20; yes icmp_seq=3 Unreachable | head -n 70; echo time=30");
    play(5);
    ck_assert_str_eq(feed_reading(feed)->notice.message, "");
    play(1.2);
    assert_contains(feed_reading(feed)->notice.message, "no line has contained the number for 6 s");
    play(1.3);
    ck_assert_str_eq(feed_reading(feed)->notice.message, "");
    assert_level(0.3F);
}

START_TEST(a_number_in_a_title_does_not_stretch_the_range)
{
    pick = (Pick){.name = "cpu"};
    start_live("numbers");
    send_text("CPU report 2026\nmem,cpu\n7,42\n");
    assert_level(0.42F);
}

START_TEST(a_time_keeps_its_first_unit)
{
    start_live("numbers");
    send_text("900 ms\n1.5 s\n");
    ck_assert_str_eq(feed_reading(feed)->value, "1500 ms");
}

START_TEST(numbers_too_small_to_show_get_a_hint)
{
    start_live("numbers");
    send_text("0.04\n0.05\n0.03\n0.04\n0.06\n");
    assert_contains(feed_reading(feed)->hint.message, "numbers=auto");
}

START_TEST(a_line_without_end_is_got_over)
{
    start_on("numbers", "printf '30 '; head -c 3000000 /dev/zero | tr '\\0' 7; echo; echo 60");
    play(FRAME);
    assert_level(0);
    play(1);
    assert_level(0.6F);
}

START_TEST(each_line_is_one_beat_however_it_ends)
{
    start_live("lines");
    ck_assert_uint_eq(send_text("a\nb\r\nc\r"), 3);
    ck_assert_uint_eq(send_text("\nd"), 0);
    ck_assert_uint_eq(send_text("\n\n"), 2);
    ck_assert_uint_eq(send_text("e"), 0);
    close(writer);
    ck_assert_uint_eq(play(FRAME), 1);
}

START_TEST(a_burst_of_lines_is_a_bounded_burst_of_beats)
{
    char lines[4000];

    memset(lines, '\n', sizeof lines);
    start_live("lines");
    ck_assert_uint_eq(send_bytes(lines, sizeof lines), 8);
    assert_level(1);
    ck_assert_uint_eq(play(1), 0);
}

START_TEST(a_file_gives_ten_lines_a_second_and_then_falls_silent)
{
    start_on("lines", "seq 100");
    ck_assert_uint_eq(play(9 + FRAME), 91);
    ck_assert_float_gt(level(), 0.9F);
    ck_assert_float_eq(feed_reading(feed)->levels.named[LEVEL_STEADY], 0);
    ck_assert_uint_eq(play(15), 9);
    assert_level(0);
}

/* Plays lines at a steady rate, straight through the descriptor, since a file has only one. */
static float level_after(void *state, int lines_a_frame, double seconds)
{
    FeedReading reading = {0};
    Error error;

    for (long left = lround(seconds / FRAME); left > 0; left--) {
        for (int i = 0; i < lines_a_frame; i++)
            feed_lines.take(state, "line\n", 5, &error);
        feed_lines.measure(state, FRAME, &reading);
    }
    return reading.levels.named[LEVEL_MAIN];
}

START_TEST(the_rate_of_lines_counts_against_a_peak_that_is_forgotten)
{
    void *state = calloc(1, feed_lines.state_size);

    ck_assert_float_eq_tol(level_after(state, 40, 10), 1, 0.01);
    ck_assert_float_eq_tol(level_after(state, 10, 5), 0.25, 0.01);
    ck_assert_float_eq_tol(level_after(state, 10, 35), 1, 0.01);
    level_after(state, 10000, 1);
    ck_assert_float_lt(level_after(state, 1, 14), 0.01);
    ck_assert_float_eq_tol(level_after(state, 1, 40), 1, 0.01);
    free(state);
}

static const char *const sources[] = {"numbers", "lines"};

START_TEST(following_a_stream_allocates_nothing)
{
    Error error;

    start_on(sources[_i], "seq -f 'load: %g' 500");

    const size_t before = allocations;

    for (int frame = 0; frame < 2000; frame++)
        feed_advance(feed, FRAME, &error);

    const size_t after = allocations;

    ck_assert_uint_eq(after, before);
    ck_assert_uint_gt(before, 0);
    ck_assert_str_ne(feed_reading(feed)->value, "-");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, a_number_sets_the_level_in_the_next_frame, 0, COUNT_OF(inputs));
    tcase_add_loop_test(tests, it_reads_the_same_byte_by_byte, 0, COUNT_OF(inputs));
    tcase_add_test(tests, a_file_gives_ten_numbers_a_second_and_the_last_holds);
    tcase_add_test(tests, only_a_sharp_rise_is_a_beat);
    tcase_add_test(tests, twenty_lines_without_a_number_are_reported);
    tcase_add_test(tests, a_pick_that_finds_nothing_is_reported_until_it_does);
    tcase_add_test(tests, lines_that_no_longer_have_the_number_are_reported);
    tcase_add_test(tests, a_number_in_a_title_does_not_stretch_the_range);
    tcase_add_test(tests, a_time_keeps_its_first_unit);
    tcase_add_test(tests, numbers_too_small_to_show_get_a_hint);
    tcase_add_test(tests, a_line_without_end_is_got_over);
    tcase_add_test(tests, each_line_is_one_beat_however_it_ends);
    tcase_add_test(tests, a_burst_of_lines_is_a_bounded_burst_of_beats);
    tcase_add_test(tests, a_file_gives_ten_lines_a_second_and_then_falls_silent);
    tcase_add_test(tests, the_rate_of_lines_counts_against_a_peak_that_is_forgotten);
    if (ALLOCATIONS_ARE_COUNTED)
        tcase_add_loop_test(tests, following_a_stream_allocates_nothing, 0, COUNT_OF(sources));
}
