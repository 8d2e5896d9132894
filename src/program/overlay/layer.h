/* One overlay: a picture or text in front of the scene, drawn by a small built-in scene. */
#pragma once

#include "player/player.h"
#include "widgets/text_writer.h"

/* Starts zeroed, which shows nothing. */
typedef struct {
    const Source *source; /* or NULL */
    Source *owned;        /* equals `source` if the layer has to free it; otherwise NULL */
    bool is_plain;        /* the source has no colours of its own */
    Player *player;
    bool is_drawn; /* the player's frame is up to date for `source`, `view` and `preferred` */
    View view;
    Box preferred;
    Box ink;      /* what the source covers in the player's view; empty if nothing */
    Error notice; /* why the text cannot be shown in full; or empty */
} OverlayLayer;

/* Returns a scene that shows only the player's source, unchanged. NULL if memory runs out. */
Scene *overlay_plain_scene(void);

void overlay_layer_close(OverlayLayer *layer);

/* A borrowed source must stay valid until it is replaced. A taken source is freed by the layer.
 * Either may be NULL. */
void overlay_layer_borrow(OverlayLayer *layer, const Source *source);
void overlay_layer_take(OverlayLayer *layer, Source *source);

/* Draws the source, unless it is already drawn for this view and size. A picture or banner gets
 * about the preferred size, and nothing exceeds the view. On failure, `ink` is empty. */
void overlay_layer_fit(OverlayLayer *layer, const View *view, Box preferred);

/* Returns the cells that the player's picture or text covers. The box is empty if there is none. */
Box overlay_picture_box(const Player *player);

enum { MAX_LABELS = 10 };

/* The cells that a scene's readouts and labels cover. Unused boxes are empty. */
typedef struct {
    Box boxes[MAX_LABELS];
} LabelBoxes;

LabelBoxes overlay_label_boxes(const Player *player);
