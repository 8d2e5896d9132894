/* When a screensaver eases down: after ten minutes, or on battery. */
#pragma once

#include <stdbool.h>

/* Times are INFINITY for never. */
typedef struct {
    double deserted_from; /* nobody is taken to be there any more */
    double look_due;      /* of the next look at the battery */
    bool on_battery;
    double power_changed; /* when that was last found to have changed */
} Rest;

Rest rest_start(bool is_screensaver, bool minds_battery, double now);

/* Looks at the battery, if that is due. `root` is as in counters.h. */
void rest_follow_battery(Rest *rest, const char *root, double now);

/* The frames a second that are left of `fps`. */
double rest_fps(const Rest *rest, double fps, double now);
