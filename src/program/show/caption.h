/* The clock and the message, in large letters that drift over the scene. */
#pragma once

#include "cells/grid.h"
#include "cells/view.h"
#include "cli/options.h"

#include <time.h>

/* Starts zeroed. */
typedef struct {
    char clock[OPTIONS_MAX_CAPTION_BYTES];
    time_t checked; /* when that was last formatted */
    bool ready;     /* clear it when the view changes */
    Grid stamp;     /* its urgent cells lie over the scene */
} Caption;

/* It starts in the middle, and `drifted` seconds move it. Allocates only when the text changes. */
void caption_draw(Caption *caption, const Options *options, const View *view, double drifted,
                  Grid *frame);
void caption_free(Caption *caption);
