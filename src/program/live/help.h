/* The panel that lists the scene's actions and the keys. */
#pragma once

#include "cli/options.h"
#include "player/player.h"
#include "widgets/panel.h"

/* Starts zeroed. */
typedef struct {
    int scroll; /* the first row in view */
    int hidden; /* rows that the screen had no room for, when it was last drawn */
} Help;

/* It takes keys only while there is something to scroll to. */
PanelReply help_press(Help *help, uint32_t key);
void help_draw(Help *help, const char *name, const Player *player, const Options *options,
               const TextWriter *screen);
