/* Computes the size and position of each overlay. Overlays that share a place form a column
 * there. */
#pragma once

#include "overlay/layer.h"
#include "overlay/live_text.h"
#include "overlay/placement.h"

/* The overlays, in their order from top to bottom. */
typedef enum { SLOT_LOGO, SLOT_PICTURE, SLOT_CLOCK, SLOT_MESSAGE, SLOT_COUNT } OverlaySlot;

/* Starts zeroed. The caller fills in the first six fields. */
typedef struct {
    OverlayLayer layers[SLOT_COUNT];
    ScreenAnchor places[SLOT_COUNT];
    const LiveText *live;       /* the text of --message -, which the layout wraps; or NULL */
    bool drifts;                /* overlays without a fixed place drift */
    bool logo_replaces_picture; /* the logo lies over the scene's picture, and needs no room */
    LabelBoxes labels;          /* of the scene; overlays without a fixed place avoid them */

    Box boxes[SLOT_COUNT]; /* screen positions before drifting; empty for a hidden overlay */
    Box drifting;          /* the bounding box of the drifting overlays */
    Box drift_room;
    Drift drift;
} OverlayLayout;

/* Overlays without a fixed place avoid `picture`, which may be empty. */
void overlay_layout_arrange(OverlayLayout *layout, const View *screen, Box picture);

/* Advances the drift by `seconds`, and fills in each overlay's position. A hidden overlay gets a
 * NULL player. */
void overlay_layout_place(OverlayLayout *layout, double seconds, Overlay overlays[SLOT_COUNT]);
