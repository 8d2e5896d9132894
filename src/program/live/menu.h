/* The menu of scenes, listed by group. The selected scene plays behind the menu. */
#pragma once

#include "playlist/groups.h"
#include "show/show.h"
#include "term/event.h"
#include "widgets/panel.h"
#include "widgets/text_field.h"

/* A line of the menu: a scene, or a group's heading. For a heading, `scene` is the group's
 * first. */
typedef struct {
    const GroupedScene *scene;
    int heading; /* the line of the group's heading; -1 if there are no headings */
} MenuLine;

/* Starts zeroed, which means closed. */
typedef struct {
    Groups groups;
    MenuLine *lines;
    int line_count;    /* 0 only if a search finds nothing */
    size_t before;     /* the playlist index of the scene that Esc returns to */
    size_t chosen;     /* the playlist index of the selected scene */
    Error problem;     /* why that scene cannot be played or added as a layer; or empty */
    bool is_searching; /* `lines` then has the matches, best first */
    TextField query;
    int scroll;
    Box list; /* where it was last drawn, for the mouse */
} Menu;

bool menu_open(Menu *menu, const Show *show, Error *error);
void menu_close(Menu *menu);
PanelReply menu_press(Menu *menu, Show *show, uint32_t key);

/* A click selects a scene, and a second click acts as Enter. A click on a heading selects the
 * group's first scene. */
PanelReply menu_click(Menu *menu, Show *show, int col, int row);
void menu_draw(Menu *menu, const Show *show, const TextWriter *screen);
