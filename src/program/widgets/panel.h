/* Draws a panel, which is a framed box over the scene, and helps to scroll a list inside it. */
#pragma once

#include "widgets/text_writer.h"

/* The space that the frame and its margins use. */
enum { PANEL_EXTRA_COLS = 4, PANEL_EXTRA_ROWS = 2 };

typedef struct {
    Box box; /* relative to the writer's box, and shrunk to fit in it */
    const char *title;
    const char *hint; /* shown in the bottom edge; may be NULL */
    bool alarming;
} Panel;

/* Draws an empty panel, and returns a writer for its inside. */
TextWriter panel_draw(const TextWriter *screen, const Panel *panel);

/* Draws a scrollbar on the panel's right edge, for a list of `total` rows that is scrolled to
 * `first`. */
void panel_scrollbar(const TextWriter *inside, int first, int total);

/* Returns the scroll position nearest to `first` that keeps `chosen` and its neighbours in view. */
int panel_scroll(int first, int chosen, int total, int rows);

/* The result of giving a key to a panel. */
typedef enum { PANEL_IGNORED, PANEL_USED, PANEL_CLOSED } PanelReply;
