/* The frame clock, against a simulated clock. */
#include "base/random.h"
#include "live/frame_clock.h"
#include "support/suite.h"

#include <math.h>

START_TEST(late_frames_lose_no_time_and_stand_for_whole_intervals)
{
    Random random = {1};
    FrameClock frame_clock = frame_clock_start(30, false, 100);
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

START_TEST(a_scene_too_heavy_runs_slower_instead_of_catching_up)
{
    FrameClock frame_clock = frame_clock_start(30, false, 0);

    ck_assert_double_eq_tol(frame_clock_take(&frame_clock, 0.4, true), 1.0 / 30, 1e-9);
    ck_assert_double_gt(frame_clock.due, 0.4);
}
END_TEST

START_TEST(an_hour_asleep_is_not_made_up_for)
{
    FrameClock frame_clock = frame_clock_start(30, false, 0);

    ck_assert_double_lt(frame_clock_take(&frame_clock, 3600, false), 1);
    ck_assert_double_gt(frame_clock.due, 3600);
}
END_TEST

START_TEST(a_screensaver_eases_down_to_ten_frames_after_ten_minutes)
{
    const FrameClock frame_clock = frame_clock_start(30, true, 0);
    double before = 30;

    ck_assert_double_eq_tol(1 / frame_clock_interval(&frame_clock, 599), 30, 1e-6);
    for (int second = 600; second < 660; second++) {
        const double fps = 1 / frame_clock_interval(&frame_clock, second);

        ck_assert(fps <= before + 1e-6 && fps > before - 2);
        before = fps;
    }
    ck_assert_double_eq_tol(before, 10, 1e-6);
}
END_TEST

START_TEST(only_a_fast_screensaver_eases)
{
    const FrameClock watched = frame_clock_start(30, false, 0);
    const FrameClock slow = frame_clock_start(5, true, 0);

    ck_assert_double_eq_tol(1 / frame_clock_interval(&watched, 1e6), 30, 1e-6);
    ck_assert_double_eq_tol(1 / frame_clock_interval(&slow, 1e6), 5, 1e-6);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, late_frames_lose_no_time_and_stand_for_whole_intervals);
    tcase_add_test(tests, a_scene_too_heavy_runs_slower_instead_of_catching_up);
    tcase_add_test(tests, an_hour_asleep_is_not_made_up_for);
    tcase_add_test(tests, a_screensaver_eases_down_to_ten_frames_after_ten_minutes);
    tcase_add_test(tests, only_a_fast_screensaver_eases);
}
