/* What is behind the opaque type of cinders.h. */
#pragma once

#include "api/player.h"
#include "base/buffer.h"
#include "cells/view_options.h"

#include <stdbool.h>

struct cinders_scene {
    Player *player;
    ViewOptions options;
    View view;
    Source *source;
    const Source *sources[1]; /* the list that the player holds */
    bool stepped;             /* until then, each change starts the scene afresh */
    bool has_time;            /* the caller has given it the time of day */
    bool drawn;               /* the player's canvas is of this view and this start */
    const Grid *frame;        /* NULL after any other call on the player */
    Grid shown;               /* what cinders_ansi has painted */
    Buffer output;
};
