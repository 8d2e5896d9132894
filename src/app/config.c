/* The user's own folder, and the defaults in its config.ini. */
#include "app/config.h"

#include "app/option_table.h"

#include <stdio.h>
#include <stdlib.h>

bool config_path(const char *name, char path[PATH_MAX])
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");

    if (folder && *folder)
        return snprintf(path, PATH_MAX, "%s/cinders/%s", folder, name) < PATH_MAX;
    return home && *home &&
           snprintf(path, PATH_MAX, "%s/.config/cinders/%s", home, name) < PATH_MAX;
}

bool config_read(Options *options, Error *error)
{
    (void)options;
    (void)error;
    return true;
}
