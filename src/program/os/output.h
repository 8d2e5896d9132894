/* Standard output and standard error, when no terminal is taken. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>

/* Writes all of the buffer to standard output, and frees it. */
bool output_finish(Buffer *out, Error *error);

/* One line on standard error. */
void output_warn(const char *message);
