/* Keeps the program from opening what might never answer, such as a FIFO or a device. */
#pragma once

#include "base/error.h"

#include <stdbool.h>

/* For a path that the user has not just typed. One that does not exist passes, since opening it
 * tells more, and so does /dev/null, to which people link a file to empty it. */
bool regular_file_check(const char *path, Error *error);

/* Whether something has been piped or redirected to it, unlike a terminal or /dev/null. */
bool regular_file_or_pipe(int descriptor);

/* Whether the path stands for an open descriptor, as /dev/stdin and a shell's <(...) do. */
bool regular_file_is_descriptor(const char *path);
