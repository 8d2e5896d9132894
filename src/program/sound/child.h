/* A child process that writes into two pipes. On Linux it dies with its parent. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Starts zeroed. */
typedef struct {
    pid_t pid;
    int output, errors; /* to read its standard output and standard error from */
} Child;

/* Returns twice, as fork does: `pid` is 0 in the child, whose standard input is /dev/null. */
bool child_fork(Child *child, Error *error);

/* Kills it, and its process group if it leads one. Harmless if it was never started. */
void child_stop(Child *child);
