/* One picture or text in front of the scene, played by a small built-in scene of its own. */
#pragma once

#include "player/player.h"
#include "widgets/text_writer.h"

/* Starts zeroed, which shows nothing. */
typedef struct {
    const Source *source; /* or NULL */
    Source *owned;        /* the same, if it is the layer's to free */
    bool is_plain;        /* the source has no colours of its own */
    Player *player;
    bool is_drawn; /* the player shows that source, as `view` and `preferred` ask */
    View view;
    Box preferred;
    Box ink;      /* what the source covers in the player's view; empty if nothing */
    Error notice; /* why a text is not shown as it is; or empty */
} OverlayLayer;

/* A scene that shows a player's source as it is, and nothing else. NULL if memory runs out. */
Scene *overlay_plain_scene(void);

void overlay_layer_close(OverlayLayer *layer);

/* The source must last until it is replaced. Either may be NULL. */
void overlay_layer_borrow(OverlayLayer *layer, const Source *source);
void overlay_layer_take(OverlayLayer *layer, Source *source);

/* Draws the source, unless it is drawn that way already. A picture or large letters get about the
 * preferred size, and nothing is larger than the view. If that fails, `ink` is empty. */
void overlay_layer_fit(OverlayLayer *layer, const View *view, Box preferred);

/* Where the player's picture or text stands; empty if it has none. */
Box overlay_picture_box(const Player *player);
