/* Draws the editor. */
#pragma once

#include "editor/editor.h"

void editor_view_draw(Editor *editor, const Show *show, const TextWriter *screen);
