/* Keeps a copy of a file that a save is about to replace. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <limits.h>

/* Writes the contents to a new file that only the user can read, and gives its path in `copy`: in
 * $XDG_STATE_HOME, or where that cannot be written, beside the file at `path`. */
bool backup_write(const char *path, const Buffer *contents, char copy[PATH_MAX], Error *error);
