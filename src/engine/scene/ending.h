/* Whether a scene comes to an end, as far as its definitions tell. */
#pragma once

#include "scene/defs.h"

typedef struct {
    bool comes;          /* by itself, with no help from the user */
    bool by_action;      /* one with `finish`; otherwise it comes when these three have run out: */
    bool awaits_own;     /* its own particles and actions */
    bool awaits_actions; /* just those, since they start one of the layers */
    SectionSet layers;
} Ending;

Ending scene_def_ending(const SceneDef *def, PlayMode mode, bool has_text);
