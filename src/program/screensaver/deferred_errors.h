/* Errors that a screensaver reports only when it ends. Nobody is there to fix an error when a
 * screensaver starts, so it plays what it can. */
#pragma once

#include "os/process.h"
#include "os/string_list.h"

#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    StringList messages;
    ExitStatus status; /* of the first failure */
} DeferredErrors;

/* Stores the message and the exit status. Returns whether the program may continue, which is never
 * the case if `deferred` is NULL. */
bool deferred_errors_add(DeferredErrors *deferred, ExitStatus status, const char *message);

/* Call this after the terminal is restored. tmux and screen would immediately draw over standard
 * error, so under their hooks the errors go to their message line. */
void deferred_errors_report(const DeferredErrors *deferred, bool blanker);
