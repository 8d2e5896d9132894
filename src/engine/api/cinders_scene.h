/* What is behind the opaque type of cinders.h. */
#pragma once

#include "cinders.h"

#include "base/buffer.h"
#include "cells/ansi.h"
#include "cells/view_options.h"
#include "player/player.h"

#include <stdbool.h>
#include <stdio.h>

struct cinders_scene {
    Player *player;
    ViewOptions options;
    View view;
    AnsiOrigin origin;
    PlayMode mode;
    Source *source;
    const Source *sources[1]; /* the list that the player holds */
    bool stepped;             /* until then, each change starts the scene afresh */
    bool has_time;            /* the caller has given it the time of day */
    bool drawn;               /* the player's canvas is of this view and this start */
    Levels levels;            /* as given */
    uint64_t given_levels;    /* a bit for each: the named ones, then the bands */
    const Grid *frame;        /* NULL after any other call on the player */
    Grid shown;               /* what cinders_ansi has painted */
    Buffer output;
};

/* Passes the cause on if the work was not done. */
static inline bool report(bool done, const Error *cause, cinders_error *error)
{
    if (!done && error)
        snprintf(error->message, sizeof error->message, "%s", cause->message);
    return done;
}

static inline bool given(bool all_given, Error *error)
{
    if (!all_given)
        error_set(error, "a required argument is NULL");
    return all_given;
}
