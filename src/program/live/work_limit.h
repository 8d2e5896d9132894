/* When to break off a frame that is taking too long, so that a heavy scene still answers keys. */
#pragma once

#include "term/terminal.h"

#include <stdbool.h>

/* Seconds of work on one frame, after which a key breaks it off. */
#define RESPONSIVE_SECONDS 0.1

typedef struct {
    Terminal *terminal;
    double end;         /* of the whole run */
    double work_began;  /* on this frame or key */
    double stage_began; /* simulating or drawing; each has its own time, so slow frames are whole */
    double overran;     /* when a stage last took the longest that one may */
    double hurry_until;
} WorkLimit;

WorkLimit work_limit_start(Terminal *terminal, double end);

/* An Interrupt, whose context is the WorkLimit. */
bool work_limit_reached(void *context);

/* Keeps frames short for a while if they have been overrunning: the panel that a key opens may take
 * several to cross the link. */
void work_limit_note_key(WorkLimit *limit);
