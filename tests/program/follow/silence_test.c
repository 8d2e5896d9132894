/* What is said of a live pipe that gives nothing. The test tells the stream the time. */
#include "follow/silence.h"

#include "follow/feed.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <unistd.h>

static Stream stream;
static int writer;

static bool ignore(void *state, const char *bytes, size_t length, Error *error)
{
    (void)state, (void)bytes, (void)length, (void)error;
    return true;
}

static const FeedKind reader = {.name = "reader", .input = FEED_LINES, .take = ignore};

static void start(void)
{
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    writer = ends[1];
    stream_open(&stream, &reader, NULL, ends[0], true);
}

static Notice after(double seconds)
{
    Error error;

    ck_assert(stream_advance(&stream, seconds, 0, &error));
    return silence_notice(&stream, false);
}

static Notice send_text(const char *text)
{
    ck_assert_int_eq(write(writer, text, strlen(text)), strlen(text));
    return after(0);
}

static void assert_notice(Notice notice, NoticeWeight weight, const char *text)
{
    assert_contains(notice.text.message, text);
    ck_assert_int_eq(notice.weight, weight);
}

START_TEST(nothing_at_all_gets_advice_which_shrinks_after_a_minute)
{
    assert_notice(after(5), NOTICE_NONE, "");
    assert_notice(after(1), NOTICE_WARNING, "stdbuf -oL");
    assert_notice(after(50), NOTICE_WARNING, "2>&1");
    assert_notice(after(10), NOTICE_QUIET, "no input for 66 s");
    assert_notice(send_text("a\n"), NOTICE_NONE, "");
}

START_TEST(a_log_that_rests_gets_a_few_words)
{
    send_text("GET /\n");
    assert_notice(after(5.05), NOTICE_NONE, "");
    assert_notice(after(7), NOTICE_QUIET, "no input for 12 s");
    assert_notice(after(180), NOTICE_QUIET, "no input for 3 min");
    assert_notice(after(100 * 3600), NOTICE_QUIET, "no input for 100 h");
    assert_notice(send_text("GET /\n"), NOTICE_NONE, "");
}

START_TEST(bytes_with_no_line_end_are_reported_unless_they_are_of_use)
{
    for (int i = 0; i < 5; i++) {
        assert_notice(after(1), NOTICE_NONE, "");
        send_text("42 ");
    }
    assert_notice(after(1), NOTICE_WARNING, "no complete line");
    assert_notice(silence_notice(&stream, true), NOTICE_NONE, "");
    assert_notice(send_text("\r"), NOTICE_NONE, "");
}

START_TEST(a_whole_block_that_ends_within_a_line_points_to_a_buffer)
{
    for (int i = 0; i < 4096 / 8; i++)
        send_text("2345\n 01");
    assert_notice(after(6), NOTICE_WARNING, "--line-buffered");
    send_text("2");
    assert_notice(after(6), NOTICE_QUIET, "no input");
}

START_TEST(an_empty_input_is_reported_at_once)
{
    close(writer);
    assert_notice(after(0), NOTICE_WARNING, "was empty");
}

START_TEST(the_end_of_any_other_is_told_quietly)
{
    send_text("42\n");
    close(writer);
    assert_notice(after(1), NOTICE_NONE, "");
    assert_notice(after(5), NOTICE_QUIET, "the input has ended");
}

START_TEST(a_command_that_prints_nothing_is_no_fault)
{
    Spool spool;

    ck_assert(spool_open(&spool));
    stream_open_spool(&stream, &reader, NULL, &spool);
    assert_notice(after(6), NOTICE_HINT, "the command has printed nothing");
    assert_notice(after(60), NOTICE_QUIET, "no output for 66 s");
}

START_TEST(a_job_that_is_cut_off_is_not_taken_for_failed_in_silence)
{
    static const FeedKind job = {"job", .input = FEED_LINES, .ends_run = true, .take = ignore};

    stream_open(&stream, &job, NULL, stream.descriptor, false);
    send_text("1%\n");
    stream.patience = 0;
    assert_notice(after(1), NOTICE_WARNING, "was cut off");
}

static FeedReading told;

static void tell(void *state, double seconds, FeedReading *reading)
{
    (void)state, (void)seconds;
    *reading = told;
}

static Notice feed_after(Feed *feed, double seconds)
{
    Error error;

    ck_assert(feed_advance(feed, seconds, &error));
    return feed_notice(feed);
}

START_TEST(a_hint_passes_and_a_notice_stands)
{
    static const FeedKind teller = {"teller", .input = FEED_LINES, .state_size = 1,
                                    .measure = tell};
    Error error;
    Feed *feed = feed_open(&(FeedRequest){.kind = &teller}, false, &error);

    error_set(&told.hint, "took the first");
    assert_notice(feed_after(feed, 1), NOTICE_HINT, "took the first");
    assert_notice(feed_after(feed, 5), NOTICE_HINT, "took the first");
    assert_notice(feed_after(feed, 10), NOTICE_NONE, "");
    error_set(&told.hint, "took the second");
    assert_notice(feed_after(feed, 1), NOTICE_HINT, "took the second");
    error_set(&told.notice, "no '%s'", "\033[2J");
    assert_notice(feed_after(feed, 100), NOTICE_WARNING, "no '?[2J'");
    told.notice = (Error){""};
    assert_notice(feed_after(feed, 1), NOTICE_NONE, "");
    feed_close(feed);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_test(tests, nothing_at_all_gets_advice_which_shrinks_after_a_minute);
    tcase_add_test(tests, a_log_that_rests_gets_a_few_words);
    tcase_add_test(tests, bytes_with_no_line_end_are_reported_unless_they_are_of_use);
    tcase_add_test(tests, a_whole_block_that_ends_within_a_line_points_to_a_buffer);
    tcase_add_test(tests, an_empty_input_is_reported_at_once);
    tcase_add_test(tests, the_end_of_any_other_is_told_quietly);
    tcase_add_test(tests, a_command_that_prints_nothing_is_no_fault);
    tcase_add_test(tests, a_job_that_is_cut_off_is_not_taken_for_failed_in_silence);
    tcase_add_test(tests, a_hint_passes_and_a_notice_stands);
}
