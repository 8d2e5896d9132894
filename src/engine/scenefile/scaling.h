/* Implements the `scale` key of [follow] sections, by turning the keys that it lists into
 * variations. */
#pragma once

#include "scene/defs.h"
#include "scenefile/braces.h"
#include "scenefile/document.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

/* Parses a list such as `flame.rate, scene.speed`. */
bool scaling_parse(Scanner *scanner, KeyPaths *paths);

/* Adds a Variation to the store for each scaled number, or multiplies the number's formula by the
 * factors. Also checks that the keys of each [follow] section fit together. */
bool scaling_apply(SceneDef *def, const Document *document, FormulaStore *store, Error *error);
