/* Resolves, compares and checks paths, and locates the user's configuration. */
#pragma once

#include "base/error.h"

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

/* Follows symbolic links to an absolute path, which need not exist yet. Stops at an open
 * descriptor, such as /dev/fd/1. Sets errno on failure. */
bool path_resolve(const char *path, char target[PATH_MAX]);

/* Returns the descriptor number that a resolved path refers to, or -1. The descriptor may belong to
 * another process. */
int path_descriptor(const char *target);

/* Whether both exist and are the same file. */
bool path_is_same_file(const char *path, const char *other);
bool path_is_open_as(const char *path, int descriptor);

/* Creates the folders above `path`. A missing home folder is an error, because some accounts have
 * none on purpose. */
bool path_make_folders(const char *path, mode_t mode, Error *error);

/* Refuses a file that could block for ever, such as a FIFO or a device. Use this for paths that the
 * user has not just typed. A missing file passes, because opening it gives a better error.
 * /dev/null also passes, because people link a file to it to make that file empty. */
bool path_check_regular(const char *path, Error *error);

/* Whether the path names an open descriptor, as /dev/stdin and a shell's <(...) do. */
bool path_names_descriptor(const char *path);

/* The path of `name` in $XDG_CONFIG_HOME/cinders. False where the user has no home. */
bool path_in_config(const char *name, char path[PATH_MAX]);

/* Likewise in $XDG_STATE_HOME/cinders. */
bool path_in_state(const char *name, char path[PATH_MAX]);
