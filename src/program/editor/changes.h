/* The editor's operations on the scene. A rejected change sets the editor's `problem`. */
#pragma once

#include "editor/editor.h"
#include "editor/sections.h"

/* Rebuilds the list of settings, and selects the named setting or the nearest one. */
bool changes_relist(Editor *editor, const Show *show, SettingName name);

/* Previews a value for the selected key. An empty value means the default. Each call replaces the
 * previous preview, until changes_end_trial keeps or reverts it. */
bool changes_try(Editor *editor, Show *show, const char *value);
void changes_end_trial(Editor *editor, Show *show, bool keeps);

/* Steps the selected number, colour or word up or down, by a small or a large step. */
void changes_nudge(Editor *editor, Show *show, int direction, bool large);

/* Fails with an error if the selected section is inside a layer. */
bool changes_check_is_own(Editor *editor);

/* Applies a scene that has a new last section, and selects that section. Takes ownership of
 * `added`, which may be NULL. */
bool changes_add(Editor *editor, Show *show, Scene *added);
void changes_copy(Editor *editor, Show *show);
bool changes_rename(Editor *editor, Show *show, const char *name);
void changes_remove(Editor *editor, Show *show);
void changes_undo(Editor *editor, Show *show);

/* Returns the selected section's `at` setting, or NULL if that is not a position on the screen. */
const Setting *changes_place_setting(const Editor *editor);
Place changes_place_of(const Setting *setting);
void changes_place(Editor *editor, Show *show, ScreenPoint point);

/* Returns the player of the scene that contains the section, and the top left corner of its
 * area. */
const Player *changes_player(const Show *show, const ListedSection *owner, ScreenPoint *corner);
