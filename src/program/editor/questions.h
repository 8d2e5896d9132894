/* What the editor asks: a key's value, which key, or what to add. */
#pragma once

#include "editor/editor.h"

void questions_ask(Editor *editor, Question question);

/* Acts on what the prompt has made of a key or a click. */
void questions_take_reply(Editor *editor, Show *show, PromptReply reply);
