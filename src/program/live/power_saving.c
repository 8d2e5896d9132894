/* Lowers a screensaver's frame rate to save power: after ten minutes, or on battery. */
#include "live/power_saving.h"

#include "base/maths.h"
#include "counters/battery.h"
#include "os/clock.h"

#define SAVING_FPS 10.0
#define UNATTENDED_AFTER 600.0 /* seconds, as are the next three */
#define UNATTENDED_EASING 20.0
#define BATTERY_EASING 2.0
#define CHECK_INTERVAL 5.0
#define MOST_CHECKING 0.002 /* the fraction of time spent checking, since firmware can be slow */
#define LONGEST_INTERVAL 60.0

PowerSaving power_saving_start(bool is_screensaver, bool checks_battery, double now)
{
    return (PowerSaving){.unattended_from =
                             is_screensaver ? now + UNATTENDED_AFTER : (double)INFINITY,
                         .check_due = is_screensaver && checks_battery ? now : (double)INFINITY,
                         .power_changed = -INFINITY};
}

void power_saving_check_battery(PowerSaving *power_saving, const char *root, double now)
{
    if (now < power_saving->check_due)
        return;

    const double began = clock_now();
    const bool on_battery = battery_is_in_use(root);
    const double taken = clock_now() - began;

    power_saving->check_due =
        now + fmin(fmax(taken / MOST_CHECKING, CHECK_INTERVAL), LONGEST_INTERVAL);
    if (on_battery != power_saving->on_battery)
        power_saving->power_changed = now;
    power_saving->on_battery = on_battery;
}

double power_saving_fps(const PowerSaving *power_saving, double fps, double now)
{
    const double unattended =
        smooth((float)((now - power_saving->unattended_from) / UNATTENDED_EASING));
    const double changed = smooth((float)((now - power_saving->power_changed) / BATTERY_EASING));
    const double share = fmax(unattended, power_saving->on_battery ? changed : 1 - changed);

    return fps - share * fmax(fps - SAVING_FPS, 0);
}
