/* Runs tmux commands and collects their output. */
#pragma once

#include "base/buffer.h"

#include <sys/types.h>

enum { TMUX_COMMAND_MOST_WORDS = 800 };

/* All zero while no command is running. */
typedef struct {
    pid_t pid;
    int output;
} TmuxCommand;

/* `words` ends in NULL. If `socket` is NULL, tmux uses $TMUX. */
bool tmux_command_start(TmuxCommand *command, const char *socket, const char *const *words);

/* Appends the command's output. Call it when `output` is readable. Returns false at end of file. */
bool tmux_command_read(const TmuxCommand *command, Buffer *printed);

/* Waits up to `seconds` for the command to end, discarding its output. Then calls
 * tmux_command_end. */
void tmux_command_finish(TmuxCommand *command, double seconds);

/* Kills the command if it is still running, and releases it. */
void tmux_command_end(TmuxCommand *command);

/* Runs a command and waits for all its output. Returns false if there is none, or tmux stalls. */
bool tmux_command_ask(const char *socket, const char *const *words, Buffer *answer);
