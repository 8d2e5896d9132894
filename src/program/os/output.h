/* Writes to standard output and standard error while no scene is on the terminal. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>

/* Writes all of the buffer to standard output, and frees it. */
bool output_finish(Buffer *out, Error *error);

/* Prints "cinders: " and the message on standard error. */
void output_warn(const char *message);
