/* Reads default options from the user's config.ini. */
#pragma once

#include "cli/options.h"

#include <stdbool.h>

/* Applies the unprefixed lines and then, if `for_screensaver`, the screensaver.OPTION lines. If
 * `options->deferred` is set, a bad line is recorded there and skipped. A missing file is not an
 * error. */
bool config_read(Options *options, bool for_screensaver, Error *error);
