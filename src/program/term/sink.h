/* A descriptor that takes any amount of output and keeps it in memory, for a library that can only
 * write to one. A file would not do, even one in memory: `ulimit -f` limits those too. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>

typedef struct Sink Sink;

/* NULL, with errno set, if it fails. */
Sink *sink_open(void);
void sink_close(Sink *sink);

/* Lasts until sink_close. */
FILE *sink_stream(const Sink *sink);

/* Moves all that has reached the descriptor to `out`, or drops it if that is NULL. False when out
 * of memory. */
bool sink_take(Sink *sink, Buffer *out);
