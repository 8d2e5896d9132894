/* Lowers a screensaver's frame rate to save power: after ten minutes, or on battery. */
#pragma once

#include <stdbool.h>

/* A time of INFINITY means never. */
typedef struct {
    double unattended_from; /* from this time, the user is assumed to be away */
    double check_due;       /* the time of the next battery check */
    bool on_battery;
    double power_changed; /* the time when `on_battery` last changed */
} PowerSaving;

PowerSaving power_saving_start(bool is_screensaver, bool checks_battery, double now);

/* Checks the battery, if a check is due. `root` is described in counters.h. */
void power_saving_check_battery(PowerSaving *power_saving, const char *root, double now);

/* Returns `fps`, reduced by any power saving that currently applies. */
double power_saving_fps(const PowerSaving *power_saving, double fps, double now);
