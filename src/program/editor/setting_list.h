/* Draws the editor's list of settings, with one line for each key. */
#pragma once

#include "editor/editor.h"

int setting_list_rows(const Editor *editor);

/* Returns the columns available for a value, in a list that is `cols` wide. */
int setting_list_value_cols(const Editor *editor, int cols);

/* Lines that differ from `saved` are marked. */
void setting_list_draw(Editor *editor, const Scene *saved, TextWriter *writer);

/* Returns the first setting in that row of the list. For a heading, returns the section's first. */
size_t setting_list_setting_in_row(const Editor *editor, int row);
