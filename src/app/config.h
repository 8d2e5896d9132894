/* The user's own folder, and the defaults in its config.ini. */
#pragma once

#include "app/options.h"

#include <limits.h>
#include <stdbool.h>

/* The path of `name` in $XDG_CONFIG_HOME/cinders. False where the user has no home. */
bool config_path(const char *name, char path[PATH_MAX]);

/* True also where there is no such file. */
bool config_read(Options *options, Error *error);
