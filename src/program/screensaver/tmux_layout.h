/* Joins the panes of a split tmux window into one text. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *text; /* as `capture-pane -e` gives it: colours run on from line to line */
    size_t left, top;
} WindowPane;

/* Each stands where it did, in its own colours, and the borders are blank. Sorts `panes`. */
void window_join(WindowPane *panes, size_t count, Buffer *out);
