/* Lists of sources: how they are read, opened and composed. */
#include "follow/feed_list.h"

#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

static FeedList list;

static FeedRequests read_list(const char *text)
{
    FeedRequests requests;
    Error error;

    ck_assert_msg(feed_requests_read(&requests, text, &error), "%s", error.message);
    return requests;
}

/* On the simulated clock. The last source reads what the command writes. */
static void start(const char *text, const char *command)
{
    FeedRequests requests = read_list(text);
    Error error;

    tempdir_output("{ %s; } >input", command);
    dup2(open("input", O_RDONLY), STDIN_FILENO);
    requests.items[requests.count - 1].has_input = true;
    ck_assert_msg(feed_list_open(&list, &requests, false, &error), "%s", error.message);
    feed_list_follow_scene(&list, &(LevelList){0});
}

static void play(double seconds)
{
    Error error;

    for (long left = lround(seconds * 30); left > 0; left--)
        ck_assert_msg(feed_list_advance(&list, 1.0 / 30, &error), "%s", error.message);
}

static void finish(void)
{
    feed_list_close(&list);
}

START_TEST(a_comma_ends_an_argument_only_before_the_name_of_a_source)
{
    const FeedRequests requests = read_list("cpu , sound=hw:0,1,front, network=lo,disk");

    ck_assert_uint_eq(requests.count, 4);
    ck_assert_ptr_eq(requests.items[0].kind, &feed_cpu);
    ck_assert_str_eq(requests.items[1].device, "hw:0,1,front");
    ck_assert_str_eq(requests.items[2].device, "lo");
    ck_assert_ptr_eq(requests.items[3].kind, &feed_disk);
}

START_TEST(every_level_of_a_source_has_a_kind_and_all_fit_one_list)
{
    FeedRequests requests = {0};

    for (Level source = LEVEL_CPU; source < LEVEL_SPECTRUM; source++) {
        ck_assert_ptr_nonnull(feed_kind_of(source));
        feed_requests_add(&requests, feed_kind_of(source));
        feed_requests_add(&requests, feed_kind_of(source));
    }
    ck_assert_uint_eq(requests.count, SOURCE_COUNT);
}

START_TEST(the_first_source_is_main_and_each_has_its_own_level_and_value)
{
    start("numbers", "echo 25");
    feed_list_follow_scene(&list, &(LevelList){1, {LEVEL_MEMORY}});
    play(0.1);

    const Levels levels = feed_list_levels(&list);

    ck_assert_float_eq(levels.named[LEVEL_MAIN], 0.25F);
    ck_assert_float_eq(levels.named[LEVEL_NUMBERS], 0.25F);
    ck_assert_float_eq(levels.named[LEVEL_BASS], 0.25F);
    ck_assert_float_eq(levels.bands[BANDS - 1], 0.25F);
    ck_assert_str_eq(levels.values[LEVEL_MAIN], "25");
    ck_assert_str_eq(levels.values[LEVEL_NUMBERS], "25");
    ck_assert_float_gt(levels.named[LEVEL_MEMORY], 0);
    assert_contains(levels.values[LEVEL_MEMORY], "%");
    ck_assert_float_eq(levels.named[LEVEL_CPU], 0);
    ck_assert_str_eq(levels.values[LEVEL_CPU], "");
}

START_TEST(the_spectrum_is_that_of_sound_wherever_it_is_listed)
{
    start("memory,sound", "head -c 100000 /dev/zero");
    play(0.3);

    const Levels levels = feed_list_levels(&list);

    ck_assert_float_gt(levels.named[LEVEL_MAIN], 0);
    ck_assert_float_eq(levels.named[LEVEL_STEADY], levels.named[LEVEL_MEMORY]);
    ck_assert_float_eq(levels.named[LEVEL_BASS] + levels.named[LEVEL_LEFT] + levels.bands[0], 0);
    ck_assert(feed_list_levels_of(&list, LEVEL_SOUND) >> LEVEL_BASS & 1);
    ck_assert(!(feed_list_levels_of(&list, LEVEL_SOUND) >> LEVEL_MAIN & 1));
    ck_assert(feed_list_levels_of(&list, LEVEL_MEMORY) >> LEVEL_MAIN & 1);
    ck_assert(!(feed_list_levels_of(&list, LEVEL_MEMORY) >> LEVEL_BASS & 1));
}

START_TEST(a_counter_is_closed_with_the_last_scene_that_has_it_unless_it_is_kept)
{
    Error error;

    ck_assert(feed_list_keep(&list, &feed_cpu, &error));
    ck_assert_uint_eq(list.followed.count, 0);
    feed_list_follow_scene(&list, &(LevelList){2, {LEVEL_MEMORY, LEVEL_CPU}});
    play(0.1);
    feed_list_follow_scene(&list, &(LevelList){1, {LEVEL_MEMORY}});
    assert_contains(feed_reading(feed_list_find(&list, LEVEL_MAIN))->value, "%");
    ck_assert_float_eq(feed_list_levels(&list).named[LEVEL_CPU], 0);
    feed_list_follow_scene(&list, &(LevelList){0});
    ck_assert_ptr_null(feed_list_find(&list, LEVEL_MAIN));
    ck_assert_ptr_null(feed_list_find(&list, LEVEL_MEMORY));
    ck_assert_ptr_nonnull(feed_list_find(&list, LEVEL_CPU));
}

START_TEST(the_others_go_on_after_a_source_has_failed)
{
    Error error;

    start("memory,lines", "true");
    dup2(open(".", O_RDONLY), STDIN_FILENO);
    ck_assert(!feed_list_advance(&list, 0.1, &error));
    assert_contains(error.message, "--follow lines: cannot read");
    play(0.1);
    ck_assert_uint_eq(list.followed.count, 1);
    ck_assert_float_gt(feed_list_levels(&list).named[LEVEL_MAIN], 0);
}

#ifdef __linux__ /* where a counter is a file */
START_TEST(a_scenes_counter_that_cannot_be_read_stays_at_0_with_a_warning)
{
    struct rlimit files;

    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, files.rlim_max});
    feed_list_follow_scene(&list, &(LevelList){1, {LEVEL_MEMORY}});
    setrlimit(RLIMIT_NOFILE, &files);
    play(0.1);
    ck_assert_float_eq(feed_list_levels(&list).named[LEVEL_MAIN], 0);
    ck_assert_str_eq(feed_list_levels(&list).values[LEVEL_MEMORY], "-");
    ck_assert_int_eq(feed_notice(feed_list_find(&list, LEVEL_MEMORY)).weight, NOTICE_WARNING);
}
#endif

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, a_comma_ends_an_argument_only_before_the_name_of_a_source);
    tcase_add_test(tests, every_level_of_a_source_has_a_kind_and_all_fit_one_list);
    tcase_add_test(tests, the_first_source_is_main_and_each_has_its_own_level_and_value);
    tcase_add_test(tests, the_spectrum_is_that_of_sound_wherever_it_is_listed);
    tcase_add_test(tests, a_counter_is_closed_with_the_last_scene_that_has_it_unless_it_is_kept);
    tcase_add_test(tests, the_others_go_on_after_a_source_has_failed);
#ifdef __linux__
    tcase_add_test(tests, a_scenes_counter_that_cannot_be_read_stays_at_0_with_a_warning);
#endif
}
