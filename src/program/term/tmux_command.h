/* Runs tmux commands, and gives what they print. */
#pragma once

#include "base/buffer.h"

#include <sys/types.h>

enum { TMUX_COMMAND_MOST_WORDS = 800 };

/* Zeroed unless it is running. */
typedef struct {
    pid_t pid;
    int output;
} TmuxCommand;

/* `words` end in NULL. With no socket, tmux goes by $TMUX. */
bool tmux_command_start(TmuxCommand *command, const char *socket, const char *const *words);

/* Adds what has been printed, once `output` is readable. False at its end. */
bool tmux_command_read(const TmuxCommand *command, Buffer *printed);

/* Gives it so many seconds to end, and drops what it prints. Then as tmux_command_end. */
void tmux_command_finish(TmuxCommand *command, double seconds);

/* Kills it, if it has not ended. */
void tmux_command_end(TmuxCommand *command);

/* Waits for all that it prints. False if that is nothing, or tmux stalls. */
bool tmux_command_ask(const char *socket, const char *const *words, Buffer *answer);
