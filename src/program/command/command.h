/* `cinders fire -- make -j8`: runs a command behind the animation. */
#pragma once

#include "command/animation_process.h"

/* Runs the command in `argv`, which ends in NULL. Call this after the scenes have loaded. The
 * calling process becomes the supervisor and never returns. It executes the command directly
 * instead if there is no usable terminal, typed input is waiting, or a resource is unavailable.
 *
 * The function returns in a child process, and again in a new child after Ctrl-Z and `fg`. The
 * child opens the terminal with `options` and plays until SIGTERM. It must ignore standard input
 * and keys, which belong to the command. */
Command *command_start(char *const argv[], TerminalOptions *options);
