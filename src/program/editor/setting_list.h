/* Draws the editor's list: the scene's keys as its file has them, a line each. */
#pragma once

#include "editor/editor.h"

int setting_list_rows(const Editor *editor);

/* The room for a value in a list of that width. */
int setting_list_value_cols(const Editor *editor, int cols);

/* Lines that differ from `saved` are marked. */
void setting_list_draw(Editor *editor, const Scene *saved, TextWriter *writer);

/* The first setting of the line in that row of the list, or of the section if it is a heading. */
size_t setting_list_setting_in_row(const Editor *editor, int row);
