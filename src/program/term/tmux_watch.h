/* Keeps asking tmux who is looking at our pane, and through what terminal. */
#pragma once

#include "cells/view.h"
#include "term/tmux_command.h"

/* tmux takes anything from a pane, and makes a poor job of what this terminal lacks. */
typedef struct {
    pid_t pid;                  /* 0 for no client, when the rest says nothing */
    unsigned long long written; /* bytes that tmux has sent it; 0 if tmux does not say */
    bool has_8_colors, draws_sextants, evens_shades;
    Repertoire repertoire;
} TmuxClient;

/* Zeroed, as it stays where tmux does not answer, the pane is seen but has no known client. */
typedef struct {
    TmuxCommand command;
    Buffer printed;
    bool pauses;       /* the pane reports the mouse, which a command of many rounds needs */
    bool answered;     /* the command has */
    double due;        /* of the next command; 0 for never */
    TmuxClient client; /* the one last used, of those that show the pane or that last did */
    bool unseen;       /* none shows it, and it is the terminal that we write to */
} TmuxWatch;

/* Does nothing outside tmux. */
void tmux_watch_open(TmuxWatch *watch, bool reports_mouse, double now);

/* Leaves no process or memory behind, and goes on at the next update. It takes up to 0.1 s,
 * provided that the pane no longer reports the mouse. */
void tmux_watch_stop(TmuxWatch *watch);

/* What to wait for before tmux_watch_update: -1 for no descriptor, and INFINITY for no time. */
int tmux_watch_descriptor(const TmuxWatch *watch);
double tmux_watch_deadline(const TmuxWatch *watch);
void tmux_watch_update(TmuxWatch *watch, double now);
