/* The panel that changes a scene while it plays. */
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

/* Starts zeroed, which is closed. */
typedef struct {
    Settings settings; /* of the scene as it would be saved */
    size_t chosen;
    int scroll;
    Box frame, list; /* where it was last drawn, for the mouse */
    Error problem;   /* why the last change was refused */
    Error notice;    /* what the last change did, where that may not be plain */
    bool is_placing; /* the last click placed a section, and a drag moves it on */

    Question question;
    Prompt prompt;
    Scene *unanswered; /* the scene as it was before a value was tried; or NULL */
    SaveDialog save_dialog;
    DraftOffer offer;
} Editor;

bool editor_open(Editor *editor, const Show *show, Error *error);
void editor_close(Editor *editor);

/* For a scene that something else has changed. The same setting stays chosen, and a question ends.
 */
void editor_refresh(Editor *editor, const Show *show);
PanelReply editor_press(Editor *editor, Show *show, uint32_t key);

/* A click chooses a line, and a second asks for its value. On the scene, it places the section. */
PanelReply editor_mouse(Editor *editor, Show *show, const Event *event);
bool editor_is_typing(const Editor *editor);

/* Whether braces in what is being typed would hold formulas. */
bool editor_is_typing_formulas(const Editor *editor);
void editor_draw(Editor *editor, const Show *show, const TextWriter *screen);

static inline const Setting *editor_setting(const Editor *editor)
{
    return &editor->settings.settings[editor->chosen];
}
