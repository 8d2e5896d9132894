/* Lowers a screensaver's frame rate to save power: after ten minutes, or on battery. */
#pragma once

#include <stdbool.h>

/* A time of INFINITY means never. */
typedef struct {
    double deserted_from; /* from this time, the user is assumed to be away */
    double look_due;      /* the time of the next battery check */
    bool on_battery;
    double power_changed; /* the time when `on_battery` last changed */
} Rest;

Rest rest_start(bool is_screensaver, bool minds_battery, double now);

/* Checks the battery, if a check is due. `root` is described in counters.h. */
void rest_follow_battery(Rest *rest, const char *root, double now);

/* Returns `fps`, reduced by any power saving that currently applies. */
double rest_fps(const Rest *rest, double fps, double now);
