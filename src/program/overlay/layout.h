/* Sizes the overlays and sets them out. Those that share a place stand in a column there. */
#pragma once

#include "overlay/layer.h"
#include "overlay/live_text.h"
#include "overlay/placement.h"

/* In the order in which they stand above each other. */
typedef enum { SLOT_LOGO, SLOT_PICTURE, SLOT_CLOCK, SLOT_MESSAGE, SLOT_COUNT } OverlaySlot;

/* Starts zeroed. The first five fields are the caller's to fill. */
typedef struct {
    OverlayLayer layers[SLOT_COUNT];
    ScreenAnchor places[SLOT_COUNT];
    const LiveText *live; /* the message, which is wrapped to its room here; or NULL */
    bool drifts;          /* what has no place of its own does */
    bool logo_stands_in;  /* for the scene's picture, so it lies on that and takes no room */

    Box boxes[SLOT_COUNT]; /* on the screen, with nothing drifted; empty for what is not shown */
    Box drifting;          /* round those that drift */
    Box drift_room;
    Drift drift;
} OverlayLayout;

/* What has no fixed place keeps clear of `picture`, which may be empty. */
void overlay_layout_arrange(OverlayLayout *layout, const View *screen, Box picture);

/* Drifts on by `seconds`, and gives each layer's place. One that is not shown has no player. */
void overlay_layout_place(OverlayLayout *layout, double seconds, Overlay overlays[SLOT_COUNT]);
