/* The terminal as the rest of the program sees it. It accepts frames as fast as the link allows,
 * and produces events. Only one may be open at a time. */
#pragma once

#include "base/error.h"
#include "cells/grid.h"
#include "cells/view_options.h"
#include "pacing/pacer.h"
#include "paint/painter.h"
#include "term/event.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Terminal Terminal;

typedef struct {
    bool depth_chosen; /* if false, terminfo (up to 256 colours) and NO_COLOR decide */
    ColorDepth depth;
    PainterKind painter;
    Bandwidth bandwidth;
    double bits_per_second;      /* for BANDWIDTH_FIXED */
    bool blanker;                /* for GNU screen: no query, no mouse, no alternate screen */
    bool keys_only;              /* report Ctrl-Z and Ctrl-\ as ordinary keys */
    size_t most_cols, most_rows; /* limits on the centred frame; 0 for none */

    /* If not 0, another process reads the terminal and sets its modes, and forwards all input
     * through this descriptor. No frame is sent while a third program is using the terminal. */
    int relayed_input;

    /* If not 0, frames use only this many rows of the normal screen, from the cursor down. The rows
     * are erased at the end. No queries are sent. Input stays unread, and is reported as
     * KEYCODE_OTHER. */
    size_t inline_rows;
    bool silent; /* with inline_rows: write nothing, and only wait for events */
} TerminalOptions;

typedef struct {
    double bits_per_second; /* the recent average */
    double round_trip;      /* seconds; 0 where it cannot be measured */
    PainterKind painter;    /* in use */
} LinkStats;

/* Opens the terminal on standard output. Keys are read from that terminal, whatever standard input
 * is. From here on, a fatal signal restores the terminal and is then raised again. */
Terminal *terminal_open(const TerminalOptions *options, Error *error);

/* Restores the terminal, leaving no reply, mouse report or rest of a paste for the shell. */
void terminal_close(Terminal *terminal);

ScreenInfo terminal_info(const Terminal *terminal);
LinkStats terminal_link(const Terminal *terminal);

/* Cycles to the next colour depth that is worth trying, or to the previous if `direction` is
 * negative. */
void terminal_step_depth(Terminal *terminal, int direction);

/* Whether terminal_step_depth has moved the depth away from what the options give. */
bool terminal_depth_is_stepped(const Terminal *terminal);
void terminal_restore_depth(Terminal *terminal);

/* Reports that the user has been away for a long time. Over SSH, this lowers the bit rate. */
void terminal_rest(Terminal *terminal);

/* Whether the terminal is a tmux pane that no client shows. */
bool terminal_is_unseen(const Terminal *terminal);

/* Sleeps until an event occurs, `watched` is readable, or the deadline passes. `watched` may be -1,
 * and `deadline` may be INFINITY. Ctrl-Z and SIGTSTP suspend the program inside this call, which
 * then returns EVENT_RESUMED. */
Event terminal_wait(Terminal *terminal, double deadline, int watched);

/* While this is on, a paste arrives as separate keys instead of one KEYCODE_OTHER. */
void terminal_spell_pastes(Terminal *terminal, bool on);

/* Whether a key or a signal is waiting. Cheap, and never blocks. */
bool terminal_interrupted(Terminal *terminal);

/* Whether the link has room for a frame now. If not, the caller need not draw one. */
bool terminal_ready(Terminal *terminal);

typedef enum {
    SENT_IN_PART, /* or not at all, because the link had no room */
    SENT_ENOUGH,  /* the remaining errors are too small to matter in a moving picture */
    SENT_EXACTLY
} Sent;

/* Sends the changes that are worth their bytes and fit on the link, without blocking. If the same
 * frame is shown repeatedly, the screen ends up exact. Clears the frame's `changed` cells once they
 * have been recorded. */
Sent terminal_show(Terminal *terminal, Grid *frame);

/* Forgets what the screen shows, so that the next frames send all of it. */
void terminal_repaint(Terminal *terminal);
