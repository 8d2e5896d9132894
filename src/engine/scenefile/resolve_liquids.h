/* Works out how a scene's liquids look, where it does not say. */
#pragma once

#include "scene/defs.h"
#include "scenefile/document.h"

/* After every other `auto` shape is known. */
void resolve_liquids(SceneDef *scene, const Document *document);
