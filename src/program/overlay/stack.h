/* All that stands in front of a scene: the user's logo, clock and message, and the intro. */
#pragma once

#include "cli/options.h"
#include "follow/feed_list.h"
#include "overlay/layout.h"
#include "player/player.h"

typedef struct OverlayStack OverlayStack;

typedef struct {
    const OverlayOptions *options; /* must outlast the stack */
    FeedList *feeds;               /* likewise */
    bool is_live;                  /* and not played on a simulated clock */
    bool is_screensaver;
    Faults *faults; /* NULL where a fault ends the run */
} OverlaySettings;

/* What a frame brings. The sources may be NULL, and must last until they are replaced. */
typedef struct {
    double time; /* seconds since the show began */
    const Source *logo;
    const Source *picture; /* another of the user's, which goes with the logo */
    float alpha;           /* of all but the intro */
    float logo_alpha;      /* multiplies that */
    bool scene_has_logo;   /* so this one only stands in for that during a fade */
    Player *intro;         /* or NULL */
} OverlayFrame;

/* NULL if it fails. */
OverlayStack *overlay_stack_open(const OverlaySettings *settings, Error *error);
void overlay_stack_close(OverlayStack *stack);

/* Waits up to `seconds` for the text of --message -. */
void overlay_stack_listen(OverlayStack *stack, double seconds);

/* Why a text in front was not shown as it is in the last frame; or empty. */
const char *overlay_stack_notice(const OverlayStack *stack, OverlaySlot slot);

/* Whether time changes nothing in it: there is no clock or message, and nothing drifts. */
bool overlay_stack_is_still(const OverlayStack *stack);

/* As player_cells, with the overlays in front. Allocates only when one of them changes. */
Grid *overlay_stack_cells(OverlayStack *stack, Player *scene, const OverlayFrame *frame);
