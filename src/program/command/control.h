/* The supervisor's job control. It applies signals, signal keys and the session leader's reports to
 * the animation, the command and the job. */
#pragma once

#include "command/supervisor.h"

/* A caught signal interrupts any wait. control_take_signals then acts on it. */
void control_catch_signals(void);
void control_take_signals(Supervisor *supervisor);
void control_take_report(Supervisor *supervisor);

/* Looks for Ctrl-C, Ctrl-\ and Ctrl-Z in input for the command, and returns whether it found one.
 * The command's terminal generates the signals. */
bool control_note_keys(Supervisor *supervisor, const uint8_t *bytes, size_t length);

/* Stops the job with the signal that stopped the command. Returns after `fg` or `bg`. */
void control_suspend(Supervisor *supervisor);

/* Handles a command that wants input while the terminal is unavailable. As a terminal would, this
 * stops a background job, or hangs up if the user's terminal is gone. */
void control_refuse_input(Supervisor *supervisor);

/* Restores the terminal, and ends with the command's exit status or signal. */
__attribute__((noreturn)) void control_exit(Supervisor *supervisor);
