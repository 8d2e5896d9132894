/* Notices that a file has been saved, whether in place or by being replaced. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
    char path[PATH_MAX]; /* empty where there is no file to watch */
    struct stat loaded;  /* the file when it was last loaded */
    struct stat seen;    /* the file at the last check */
    double due;          /* the time of the next check; INFINITY without a file */
} FileWatch;

/* `path` may be empty. */
void file_watch_start(FileWatch *watch, const char *path, double now);

/* Returns true once for each change, after the file has stayed the same for two checks in a row.
 * The delay is needed because an editor may empty or remove the file before writing it. */
bool file_watch_changed(FileWatch *watch, double now);

/* Returns false while the file has a change that has not been reported. */
bool file_watch_is_settled(const FileWatch *watch);
