/* The dialog that saves the scene as it appears on screen, either among the user's scenes or to the
 * file that it came from. */
#pragma once

#include "show/show.h"
#include "widgets/panel.h"
#include "widgets/text_field.h"

#include <stdint.h>

typedef enum { SAVE_CLOSED, SAVE_NAMING, SAVE_CONFIRMING } SaveStage;

/* What is in the file that a save would replace. */
typedef enum {
    REPLACES_OLD_VERSION,  /* the text that the changes were made to */
    REPLACES_OUTSIDE_WORK, /* the scene's own file, changed by another program */
    REPLACES_OTHER_SCENE,
} Replaces;

/* Starts zeroed. */
typedef struct {
    SaveStage stage;
    TextField name;
    /* The file that the scene was opened from. Empty if it is a built-in scene or one of the
     * user's. */
    char file[PATH_MAX];
    bool in_place; /* save to `file`, instead of among the user's scenes */
    Error problem; /* the error from the last attempt */
    Replaces replaces;
    Buffer asked_about; /* the file's contents when confirmation was requested */
} SaveDialog;

void save_dialog_begin(SaveDialog *save_dialog, const Show *show);
void save_dialog_close(SaveDialog *save_dialog);

/* After a save, the saved file is the playlist's current scene. If the old file was backed up,
 * `notice` says where. */
void save_dialog_press(SaveDialog *save_dialog, Show *show, uint32_t key, Error *notice);
void save_dialog_draw(const SaveDialog *save_dialog, const TextWriter *screen);

/* Returns the argument that plays this scene: its name if it is built in or one of the user's, and
 * otherwise its path. */
const char *save_dialog_word(const CatalogEntry *entry);
