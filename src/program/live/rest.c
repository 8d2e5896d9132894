/* Lowers a screensaver's frame rate to save power: after ten minutes, or on battery. */
#include "live/rest.h"

#include "base/maths.h"
#include "counters/battery.h"
#include "os/clock.h"

#define RESTING_FPS 10.0
#define DESERTED_AFTER 600.0 /* seconds, as are the next three */
#define DESERTED_EASING 20.0
#define BATTERY_EASING 2.0
#define LOOK_INTERVAL 5.0
#define MOST_LOOKING 0.002 /* the fraction of time spent checking, since firmware can be slow */
#define LONGEST_INTERVAL 60.0

Rest rest_start(bool is_screensaver, bool minds_battery, double now)
{
    return (Rest){.deserted_from = is_screensaver ? now + DESERTED_AFTER : (double)INFINITY,
                  .look_due = is_screensaver && minds_battery ? now : (double)INFINITY,
                  .power_changed = -INFINITY};
}

void rest_follow_battery(Rest *rest, const char *root, double now)
{
    if (now < rest->look_due)
        return;

    const double began = clock_now();
    const bool on_battery = battery_is_in_use(root);
    const double taken = clock_now() - began;

    rest->look_due = now + fmin(fmax(taken / MOST_LOOKING, LOOK_INTERVAL), LONGEST_INTERVAL);
    if (on_battery != rest->on_battery)
        rest->power_changed = now;
    rest->on_battery = on_battery;
}

double rest_fps(const Rest *rest, double fps, double now)
{
    const double deserted = smooth((float)((now - rest->deserted_from) / DESERTED_EASING));
    const double changed = smooth((float)((now - rest->power_changed) / BATTERY_EASING));
    const double rested = fmax(deserted, rest->on_battery ? changed : 1 - changed);

    return fps - rested * fmax(fps - RESTING_FPS, 0);
}
