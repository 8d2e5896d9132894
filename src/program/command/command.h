/* `cinders fire -- make -j8`: runs a command behind the animation.
 *
 *     Command *command = command_start(argv);    once the scenes have loaded, before terminal_open
 *     ...
 *     give command_descriptor(command) to the terminal as its `input_copy`;
 *     watch it in terminal_wait, and quit when it is readable;
 *     show command_last_line(command) and command_seconds(command) in each frame;
 *     ...
 *     terminal_close(terminal);
 *     command_free(command);                     and exit in the usual way, with any status
 *
 * command_start forks, and the caller goes on as the child. The original process supervises the
 * command: it saves the output, passes on signals and the keys for them, and, however the child
 * ends (q, a signal, a terminal that cannot be opened, a crash), shows the rest and ends as the
 * command did. Standard input is the command's, so the caller must not read it as piped text. */
#pragma once

#include <stdatomic.h>

typedef struct Command Command;

/* `argv` ends in NULL. Where there is no terminal to play on, typed input is waiting, or anything
 * that is needed cannot be had, this just runs the command and never returns. Otherwise the
 * caller's standard output is the terminal from here on. Never NULL. */
Command *command_start(char *const argv[]);
void command_free(Command *command);

/* Becomes readable when the animation is to end: the command is over, has stopped, or asks for
 * input. Takes a copy of the terminal's input. */
int command_descriptor(const Command *command);

/* Its last line that is not blank, as printable UTF-8, or "". Valid until the next call. */
const char *command_last_line(Command *command);

/* Counts the lines of its output, until command_free. */
const atomic_uint *command_lines(const Command *command);

/* Since it started. */
double command_seconds(const Command *command);
