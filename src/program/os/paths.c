/* Resolves, compares and checks paths, and locates the user's configuration. */
#include "os/paths.h"

#include "base/ascii.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* as in Linux */

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

static bool join(const char *start, int length, const char *rest, char path[PATH_MAX])
{
    if (snprintf(path, PATH_MAX, "%.*s%s", length, start, rest) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static bool resolve_folder(const char *path, char target[PATH_MAX])
{
    const int length = folder_length(path);
    char folder[PATH_MAX];
    char real[PATH_MAX];

    if (!join(path, length, ".", folder) || !realpath(folder, real))
        return false;

    size_t end = strlen(real);

    if (real[end - 1] != '/')
        real[end++] = '/';
    return join(real, (int)end, path + length, target);
}

bool path_resolve(const char *path, char target[PATH_MAX])
{
    char link[PATH_MAX];
    char next[PATH_MAX];

    for (int i = 0; i < MOST_LINKS; i++) {
        if (!resolve_folder(i ? next : path, target))
            return false;

        const ssize_t length = readlink(target, link, sizeof link - 1);

        if (length < 0 || path_descriptor(target) >= 0)
            return true;
        link[length] = '\0';
        if (!join(target, *link == '/' ? 0 : folder_length(target), link, next))
            return false;
    }
    errno = ELOOP;
    return false;
}

int path_descriptor(const char *target)
{
    if (fnmatch("/dev/fd/[0-9]*", target, 0) != 0 && fnmatch("/proc/*/fd/[0-9]*", target, 0) != 0)
        return -1;
    return (int)strtol(target + folder_length(target), NULL, 10);
}

static bool leads_to(const char *path, const struct stat *other)
{
    struct stat file;

    return stat(path, &file) == 0 && file.st_dev == other->st_dev && file.st_ino == other->st_ino;
}

bool path_is_same_file(const char *path, const char *other)
{
    struct stat file;

    return stat(other, &file) == 0 && leads_to(path, &file);
}

bool path_is_open_as(const char *path, int descriptor)
{
    struct stat file;

    return fstat(descriptor, &file) == 0 && leads_to(path, &file);
}

/* Under sudo, HOME may belong to another user, who could not use a folder owned by root. So the new
 * folder gets the owner of the folder above. */
static bool make_folder(const char *folder, const struct stat *above, mode_t mode)
{
    if (mkdir(folder, mode) != 0)
        return errno == EEXIST;
    return geteuid() != 0 || above->st_uid == 0 ||
           lchown(folder, above->st_uid, above->st_gid) == 0 || errno == EPERM;
}

bool path_make_folders(const char *path, mode_t mode, Error *error)
{
    const char *home = getenv("HOME");
    char folder[PATH_MAX];
    struct stat above = {0}; /* the deepest folder that already existed */

    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);

        struct stat found;

        if (stat(folder, &found) == 0) {
            above = found;
            continue;
        }
        if (home && strcmp(folder, home) == 0)
            return error_set(error, "%.300s: %s", folder, strerror(errno));
        if (!make_folder(folder, &above, mode))
            return error_set(error, "%.300s: cannot make the folder: %s", folder, strerror(errno));
    }
    return true;
}

static bool is_null_device(const struct stat *file)
{
    struct stat null;

    return S_ISCHR(file->st_mode) && stat("/dev/null", &null) == 0 && file->st_rdev == null.st_rdev;
}

static const char *kind_of(mode_t mode)
{
    if (S_ISDIR(mode))
        return "directory";
    if (S_ISFIFO(mode))
        return "FIFO";
    return S_ISSOCK(mode) ? "socket" : "device";
}

bool path_check_regular(const char *path, Error *error)
{
    struct stat file;

    if (stat(path, &file) != 0 || S_ISREG(file.st_mode) || is_null_device(&file))
        return true;
    return error_set(error, "%.300s: this is a %s; put a regular file in its place", path,
                     kind_of(file.st_mode));
}

bool path_names_descriptor(const char *path)
{
    return strcmp(path, "/dev/stdin") == 0 || starts_with(path, "/dev/fd/") ||
           starts_with(path, "/proc/self/fd/");
}

/* The XDG Base Directory Specification says to ignore a relative path in the variable. */
static bool in_xdg_folder(const char *variable, const char *usual, const char *name,
                          char path[PATH_MAX])
{
    const char *folder = getenv(variable);
    const char *home = getenv("HOME");

    if (folder && *folder == '/')
        return snprintf(path, PATH_MAX, "%s/cinders/%s", folder, name) < PATH_MAX;
    return home && *home &&
           snprintf(path, PATH_MAX, "%s/%s/cinders/%s", home, usual, name) < PATH_MAX;
}

bool path_in_config(const char *name, char path[PATH_MAX])
{
    return in_xdg_folder("XDG_CONFIG_HOME", ".config", name, path);
}

bool path_in_state(const char *name, char path[PATH_MAX])
{
    return in_xdg_folder("XDG_STATE_HOME", ".local/state", name, path);
}
