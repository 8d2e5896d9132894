/* Which time of day a show gives a clock, and that a clock is no scene for the user's text. */
#include "playlist/source_scenes.h"
#include "show/show.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { COLS = 8, ZONE = 5 * 3600 + 45 * 60 };

static Options options;
static Playlist playlist;
static UserSources user_sources;
static FeedList feeds;
static Show *show;
static time_t started;

/* Splits the line at its spaces. On one row, the clock is in plain characters. */
static void start(const char *line)
{
    char words[256];
    char *argv[16] = {0};
    int argc = 0;
    Error error;

    setenv("TZ", "EAST-5:45", 1);
    started = time(NULL);
    tempdir_write("now.ini",
                  "[picture now]\n time = %H:%M:%S\n[emitter a]\n emit_from = picture\n");
    snprintf(words, sizeof words, "cinders %s", line);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    ck_assert_msg(options_read(&options, argc, argv, &error) == 0, "%s", error.message);
    ck_assert_msg(playlist_open(&playlist, &options, &error) == 0, "%s", error.message);

    const ScreenInfo screen = {
        COLS, 1, 0.5F, DEPTH_TRUE, REPERTOIRE_UNICODE, INK_DEFAULT, .draws_sextants = false};
    const View view = view_options_apply(&options.view, &screen);

    ck_assert_msg(show_open(&show, &playlist, &user_sources, &feeds, &view, &error), "%s",
                  error.message);
}

static void finish(void)
{
    show_close(show);
    feed_list_close(&feeds);
    playlist_close(&playlist);
    options_free(&options);
}

static void play(int seconds)
{
    for (int i = 0; i < 20 * seconds; i++)
        show_advance(show, 0.05);
}

static const char *reading(void)
{
    static char text[COLS + 1];

    show_draw(show);
    for (size_t col = 0; col < COLS; col++)
        text[col] = (char)show_cells(show)->cells[col].glyph;
    return text;
}

/* time() may lag the precise clock by a tick, hence the second more. */
static void assert_true_time(void)
{
    const char *shown = reading();

    for (time_t second = started; second <= time(NULL) + 1; second++) {
        const time_t local = second + ZONE;
        char wanted[COLS + 1];
        struct tm parts;

        strftime(wanted, sizeof wanted, "%H:%M:%S", gmtime_r(&local, &parts));
        if (strcmp(shown, wanted) == 0)
            return;
    }
    ck_abort_msg("%s is not the time", shown);
}

START_TEST(a_live_clock_shows_the_local_time_whatever_the_seed_and_the_speed)
{
    start(_i ? "--seed 1 --speed 4 now.ini+now.ini" : "--seed 1 --speed 4 now.ini");
    assert_true_time();
    play(30);
    assert_true_time();
}

START_TEST(a_still_with_no_seed_shows_the_time_at_which_it_is_taken)
{
    start("--print now.ini");
    show_skip(show, 30);
    assert_true_time();
}

START_TEST(a_still_with_a_seed_shows_a_fixed_time)
{
    start("--print --seed 5 --cycle 20 now.ini now.ini");
    show_skip(show, 30);
    ck_assert_str_eq(reading(), "10:10:06");
}

START_TEST(an_offline_clock_runs_on_from_scene_to_scene)
{
    start("--bench --seed 5 --cycle 20 now.ini now.ini");
    play(30);
    ck_assert_str_eq(reading(), "10:10:06");
}

START_TEST(a_clock_is_no_scene_for_the_users_text)
{
    start("--text hello now.ini");
    ck_assert(!source_is_shown_by_named(&playlist));
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, a_live_clock_shows_the_local_time_whatever_the_seed_and_the_speed, 0,
                        2);
    tcase_add_test(tests, a_still_with_no_seed_shows_the_time_at_which_it_is_taken);
    tcase_add_test(tests, a_still_with_a_seed_shows_a_fixed_time);
    tcase_add_test(tests, an_offline_clock_runs_on_from_scene_to_scene);
    tcase_add_test(tests, a_clock_is_no_scene_for_the_users_text);
}
