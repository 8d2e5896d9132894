/* Detects whether the machine is running on its battery. */
#pragma once

#include <stdbool.h>

/* Returns false if the system does not report it. `root` is as in counters.h. The call may query
 * the firmware, which is slow. */
bool battery_is_in_use(const char *root);
