/* Where the user's own files are. */
#include "os/xdg.h"

#include <stdio.h>
#include <stdlib.h>

/* The specification has a relative path in the variable ignored. */
static bool find(const char *variable, const char *usual, const char *name, char path[PATH_MAX])
{
    const char *folder = getenv(variable);
    const char *home = getenv("HOME");

    if (folder && *folder == '/')
        return snprintf(path, PATH_MAX, "%s/cinders/%s", folder, name) < PATH_MAX;
    return home && *home &&
           snprintf(path, PATH_MAX, "%s/%s/cinders/%s", home, usual, name) < PATH_MAX;
}

bool xdg_config_path(const char *name, char path[PATH_MAX])
{
    return find("XDG_CONFIG_HOME", ".config", name, path);
}

bool xdg_state_path(const char *name, char path[PATH_MAX])
{
    return find("XDG_STATE_HOME", ".local/state", name, path);
}
