/* Notices that a file has been saved, whether in place or by being replaced. */
#include "os/file_watch.h"

#include <math.h>
#include <stdio.h>

#define POLL_INTERVAL 0.1 /* seconds */

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

void file_watch_start(FileWatch *watch, const char *path, double now)
{
    *watch = (FileWatch){.due = *path ? now + POLL_INTERVAL : (double)INFINITY};
    snprintf(watch->path, sizeof watch->path, "%s", path);
    if (stat(path, &watch->seen) == 0)
        watch->loaded = watch->seen;
}

bool file_watch_changed(FileWatch *watch, double now)
{
    const struct stat before = watch->seen;

    if (now < watch->due)
        return false;
    watch->due = now + POLL_INTERVAL;
    if (stat(watch->path, &watch->seen) != 0 || !same_file(&watch->seen, &before) ||
        same_file(&watch->seen, &watch->loaded))
        return false;
    watch->loaded = watch->seen;
    return true;
}

bool file_watch_is_settled(const FileWatch *watch)
{
    struct stat file;

    return stat(watch->path, &file) != 0 || same_file(&file, &watch->loaded);
}
