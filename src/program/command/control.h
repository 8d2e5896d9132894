/* The supervisor's job control: what signals, the keys for them and the leader's reports do to the
 * animation, the command and the job. */
#pragma once

#include "command/supervisor.h"

/* They cut a wait short, and are acted on by control_take_signals. */
void control_catch_signals(void);
void control_take_signals(Supervisor *supervisor);
void control_take_report(Supervisor *supervisor);

/* Notes Ctrl-C, Ctrl-\ and Ctrl-Z on their way to the command's terminal, which makes the signals.
 * Returns whether there is one. */
bool control_note_keys(Supervisor *supervisor, const uint8_t *bytes, size_t length);

/* Stops the job as the command has stopped, and returns at `fg` or `bg`. */
void control_suspend(Supervisor *supervisor);

/* Answers a prompt that the user cannot see as a terminal would: it stops a job in the background,
 * and hangs up if the user's terminal is gone. */
void control_refuse_input(Supervisor *supervisor);

/* Gives the terminal back, and exits or dies as the command did. */
__attribute__((noreturn)) void control_exit(Supervisor *supervisor);
