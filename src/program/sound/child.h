/* Starts a child process with pipes for its output and errors. On Linux it is killed when the
 * parent exits. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Starts zeroed. */
typedef struct {
    pid_t pid;
    int output, errors; /* the read ends of its standard output and standard error */
} Child;

/* Returns twice, as fork does: `pid` is 0 in the child, whose standard input is /dev/null. */
bool child_fork(Child *child, Error *error);

/* Kills the child, and its process group if it leads one. Does nothing if no child was started. */
void child_stop(Child *child);
