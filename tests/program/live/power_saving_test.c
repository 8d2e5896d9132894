/* When a screensaver eases down. */
#include "live/power_saving.h"

#include "support/suite.h"
#include "support/tempdir.h"

#define assert_fps(power_saving, now, fps) \
    ck_assert_double_eq_tol(power_saving_fps(power_saving, 30, now), fps, 1e-6)

START_TEST(a_screensaver_eases_down_to_ten_frames_after_ten_minutes)
{
    const PowerSaving power_saving = power_saving_start(true, true, 0);
    double before = 30;

    assert_fps(&power_saving, 599, 30);
    for (int second = 600; second < 660; second++) {
        const double fps = power_saving_fps(&power_saving, 30, second);

        ck_assert(fps <= before + 1e-6 && fps > before - 2);
        before = fps;
    }
    ck_assert_double_eq_tol(before, 10, 1e-6);
}
END_TEST

START_TEST(only_a_fast_screensaver_eases)
{
    const PowerSaving watched = power_saving_start(false, true, 0);
    const PowerSaving saver = power_saving_start(true, true, 0);

    assert_fps(&watched, 1e6, 30);
    ck_assert_double_eq_tol(power_saving_fps(&saver, 5, 1e6), 5, 1e-6);
}
END_TEST

#ifdef __linux__

static void look_at(PowerSaving *power_saving, const char *status, double now)
{
    tempdir_write("sys/class/power_supply/BAT0/type", "Battery\n");
    tempdir_write("sys/class/power_supply/BAT0/status", status);
    power_saving_check_battery(power_saving, ".", now);
}

START_TEST(on_battery_it_eases_down_at_once_and_on_the_mains_it_comes_back)
{
    PowerSaving power_saving = power_saving_start(true, true, 0);

    look_at(&power_saving, "Discharging\n", 0);
    assert_fps(&power_saving, 1, 20);
    assert_fps(&power_saving, 2, 10);
    look_at(&power_saving, "Discharging\n", 60);
    assert_fps(&power_saving, 60, 10);
    look_at(&power_saving, "Charging\n", 120);
    assert_fps(&power_saving, 120, 10);
    assert_fps(&power_saving, 122, 30);
    assert_fps(&power_saving, 620, 10);
}
END_TEST

START_TEST(the_battery_is_not_read_for_every_frame)
{
    PowerSaving power_saving = power_saving_start(true, true, 0);

    look_at(&power_saving, "Charging\n", 0);
    look_at(&power_saving, "Discharging\n", 4);
    assert_fps(&power_saving, 59, 30);
    look_at(&power_saving, "Discharging\n", 60);
    assert_fps(&power_saving, 62, 10);
}
END_TEST

START_TEST(only_a_screensaver_that_minds_the_battery_eases_for_it)
{
    PowerSaving power_saving = power_saving_start(_i, !_i, 0);

    look_at(&power_saving, "Discharging\n", 0);
    assert_fps(&power_saving, 100, 30);
}
END_TEST

#endif

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_screensaver_eases_down_to_ten_frames_after_ten_minutes);
    tcase_add_test(tests, only_a_fast_screensaver_eases);
#ifdef __linux__
    tcase_add_test(tests, on_battery_it_eases_down_at_once_and_on_the_mains_it_comes_back);
    tcase_add_test(tests, the_battery_is_not_read_for_every_frame);
    tcase_add_loop_test(tests, only_a_screensaver_that_minds_the_battery_eases_for_it, 0, 2);
#endif
}
