/* A named FIFO whose writers come and go. */
#include "base/maths.h"
#include "follow/feed.h"
#include "follow/feed_requests.h"
#include "os/ready.h"
#include "support/suite.h"
#include "support/tempdir.h"
#include "support/track.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define FRAME (1.0 / 30)

static Feed *feed;

static void make_fifo(void)
{
    unlink("fifo");
    ck_assert_int_eq(mkfifo("fifo", 0600), 0);
}

/* The FIFO is standard input, unless the source names it. */
static void start(const char *source)
{
    FeedRequest request;
    Error error;

    make_fifo();
    ck_assert_msg(feed_request_read(&request, source, &error), "%s", error.message);
    request.has_input = !request.device_is_file;
    if (request.has_input) {
        const int reader = open("fifo", O_RDONLY | O_NONBLOCK);

        fcntl(reader, F_SETFL, 0);
        dup2(reader, STDIN_FILENO);
        close(reader);
    }
    feed = feed_open(&request, true, &error);
    ck_assert_msg(feed, "%s", error.message);
}

static void finish(void)
{
    feed_close(feed);
}

static const FeedReading *play_frame(void)
{
    Error error;

    ck_assert_msg(feed_advance(feed, FRAME, &error), "%s", error.message);
    return feed_reading(feed);
}

static void play_until(const char *value)
{
    while (strcmp(play_frame()->value, value) != 0)
        ready_to_read(-1, 0.002);
}

/* It fails where a writer would hang for want of a reader. */
static void write_and_leave(const char *bytes, size_t length)
{
    const int writer = open("fifo", O_WRONLY | O_NONBLOCK);

    ck_assert_int_ge(writer, 0);
    ck_assert_int_eq(write(writer, bytes, length), length);
    close(writer);
}

static const FeedReading *play_writer(const char *text)
{
    write_and_leave(text, strlen(text));
    return play_frame();
}

START_TEST(a_writer_does_not_finish_the_number_of_the_last)
{
    start("numbers");
    play_writer("10\n2");
    play_until("2");
    play_writer("5\n");
    play_until("5");
}

START_TEST(each_writer_gives_its_own_lines)
{
    const char *const texts[] = {"ended\n", "not ended", "ended\r", ""};
    unsigned beats = 0;

    start("lines");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        beats += play_writer(texts[i])->beats;
        beats += play_frame()->beats;
    }
    ck_assert_uint_eq(beats, 3);
}

START_TEST(a_fifo_that_is_made_anew_is_found_again)
{
    start("numbers");
    play_writer("10\n");
    unlink("fifo");
    play_frame();
    for (int i = 0; i < 2; i++) {
        make_fifo();
        play_frame();
    }
    ck_assert_str_eq(play_writer("20\n")->value, "20");
}

START_TEST(nothing_but_a_fifo_takes_its_place)
{
    start("numbers");
    play_writer("10\n");
    unlink("fifo");
    tempdir_write("fifo", "20\n");
    play_frame();
    ck_assert_str_eq(play_frame()->value, "10");
}

/* MPD reads its own FIFO to empty it, and so may take what was there a moment before. */
START_TEST(reading_never_waits_for_a_silent_writer)
{
    start("sound");

    const int writer = open("fifo", O_WRONLY);

    ck_assert_str_eq(play_frame()->value, "silent");
    ck_assert(fcntl(STDIN_FILENO, F_GETFL) & O_NONBLOCK);
    close(writer);
}

/* Mono floats at 8 kHz, which end with `extra` bytes of another sample. */
static void play_tone(double decibels, bool with_header, size_t extra, const char *value)
{
    Track track = track_silence(0.6, 8000);

    track_add_tone(&track, (Tone){.hertz = 1000, .amplitude = sqrt(2)});
    track_amplify(&track, decibels);

    Buffer file = track_wav(&track);
    const size_t skipped = with_header ? 0 : file.length - 4 * track.count;

    write_and_leave(file.bytes + skipped, file.length - skipped - 4 + extra);
    play_until(value);
    play_until("silent");
    buffer_free(&file);
    track_free(&track);
}

static const char *const sounds[] = {"sound=8000:f:1", "sound=./fifo:8000:f:1"};

START_TEST(each_writer_of_sound_starts_with_a_frame_or_a_header)
{
    start(sounds[_i]);
    play_tone(-20, false, 1, "-20 dB");
    play_tone(-30, false, 2, "-30 dB");
    write_and_leave("RIFF....WAVEfmt ", 16);
    play_frame();
    play_tone(-20, true, 3, "-20 dB");
    make_fifo();
    play_frame();
    play_tone(-30, false, 0, "-30 dB");
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, a_writer_does_not_finish_the_number_of_the_last);
    tcase_add_test(tests, each_writer_gives_its_own_lines);
    tcase_add_test(tests, a_fifo_that_is_made_anew_is_found_again);
    tcase_add_test(tests, nothing_but_a_fifo_takes_its_place);
    tcase_add_test(tests, reading_never_waits_for_a_silent_writer);
    tcase_add_loop_test(tests, each_writer_of_sound_starts_with_a_frame_or_a_header, 0,
                        COUNT_OF(sounds));
}
