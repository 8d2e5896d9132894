/* The progress in what programs write. Samples that name a program are its real output. */
#include "follow/feed_kind.h"

#include "base/maths.h"
#include "follow/line_reader.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static void *state;
static FeedReading reading;

static void start(void)
{
    Error error;

    state = calloc(1, feed_progress.state_size);
    reading = (FeedReading){0};
    ck_assert(feed_progress.open(state, &(FeedRequest){.kind = &feed_progress}, &error));
}

static void finish(void)
{
    free(state);
}

/* Returns the value after them. */
static const char *give(const char *bytes, size_t length)
{
    Error error;

    ck_assert(feed_progress.take(state, bytes, length, &error));
    feed_progress.measure(state, 0, &reading);
    return reading.value;
}

static const char *say(const char *text)
{
    return give(text, strlen(text));
}

static Outcome end(void)
{
    Error error;

    ck_assert(feed_progress.end(state, &error));
    feed_progress.measure(state, 0, &reading);
    return reading.outcome;
}

#define CURL_HEADING                                                                    \
    "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n" \
    "                                 Dload  Upload   Total   Spent    Left  Speed\n"

static const char *const samples[][2] = {
    /* rsync --info=progress2, pv -f, pv -n, curl -#, curl, and wget's dots and bar */
    {"\r      3,000,000  25%    6.89MB/s    0:00:00 (xfr#1, to-chk=3/5)", "25%"},
    {" 819KiB 0:00:00 [3.99MiB/s] [========>                         ] 27% ETA 0:00:00\r", "27%"},
    {"27\n55\n", "55%"},
    {"\r##############################                     42.5%", "42%"},
    {CURL_HEADING "\r 35 2929k   35 1024k    0     0  1023k      0  0:00:02  0:00:01", "35%"},
    {"    50K .......... .......... .......... .......... ..........  3%  347M 0s\n", "3%"},
    {"\r/dev/null            28%[====>               ] 827.00K  4.00MB/s      ", "28%"},

    /* cmake, ninja on a terminal, and git */
    {"[ 40%] \033[32mBuilding C object CMakeFiles/x.dir/f2.c.o\033[0m\r\n", "40%"},
    {"\r[3/5] Building C object CMakeFiles/x.dir/f3.c.o\033[K", "60%"},
    {"remote: Counting objects:   1% (13/1268)        \r", "1%"},

    {"\r42% [3 libfoo 1,234 kB/5,678 kB 22%]", "42%"},
    {"\0337\033[24;0fProgress: [ 10%]\0338\0337\033[24;0fProgress: [ 20%]\0338", "20%"},
    {" 12% a.txt\b\b\b\b\b\b\b\b\b\b 13% b.txt", "13%"},
    {"12% a\033[1G13% b", "13%"},
    {"10%...20%...30%", "30%"},
    {"fait : 42,5 %\n", "42%"},
    {"99.9%\n", "99%"},
    {"29/100\n", "29%"},
    {"Step 3/10 : RUN make\n", "30%"},
    {"Copying file 3 of 10.\n", "30%"},
    {" 3/12 Test  #3: parser ... Passed\n", "25%"},
    {"1,000/4,000 rows\n", "25%"},
    {"1.5/6.0 MB\n", "25%"},
    {"( 1/4) installing tar [####] 100%\n", "25%"},
    {"file 1/4: 80%\n", "80%"},
    {"90%\n10%\n", "10%"},
    {"10%\n77\n", "10%"},
    {"[1,234 / 4,936] Compiling a.cc\n", "25%"},
    {"    (42.02/100%)\n", "42%"},
    {"10% building\n38% building\n", "38%"},
    {"Copied 1 of 4 files\n", "25%"},
    {"90%\n100% done\n", "100%"},

    /* Reports: those of pytest --cov, gcovr -s and df, and then one such as a linker makes. */
    {"test_calc.py .                                                           [100%]\n"
     "calc.py       6      3      2      0    38%\n"
     "TOTAL         6      3      2      0    38%\n"
     "Required test coverage of 20% reached. Total coverage: 37.50%\n",
     "100%"},
    {"[5/5] Linking a\nlines: 75.0% (3 out of 4)\nbranches: 50.0% (1 out of 2)\n", "100%"},
    {"100%\n/dev/vda        252G   21G   75G  22% /\n", "100%"},
    {"[ 40%] Linking a\n  FLASH:  12 KB  64 KB  18.75%\n  RAM:  2 KB  8 KB  25.00%\n", "40%"},

    /* One job after another. */
    {"a.py .. [100%]\nb.py .. [ 10%]\n", "10%"},
    {"a.txt 100%\n\rb.txt 0%\rb.txt 12%", "12%"},
    {"done:100%\ndone:3%\n", "3%"},
    {"[100%] Built a\n 819KiB 0:00:00 [==>    ] 27%\r", "27%"},
    {"[100%] Built a\n[==>    ] 27%\r", "27%"},
    {"[100%] Built a\nTest 1/4\n", "25%"},

    {"\033]9;4;1;42\a", "42%"},
    {"\033]9;4;1;41\033\\\033]9;4;4;42\033\\", "42%"},
    {"\033]9;4;1;42\aa step is 90% done\n", "42%"},
    {"\033]9;4;1;42\a90%\n\033]9;4;0;0\a", "42%"},
    {"\033]9;4;1;42\a\033]9;4;0\a50%\n", "50%"},
    {"10%\n\033]9;4;3;0\a", "10%"},
};

START_TEST(the_latest_progress_is_the_value)
{
    ck_assert_str_eq(say(samples[_i][0]), samples[_i][1]);
    ck_assert_double_eq_tol(reading.levels.named[LEVEL_MAIN], strtod(samples[_i][1], NULL) / 100,
                            0.01);
}

START_TEST(the_output_may_be_split_anywhere)
{
    for (const char *at = samples[_i][0]; *at; at++)
        give(at, 1);
    ck_assert_str_eq(reading.value, samples[_i][1]);
}

static const char *const others[] = {
    "12/25/2026",
    "2026/01/02",
    "01/02 10:15 started",
    "src/1/2",
    "1/2/a.txt",
    "1/2.txt",
    "10.0.0.1/24",
    "to-chk=3/5",
    "return 1/2;",
    "open 24/7",
    "0/0",
    "HTTP/1.1 200",
    "part2%20one",
    "10%20off",
    "150%",
    "up +5%",
    "101",
    "42 files",
    "\033]0;50% up\a",
    "\033]9;4;1;250\a",
};

START_TEST(dates_paths_and_the_like_are_no_progress)
{
    say(others[_i]);
    ck_assert_str_eq(say("\n"), "");
}

START_TEST(a_stray_number_in_prose_moves_nothing)
{
    ck_assert_str_eq(say("all is 50% off\n"), "");
    ck_assert_str_eq(say("[ 20%] Building a.o\nwarning: \"60% off\" is unused\n"), "20%");
    ck_assert_str_eq(say("warning: \"60% off\" is unused\n"), "20%");
    ck_assert_str_eq(say("[ 30%] Building b.o\nnote: 1 of 2 branches is dead\n"), "30%");
}

START_TEST(a_number_that_may_go_on_is_not_taken_yet)
{
    ck_assert_str_eq(say("\r[3/10"), "");
    ck_assert_str_eq(say("0] a"), "3%");
    ck_assert_str_eq(say("\r4/100"), "4%"); /* the total is known by now */
}

START_TEST(a_meter_that_never_ends_its_line_is_followed_to_the_end)
{
    for (int i = 0; i < LINE_BYTES; i++)
        say("\b\b\b\b 10%");
    ck_assert_str_eq(say("\b\b\b\b100%"), "100%");
}

static const struct {
    const char *output;
    Outcome outcome;
} endings[] = {
    {"50%\n100%\n", OUTCOME_SUCCESS}, {"[5/5] Linking\ndone\n", OUTCOME_SUCCESS},
    {"99\n100", OUTCOME_SUCCESS},     {"9999/10000\n", OUTCOME_FAILURE},
    {"100%\n3%\n", OUTCOME_FAILURE},  {"no such file\n", OUTCOME_FAILURE},
};

START_TEST(only_an_input_that_ends_at_100_percent_is_a_success)
{
    say(endings[_i].output);
    ck_assert_int_eq(reading.outcome, OUTCOME_NONE);
    ck_assert_int_eq(end(), endings[_i].outcome);
}

START_TEST(output_without_progress_is_reported_until_some_comes)
{
    say("sending incremental file list\n");
    feed_progress.measure(state, 4, &reading);
    ck_assert_str_eq(reading.notice.message, "");
    feed_progress.measure(state, 1, &reading);
    ck_assert_ptr_nonnull(strstr(reading.notice.message, "--progress"));
    say("1%\n");
    ck_assert_str_eq(reading.notice.message, "");
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_loop_test(tests, the_latest_progress_is_the_value, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, the_output_may_be_split_anywhere, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, dates_paths_and_the_like_are_no_progress, 0, COUNT_OF(others));
    tcase_add_test(tests, a_stray_number_in_prose_moves_nothing);
    tcase_add_test(tests, a_number_that_may_go_on_is_not_taken_yet);
    tcase_add_test(tests, a_meter_that_never_ends_its_line_is_followed_to_the_end);
    tcase_add_loop_test(tests, only_an_input_that_ends_at_100_percent_is_a_success, 0,
                        COUNT_OF(endings));
    tcase_add_test(tests, output_without_progress_is_reported_until_some_comes);
}
