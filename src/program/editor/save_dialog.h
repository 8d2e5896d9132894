/* Saves the scene as it is on the screen: as one of the user's own, or to its file. */
#pragma once

#include "show/show.h"
#include "widgets/panel.h"
#include "widgets/text_field.h"

#include <stdint.h>

typedef enum { SAVE_CLOSED, SAVE_NAMING, SAVE_CONFIRMING } SaveStage;

/* What is in the file that a save would replace. */
typedef enum {
    REPLACES_OLD_VERSION,  /* the text that the changes were made to */
    REPLACES_OUTSIDE_WORK, /* the scene's own file, but something else has changed it */
    REPLACES_OTHER_SCENE,
} Replaces;

/* Starts zeroed. */
typedef struct {
    SaveStage stage;
    TextField name;
    char file[PATH_MAX]; /* that the scene was opened from, unless that is one of the user's own */
    bool in_place;       /* it goes to that file, and not among the user's own */
    Error problem;       /* of the last try */
    Replaces replaces;
    Buffer asked_about; /* the file's contents when the question was put */
} SaveDialog;

void save_dialog_begin(SaveDialog *save_dialog, const Show *show);
void save_dialog_close(SaveDialog *save_dialog);

/* A file that it has saved is the playlist's current scene. If it keeps a copy of what was there,
 * the notice says where. */
void save_dialog_press(SaveDialog *save_dialog, Show *show, uint32_t key, Error *notice);
void save_dialog_draw(const SaveDialog *save_dialog, const TextWriter *screen);

/* How a command line names the scene: by its path, unless it is built in or the user's own. */
const char *save_dialog_word(const CatalogEntry *entry);
