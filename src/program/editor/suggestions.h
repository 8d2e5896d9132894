/* The suggestions in the editor's prompt. Each function adds items to the prompt. */
#pragma once

#include "editor/settings.h"
#include "widgets/prompt.h"

/* Adds the values that the key accepts: its keywords, palettes, or names of sections or scenes. */
void suggestions_add_values(const Setting *setting, Prompt *prompt);
void suggestions_add_keys(Kind kind, Prompt *prompt);

#define LAYER_LABEL "layer "

/* Adds the presets in order, and then LAYER_LABEL followed by each scene's name. */
void suggestions_add_sections(Prompt *prompt);
