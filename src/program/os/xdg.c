/* Where the user's own files are. */
#include "os/xdg.h"

#include <stdio.h>
#include <stdlib.h>

bool xdg_config_path(const char *name, char path[PATH_MAX])
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");

    if (folder && *folder)
        return snprintf(path, PATH_MAX, "%s/cinders/%s", folder, name) < PATH_MAX;
    return home && *home &&
           snprintf(path, PATH_MAX, "%s/.config/cinders/%s", home, name) < PATH_MAX;
}
