/* The private parts of cinders_scene, shared by the files that implement cinders.h. */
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
    bool stepped;             /* until the first step, each change restarts the scene */
    bool has_time;            /* the caller has given it the time of day */
    bool drawn;               /* the canvas is up to date with the view and the last restart */
    Levels levels;            /* as given */
    uint64_t given_levels;    /* a bit for each: the named ones, then the bands */
    const Grid *frame;        /* NULL after any other call on the player */
    Grid shown;               /* what cinders_ansi has painted */
    Buffer output;
};

/* Copies the cause to the caller's error if `done` is false. Returns `done`. */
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
