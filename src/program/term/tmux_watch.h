/* Polls tmux to learn whether our pane is shown, and on what kind of terminal. */
#pragma once

#include "cells/view.h"
#include "term/tmux_command.h"

/* The outer terminal. tmux accepts any output from a pane, but converts it poorly if the outer
 * terminal cannot show it. */
typedef struct {
    pid_t pid;                  /* 0 for no client; the other fields are then unset */
    unsigned long long written; /* bytes that tmux has sent it; 0 if tmux does not say */
    bool has_8_colors, draws_sextants, evens_shades;
    Repertoire repertoire;
} TmuxClient;

/* All zero if tmux does not answer. The pane then counts as shown, with no known client. */
typedef struct {
    TmuxCommand command;
    Buffer printed;
    bool pauses;       /* the pane reports the mouse, so a command can hold many rounds */
    bool answered;     /* the current command has reported on our pane */
    double due;        /* when the next command starts; 0 for never */
    TmuxClient client; /* the most recently used client that shows, or showed, the pane */
    bool unseen;       /* no client shows the pane */
} TmuxWatch;

/* Does nothing outside tmux. */
void tmux_watch_open(TmuxWatch *watch, bool reports_mouse, double now);

/* Ends the running command and frees its memory. The next update starts polling again. This takes
 * up to 0.1 s, provided that mouse reports have been turned off. */
void tmux_watch_stop(TmuxWatch *watch);

/* Call tmux_watch_update when this descriptor is readable or this deadline has passed. They are -1
 * and INFINITY if there is nothing to wait for. */
int tmux_watch_descriptor(const TmuxWatch *watch);
double tmux_watch_deadline(const TmuxWatch *watch);
void tmux_watch_update(TmuxWatch *watch, double now);
