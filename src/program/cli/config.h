/* The defaults in the user's config.ini. */
#pragma once

#include "cli/options.h"

#include <stdbool.h>

/* Applies the lines for every run and then, if `for_screensaver`, the screensaver.OPTION ones. A
 * bad line is passed over where the options have `faults`. True also if there is no such file. */
bool config_read(Options *options, bool for_screensaver, Error *error);
