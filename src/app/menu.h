/* The list of scenes, with the chosen one playing behind it. */
#pragma once

#include "app/panel.h"
#include "app/show.h"
#include "term/event.h"

typedef struct {
    size_t before; /* the scene to go back to */
    size_t chosen;
    Error problem; /* why that does not play, if it is not the playlist's current one */
    int scroll;
    Box list; /* where it was last drawn, for the mouse */
} Menu;

void menu_open(Menu *menu, const Playlist *playlist);
PanelReply menu_press(Menu *menu, Show *show, uint32_t key);

/* A click on a name chooses it, and a second keeps it. */
PanelReply menu_click(Menu *menu, Show *show, int col, int row);
void menu_draw(Menu *menu, const Show *show, const Pen *screen);
