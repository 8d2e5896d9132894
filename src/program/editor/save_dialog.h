/* Asks for a name, and saves the scene that is playing as one of the user's own. */
#pragma once

#include "show/show.h"
#include "widgets/panel.h"

#include <stdint.h>

typedef enum { SAVING_NOT, SAVING_NAMING, SAVING_CONFIRMING, SAVING_DONE } SavingStage;

/* Starts zeroed. */
typedef struct {
    SavingStage stage;
    char name[64];
    bool suggested; /* the name is not the user's yet, and typing replaces it */
    Error problem;  /* of the last try */
} Saving;

void saving_begin(Saving *saving, const Show *show);

/* Once the stage is SAVING_DONE, the file is the playlist's current scene. */
void saving_press(Saving *saving, Show *show, uint32_t key);
void saving_draw(const Saving *saving, const Pen *screen);
