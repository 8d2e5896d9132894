/* `cinders fire -- make -j8`: runs a command behind the animation. */
#pragma once

#include "command/animation_process.h"

/* Call it once the scenes have loaded; `argv` ends in NULL. The calling process supervises the
 * command and never returns. Where there is no terminal to play on, typed input is waiting, or
 * something that is needed cannot be had, it becomes the command instead.
 *
 * It returns in a child, and again in a new one after Ctrl-Z and `fg`. That child opens standard
 * output as the terminal, with `options`, and plays as usual until SIGTERM. Standard input and the
 * keys are the command's, so the child must act on neither. */
Command *command_start(char *const argv[], TerminalOptions *options);
