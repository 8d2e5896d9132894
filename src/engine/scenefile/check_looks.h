/* Checks what the keys for sprites and for the grid of cells ask of their values. */
#pragma once

#include "scene/defs.h"
#include "scenefile/document.h"

bool check_looks(const SceneDef *scene, const Document *document, Error *error);
