/* Ways for this process to stand in for the command, so that a shell sees no difference. */
#pragma once

#include <stdbool.h>

/* Becomes the command, or says why not and exits as a shell would. */
__attribute__((noreturn)) void stand_in_exec(char *const argv[]);

/* Dies of a signal, but dumps no core, which would overwrite the command's. `whole_job` sends it
 * to the process group, as a terminal does: only then does a shell give up its loop or script. */
__attribute__((noreturn)) void stand_in_die(int number, bool whole_job);

/* Stops the whole job with a signal, and returns at `fg` or `bg`. */
void stand_in_stop(int number);
