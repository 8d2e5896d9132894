/* The list of scenes, with the chosen one playing behind it. */
#pragma once

#include "show/show.h"
#include "term/event.h"
#include "widgets/panel.h"

/* Starts zeroed, which is closed. */
typedef struct {
    size_t before; /* the scene to go back to */
    Scene *edited; /* that scene with its unsaved changes, if it has any */
    size_t chosen;
    Error problem; /* why that does not play, if it is not the playlist's current one */
    int scroll;
    Box list; /* where it was last drawn, for the mouse */
} Menu;

bool menu_open(Menu *menu, const Show *show, Error *error);
void menu_close(Menu *menu);
PanelReply menu_press(Menu *menu, Show *show, uint32_t key);

/* A click on a name chooses it, and a second keeps it. */
PanelReply menu_click(Menu *menu, Show *show, int col, int row);
void menu_draw(Menu *menu, const Show *show, const TextWriter *screen);
