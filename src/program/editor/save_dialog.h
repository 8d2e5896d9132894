/* Asks for a name, and saves the scene that is playing as one of the user's own. */
#pragma once

#include "show/show.h"
#include "widgets/panel.h"

#include <stdint.h>

typedef enum { SAVE_CLOSED, SAVE_NAMING, SAVE_CONFIRMING } SaveStage;

/* Starts zeroed. */
typedef struct {
    SaveStage stage;
    char name[64];
    bool suggested; /* the name is not the user's yet, and typing replaces it */
    Error problem;  /* of the last try */
} SaveDialog;

void save_dialog_begin(SaveDialog *save_dialog, const Show *show);

/* A file that it has saved is the playlist's current scene. */
void save_dialog_press(SaveDialog *save_dialog, Show *show, uint32_t key);
void save_dialog_draw(const SaveDialog *save_dialog, const TextWriter *screen);
