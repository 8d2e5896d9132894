/* A framed box over the scene, and the scrolling of a list in one. */
#pragma once

#include "widgets/text_writer.h"

/* What the frame and its margins take. */
enum { PANEL_EXTRA_COLS = 4, PANEL_EXTRA_ROWS = 2 };

typedef struct {
    Box box; /* within the writer's, which it shrinks to fit */
    const char *title;
    const char *hint; /* set in the bottom edge; may be NULL */
    bool alarming;
} Panel;

/* Draws it empty, and returns a writer for the inside. */
TextWriter panel_draw(const TextWriter *screen, const Panel *panel);

/* Marks on the frame, beside the inside, which part of `total` rows is in view. */
void panel_scrollbar(const TextWriter *inside, int first, int total);

/* The first row to show, as near `first` as keeps `chosen` and its neighbours in view. */
int panel_scroll(int first, int chosen, int total, int rows);

/* What a panel makes of a key. */
typedef enum { PANEL_IGNORED, PANEL_USED, PANEL_CLOSED } PanelReply;
