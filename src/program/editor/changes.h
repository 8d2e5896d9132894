/* What the editor does to the scene. A change that is refused sets the editor's `problem`. */
#pragma once

#include "editor/editor.h"
#include "editor/sections.h"

/* Lists the settings again, and chooses this one or the nearest. */
bool changes_relist(Editor *editor, const Show *show, SettingName name);

/* Gives the chosen key a value, or with an empty one its default, in place of the last value that
 * was tried, until changes_end_trial. */
bool changes_try(Editor *editor, Show *show, const char *value);
void changes_end_trial(Editor *editor, Show *show, bool keeps);

/* Moves the chosen number, colour or word one way, by a small or a large step. */
void changes_nudge(Editor *editor, Show *show, int way, bool large);

/* Refuses a section that is inside a layer. */
bool changes_check_is_own(Editor *editor);

/* Takes a scene that has a new last section, or NULL, and chooses that section. */
bool changes_add(Editor *editor, Show *show, Scene *added);
void changes_copy(Editor *editor, Show *show);
bool changes_rename(Editor *editor, Show *show, const char *name);
void changes_remove(Editor *editor, Show *show);
void changes_undo(Editor *editor, Show *show);

/* The `at` of the chosen section, if that is a place on the screen; else NULL. */
const Setting *changes_place_setting(const Editor *editor);
Place changes_place_of(const Setting *setting);
void changes_place(Editor *editor, Show *show, ScreenPoint point);

/* The player of the scene that has the section, and the top left corner of its area. */
const Player *changes_player(const Show *show, const ListedSection *owner, ScreenPoint *corner);
