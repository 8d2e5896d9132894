/* The geometry of overlays: finds a free rectangle of the screen (a "room"), and positions a box in
 * it. */
#pragma once

#include "cli/options.h"
#include "widgets/text_writer.h"

/* The gap between two overlays, so that the shadow of one does not fall on the other. */
enum { PLACEMENT_GAP_COLS = 4, PLACEMENT_GAP_ROWS = 1 };

/* The phase of a back-and-forth drift. Starts zeroed, which is the middle of the room. */
typedef struct {
    double across, down; /* 0 to 2, which is one trip there and back */
} Drift;

static inline bool placement_is_fixed(ScreenAnchor anchor)
{
    return anchor != ANCHOR_AUTO && anchor != ANCHOR_DRIFT;
}

/* Returns the best rectangle of the screen that keeps a gap from every `taken` box. For a fixed
 * place, rectangles near that place are preferred. If the screen is full, returns the last row. */
Box placement_find_room(Box screen, const Box *taken, size_t count, ScreenAnchor anchor);

/* Moves the box to that place in the room. ANCHOR_AUTO and ANCHOR_DRIFT mean the middle. */
Box placement_align(Box box, Box room, ScreenAnchor anchor);

/* Moves the box as near to that place on the screen as the room allows. Keeps a gap from the
 * screen's edges if possible. */
Box placement_put(Box box, Box room, Box screen, ScreenAnchor anchor);

/* Advances the drift by `seconds`, and returns the box at its new position in the room. The box
 * does not jump when its size changes. */
Box placement_drift(Drift *drift, Box box, Box room, double seconds);
