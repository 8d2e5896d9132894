/* Predicts from a scene's definitions whether the scene ends, and what the end waits for. */
#pragma once

#include "scene/defs.h"

typedef struct {
    bool comes;          /* the scene ends without any user input */
    bool by_action;      /* an action with `finish` ends it; otherwise it waits for these: */
    bool awaits_own;     /* the scene's own particles and actions */
    bool awaits_actions; /* its actions, because they start one of the layers */
    SectionSet layers;
} Ending;

Ending scene_def_ending(const SceneDef *def, PlayMode mode, bool has_text);
