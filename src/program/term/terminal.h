/* The terminal, taken over: frames out at the pace of the link, events in. One at a time. */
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
    bool depth_chosen; /* otherwise what terminfo offers, up to 256; mono under NO_COLOR */
    ColorDepth depth;
    PainterKind painter;
    Bandwidth bandwidth;
    double bits_per_second; /* for BANDWIDTH_FIXED */
    bool blanker;           /* for GNU screen: no query, no mouse, no alternate screen */
    bool keys_only;         /* Ctrl-Z and Ctrl-\ are keys like any other, as a screensaver wants */
    size_t most_cols, most_rows; /* that are drawn, in the middle of the window; 0 for all */

    /* If not 0, another process reads the terminal and sets its modes, and passes all input on
     * through this descriptor. No frame is sent while a third program has taken the terminal. */
    int relayed_input;

    /* If not 0, it has only these rows of the ordinary screen, from the cursor down, and erases
     * them at the end. It asks nothing, and leaves all input unread, but gives KEYCODE_OTHER for
     * it. */
    size_t inline_rows;
    bool silent; /* with inline_rows: it writes nothing either, and serves only to wait */
} TerminalOptions;

typedef struct {
    double bits_per_second; /* sent lately */
    double round_trip;      /* seconds; 0 where it cannot be measured */
    PainterKind painter;    /* in use */
} LinkStats;

/* Writes to standard output, and reads keys from that terminal, whatever standard input is.
 * A fatal signal from here on restores the terminal and is raised again. */
Terminal *terminal_open(const TerminalOptions *options, Error *error);

/* Gives the terminal back as it was, with no reply, report or rest of a paste left to read. */
void terminal_close(Terminal *terminal);

ScreenInfo terminal_info(const Terminal *terminal);
LinkStats terminal_link(const Terminal *terminal);

/* Goes to the next depth of colour that is worth trying, round and round; with a negative `way`,
 * to the one before. */
void terminal_step_depth(Terminal *terminal, int way);

/* Whether the depth is now another than the options give. */
bool terminal_depth_is_stepped(const Terminal *terminal);
void terminal_restore_depth(Terminal *terminal);

/* Nobody has been there for long, so over SSH it sends little from now on. */
void terminal_rest(Terminal *terminal);

/* Whether it is a pane of tmux that no client shows. */
bool terminal_is_unseen(const Terminal *terminal);

/* Sleeps until there is an event, `watched` can be read (-1 for none), or the deadline, which may
 * be INFINITY. Ctrl-Z and SIGTSTP are dealt with inside and come out as EVENT_RESUMED. */
Event terminal_wait(Terminal *terminal, double deadline, int watched);

/* While this is on, a paste comes as its keys, and not as one KEYCODE_OTHER. */
void terminal_spell_pastes(Terminal *terminal, bool on);

/* Whether a key or a signal is waiting. Cheap, and never blocks. */
bool terminal_interrupted(Terminal *terminal);

/* Whether the link would take a frame now. If not, there is no point in drawing one. */
bool terminal_ready(Terminal *terminal);

typedef enum {
    SENT_IN_PART, /* or not at all, for want of room */
    SENT_ENOUGH,  /* what is left over is not worth its bytes while the picture moves */
    SENT_EXACTLY
} Sent;

/* Sends as much of the frame as is worth its bytes and the link has room for. Never blocks. The
 * same frame, shown again and again, ends up exact. It clears the frame's `changed` cells once it
 * has taken note of them. */
Sent terminal_show(Terminal *terminal, Grid *frame);

/* Forgets what the screen shows, so that the next frames send all of it. */
void terminal_repaint(Terminal *terminal);
