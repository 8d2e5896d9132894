/* Whether the machine runs on its battery. */
#pragma once

#include <stdbool.h>

/* False where the system does not tell. `root` is as in counters.h. It may ask the firmware, which
 * is slow. */
bool battery_is_in_use(const char *root);
