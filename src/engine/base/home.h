/* Paths that start from the home folder, in places where no shell expands them. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Whether the path starts with ~/ and $HOME is set. */
bool home_starts(const char *path);

/* Adds the path to the buffer, with $HOME in place of such a ~. */
void home_expand(const char *path, Buffer *expanded);
