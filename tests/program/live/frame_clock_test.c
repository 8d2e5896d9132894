/* The frame clock, against a simulated clock. */
#include "base/random.h"
#include "live/frame_clock.h"
#include "support/suite.h"

#include <math.h>

START_TEST(late_frames_lose_no_time_and_stand_for_whole_intervals)
{
    Random random = {1};
    FrameClock frame_clock = {.fps = 30, .due = 100};
    double played = 0;

    while (frame_clock.due < 160) {
        const double seconds = frame_clock_take(
            &frame_clock, frame_clock.due + random_between(&random, 0, 0.2F), false);

        ck_assert_double_eq_tol(seconds * 30, round(seconds * 30), 1e-9);
        played += seconds;
    }
    ck_assert_double_eq_tol(played, frame_clock.due - 100, 1e-6);
}
END_TEST

START_TEST(a_sleep_skips_all_but_the_frame_that_is_due)
{
    FrameClock frame_clock = {.fps = 20, .due = 10};

    ck_assert_double_eq(frame_clock_skip(&frame_clock, -INFINITY), 0);
    ck_assert_double_eq(frame_clock_skip(&frame_clock, 10.04), 0);
    ck_assert_double_eq_tol(frame_clock_skip(&frame_clock, 10.52), 0.5, 1e-9);
    ck_assert_double_eq_tol(frame_clock_take(&frame_clock, 10.52, false), 0.05, 1e-9);
}
END_TEST

START_TEST(a_scene_too_heavy_runs_slower_instead_of_catching_up)
{
    FrameClock frame_clock = {.fps = 30, .due = 0};

    ck_assert_double_eq_tol(frame_clock_take(&frame_clock, 0.4, true), 1.0 / 30, 1e-9);
    ck_assert_double_gt(frame_clock.due, 0.4);
}
END_TEST

START_TEST(an_hour_asleep_is_not_made_up_for)
{
    FrameClock frame_clock = {.fps = 30, .due = 0};

    ck_assert_double_lt(frame_clock_take(&frame_clock, 3600, false), 1);
    ck_assert_double_gt(frame_clock.due, 3600);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, late_frames_lose_no_time_and_stand_for_whole_intervals);
    tcase_add_test(tests, a_sleep_skips_all_but_the_frame_that_is_due);
    tcase_add_test(tests, a_scene_too_heavy_runs_slower_instead_of_catching_up);
    tcase_add_test(tests, an_hour_asleep_is_not_made_up_for);
}
