/* Expands a leading ~/ in paths that no shell has seen, such as those in a scene file. */
#include "base/home.h"

#include <stdlib.h>
#include <string.h>

bool home_starts(const char *path)
{
    return strncmp(path, "~/", 2) == 0 && getenv("HOME");
}

void home_expand(const char *path, Buffer *expanded)
{
    if (home_starts(path))
        buffer_format(expanded, "%s%s", getenv("HOME"), path + 1);
    else
        buffer_add_string(expanded, path);
}
