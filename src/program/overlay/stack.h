/* The overlays in front of a scene: the user's logo, clock and message, and the intro. */
#pragma once

#include "cli/options.h"
#include "follow/feed_list.h"
#include "overlay/layout.h"
#include "player/player.h"

typedef struct OverlayStack OverlayStack;

typedef struct {
    const OverlayOptions *options; /* must outlive the stack */
    FeedList *feeds;               /* must outlive the stack */
    bool is_live;                  /* false if the clock is simulated */
    bool is_screensaver;
    DeferredErrors *deferred; /* collects deferred errors; NULL if an error ends the run */
} OverlaySettings;

/* The inputs for one frame. The sources may be NULL, and must stay valid until they are
 * replaced. */
typedef struct {
    double time; /* seconds since the show began */
    const Source *logo;
    const Source *picture; /* another picture of the user's, placed like the logo */
    float alpha;           /* the opacity of everything except the intro */
    float logo_alpha;      /* multiplies `alpha` for the logo */
    bool scene_has_logo;   /* if so, the logo overlay appears only during a fade */
    Player *intro;         /* or NULL */
} OverlayFrame;

/* Returns NULL on failure. */
OverlayStack *overlay_stack_open(const OverlaySettings *settings, Error *error);
void overlay_stack_close(OverlayStack *stack);

/* Waits up to `seconds` for the text of --message -. */
void overlay_stack_listen(OverlayStack *stack, double seconds);

/* Returns why an overlay's text could not be shown in full in the last frame, or "". */
const char *overlay_stack_notice(const OverlayStack *stack, OverlaySlot slot);

/* Whether the overlays stay the same over time: no clock, no changing message and no drift. */
bool overlay_stack_is_still(const OverlayStack *stack);

/* Like player_cells, with the overlays in front. Allocates only when an overlay changes. */
Grid *overlay_stack_cells(OverlayStack *stack, Player *scene, const OverlayFrame *frame);
