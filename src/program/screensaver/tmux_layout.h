/* Joins the panes of a tmux window into one text. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *text; /* as `capture-pane -e` gives it: colours run on from line to line */
    size_t left, top, width;
} TmuxPane;

/* Each stands where it did, in its own colours, and the borders are blank. Sorts `panes`. */
void tmux_layout_join(TmuxPane *panes, size_t count, Buffer *out);
