/* The keys that a [follow] section can scale, and the variations that it makes of them. */
#pragma once

#include "scene/defs.h"
#include "scenefile/braces.h"
#include "scenefile/document.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

/* `flame.rate, scene.speed`. */
bool scaling_parse(Scanner *scanner, KeyPaths *paths);

/* Adds a Variation to the store for each number that is scaled, or the factors to the formula that
 * it has. Refuses what the keys of a [follow] section mean only together. */
bool scaling_apply(SceneDef *def, const Document *document, FormulaStore *store, Error *error);
