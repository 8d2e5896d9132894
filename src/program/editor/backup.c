/* Keeps a copy of a file that a save is about to replace. */
#include "editor/backup.h"

#include "os/paths.h"
#include "os/whole_file.h"
#include "os/xdg.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The copy does not end in .ini, so it never joins the user's scenes. */
static bool write_named_after(const char *path, const Buffer *contents, char copy[PATH_MAX],
                              Error *error)
{
    snprintf(copy, PATH_MAX, "%s.XXXXXX", path);

    const int descriptor = mkstemp(copy);

    if (descriptor < 0)
        return error_set(error, "%.300s: %s", copy, strerror(errno));
    close(descriptor);
    if (whole_file_save(copy, contents, error))
        return true;
    unlink(copy);
    return false;
}

bool backup_write(const char *path, const Buffer *contents, char copy[PATH_MAX], Error *error)
{
    const char *slash = strrchr(path, '/');
    char name[PATH_MAX];
    char in_state[PATH_MAX];

    snprintf(name, sizeof name, "replaced/%s", slash ? slash + 1 : path);
    return (xdg_state_path(name, in_state) && path_make_folders(in_state, S_IRWXU, error) &&
            write_named_after(in_state, contents, copy, error)) ||
           write_named_after(path, contents, copy, error) ||
           error_place(error, "Not saved, since no copy can be kept");
}
