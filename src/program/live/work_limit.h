/* Decides when to interrupt a frame that takes too long, so that a slow scene still responds to
 * keys. */
#pragma once

#include "term/terminal.h"

#include <stdbool.h>

/* After this many seconds of work on one frame, a key interrupts the frame. */
#define RESPONSIVE_SECONDS 0.1

typedef struct {
    Terminal *terminal;
    double end;        /* the time when the run ends */
    double work_began; /* when work on this frame or key began */
    /* When simulating or drawing began. Each stage has its own limit, so slow frames are drawn in
     * full. */
    double stage_began;
    double overran; /* when a stage last exceeded its limit */
    double hurry_until;
} WorkLimit;

WorkLimit work_limit_start(Terminal *terminal, double end);

/* An Interrupt, whose context is the WorkLimit. */
bool work_limit_reached(void *context);

/* Call this after a key. If frames have been overrunning, they are cut short for a while, because a
 * panel that the key opens may need several frames to cross the link. */
void work_limit_note_key(WorkLimit *limit);
