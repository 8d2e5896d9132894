/* The defaults in the user's config.ini. */
#pragma once

#include "cli/options.h"

#include <stdbool.h>

/* True also where there is no such file. */
bool config_read(Options *options, Error *error);
