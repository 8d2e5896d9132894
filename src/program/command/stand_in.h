/* Makes this process run, die or stop as the command does, so that a shell sees no difference. */
#pragma once

#include <stdbool.h>

/* Executes the command. On failure, reports the error and exits with 126 or 127, as a shell
 * does. */
__attribute__((noreturn)) void stand_in_exec(char *const argv[]);

/* Ends this process with a signal, without a core dump that would overwrite the command's.
 * `whole_job` signals the process group, as a terminal does. Only then does a shell abandon its
 * loop or script. */
__attribute__((noreturn)) void stand_in_die(int number, bool whole_job);

/* Stops the whole job with a signal, and returns at `fg` or `bg`. */
void stand_in_stop(int number);
