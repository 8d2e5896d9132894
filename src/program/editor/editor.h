/* The editor: a panel that changes a scene while it plays. */
#pragma once

#include "editor/draft_offer.h"
#include "editor/save_dialog.h"
#include "editor/settings.h"
#include "show/show.h"
#include "term/event.h"
#include "widgets/panel.h"
#include "widgets/prompt.h"

typedef enum {
    QUESTION_NONE,
    QUESTION_VALUE,
    QUESTION_KEY,
    QUESTION_PRESET,
    QUESTION_NAME
} Question;

/* Starts zeroed, which means closed. */
typedef struct {
    Settings settings; /* the settings of the scene as it would be saved */
    size_t chosen;
    int scroll;
    Box frame, list; /* where it was last drawn, for the mouse */
    Error problem;   /* why the last change was refused */
    Error notice;    /* explains the last change, if its effect may not be obvious */
    bool is_placing; /* the last click placed a section, so a drag moves that section */

    Question question;
    Prompt prompt;
    Scene *before_trial; /* the scene before a value was previewed; or NULL */
    SaveDialog save_dialog;
    DraftOffer offer;
} Editor;

bool editor_open(Editor *editor, const Show *show, Error *error);
void editor_close(Editor *editor);

/* Call this after something else has changed the scene. Keeps the selection, and closes any
 * prompt. */
void editor_refresh(Editor *editor, const Show *show);
PanelReply editor_press(Editor *editor, Show *show, uint32_t key);

/* A click selects a line, and a second click opens the prompt for its value. A click on the scene
 * moves the selected section there. */
PanelReply editor_mouse(Editor *editor, Show *show, const Event *event);
bool editor_is_typing(const Editor *editor);

/* Whether braces in the text being typed would be parsed as formulas. */
bool editor_is_typing_formulas(const Editor *editor);
void editor_draw(Editor *editor, const Show *show, const TextWriter *screen);

static inline const Setting *editor_setting(const Editor *editor)
{
    return &editor->settings.settings[editor->chosen];
}
