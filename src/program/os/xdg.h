/* Where the user's own files are, by the XDG Base Directory Specification. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* The path of `name` in $XDG_CONFIG_HOME/cinders. False where the user has no home. */
bool xdg_config_path(const char *name, char path[PATH_MAX]);

/* Likewise in $XDG_STATE_HOME/cinders. */
bool xdg_state_path(const char *name, char path[PATH_MAX]);
