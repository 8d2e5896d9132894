/* Captures what tmux was showing, so that the screensaver can start from that text. */
#pragma once

#include "base/buffer.h"
#include "picture/source.h"

/* tmux does not pass its socket to a lock-command, so the hook sets this variable. */
#define TMUX_SOCKET_VARIABLE "CINDERS_TMUX_SOCKET"

/* Returns the text and colours of the pane that cinders runs in, or of the window that it covers as
 * tmux's lock-command. The text is placed TEXT_IN_PLACE and is never written to disk. Call this
 * before terminal_open. Returns NULL outside tmux, for a blank pane, or if tmux does not answer.
 * None of those is an error. */
Source *tmux_capture(void);

typedef struct {
    const char *text; /* as `capture-pane -e` gives it: colours run on from line to line */
    size_t left, top, width;
} TmuxPane;

/* Joins the panes into one text, keeping their positions and colours. The borders are blank. Sorts
 * `panes`. */
void tmux_layout_join(TmuxPane *panes, size_t count, Buffer *out);
