/* Whether a scene comes to an end, as far as its definitions tell. */
#pragma once

#include "scene/defs.h"

/* Left alone in that mode, it reaches an action that finishes it, or else it plainly runs out:
 * all that it starts stops, and all that is born dies. */
bool scene_def_ends(const SceneDef *def, PlayMode mode);
