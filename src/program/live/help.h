/* The panel that lists the scene's actions and the keys. */
#pragma once

#include "cli/options.h"
#include "player/player.h"
#include "widgets/panel.h"

/* Starts zeroed. */
typedef struct {
    int scroll; /* the first row in view */
    int hidden; /* rows that did not fit when the panel was last drawn */
} Help;

/* Handles the scrolling keys, but only if the help does not fit on the screen. */
PanelReply help_press(Help *help, uint32_t key);
void help_draw(Help *help, const char *name, const Player *player, const Options *options,
               const TextWriter *screen);
