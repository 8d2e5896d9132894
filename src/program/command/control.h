/* The supervisor's state, and its job control: what signals, the keys for them and the leader's
 * reports do to the animation, the command and the job. */
#pragma once

#include "command/dropped_keys.h"
#include "command/last_line.h"
#include "command/pty.h"
#include "command/spool.h"
#include "command/supervisor.h"

/* The command's terminal has translated the line ends already, so ours must not. */
typedef enum { MODES_SHELL, MODES_OUTPUT, MODES_RELAY } Modes;

typedef struct {
    Children children;
    CommandPty pty;
    int signal_pipe[2]; /* signals reach the loop as bytes in this */
    Modes modes;
    Spool spool;
    char last_byte; /* of the output */
    LastLine line;
    char keys[1024]; /* typed, and not yet taken by the command's terminal */
    size_t key_count;
    DroppedKeys dropped;
    bool copy_ended, keys_ended, output_ended, disk_full, stalled;
    bool mid_line;    /* the output shown so far does not end in a line feed */
    int key_signal;   /* the last that the user has pressed the key for */
    int fatal_signal; /* the last that was passed on */
    int stopped_by;   /* the signal that has stopped the command, while the job has yet to follow */
    bool over;
    int status; /* from waitpid */
} Supervisor;

/* Whether this process may use the terminal without being stopped for it. */
bool control_in_foreground(int terminal);

/* Sets the handlers, and then goes back to `mask`. */
void control_catch_signals(const Supervisor *supervisor, const sigset_t *mask);

void control_set_modes(Supervisor *supervisor, Modes wanted);
void control_end_animation(const Supervisor *supervisor);

/* Stops the command and the job, and returns at `fg` or `bg`. */
void control_suspend(Supervisor *supervisor, int number);

/* Does so if a key or a signal has asked for it, and the animation is gone. */
void control_stop_if_told(Supervisor *supervisor);

/* Counts a byte from the terminal as dropped, or acts on it if it is the key for a signal. */
void control_drop_input(Supervisor *supervisor, char byte);

/* Likewise for some of what the animation has read. False if there was none. */
bool control_take_copied_input(Supervisor *supervisor);

void control_take_signal(Supervisor *supervisor);
void control_take_report(Supervisor *supervisor);
