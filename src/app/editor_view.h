/* Draws the editor. */
#pragma once

#include "app/editor.h"

void editor_view_draw(Editor *editor, const char *name, const Pen *screen);
