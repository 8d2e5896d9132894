/* Expands a leading ~/ in paths that no shell has seen, such as those in a scene file. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Whether the path starts with ~/ and $HOME is set. */
bool home_starts(const char *path);

/* Appends the path to the buffer. If home_starts is true for the path, its ~ is replaced by
 * $HOME. */
void home_expand(const char *path, Buffer *expanded);
