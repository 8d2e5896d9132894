/* Works out what obstacles leave `auto`, and checks their forms. */
#pragma once

#include "scenefile/document.h"

bool resolve_obstacles(SceneDef *scene, const Document *document, Error *error);
