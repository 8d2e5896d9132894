/* The panel that nudges a scene's numbers while it plays. */
#pragma once

#include "editor/knobs.h"
#include "editor/save_dialog.h"
#include "show/show.h"
#include "widgets/panel.h"

/* Starts zeroed, which is closed. */
typedef struct {
    Knobs knobs;    /* never empty while it is open */
    Knobs original; /* as they were when it opened, or the file was last reloaded */
    size_t chosen;
    int scroll;
    Error problem; /* why the last nudge was refused */
    SaveDialog save_dialog;
} Editor;

bool editor_open(Editor *editor, const Show *show, Error *error);
void editor_close(Editor *editor);

/* For a scene whose file has been saved. The same number stays chosen. */
void editor_reload(Editor *editor, const Show *show);
PanelReply editor_press(Editor *editor, Show *show, uint32_t key);
