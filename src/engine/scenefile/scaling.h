/* The keys that a [follow] section can scale, and the variations that it makes of them. */
#pragma once

#include "base/buffer.h"
#include "scene/defs.h"
#include "scenefile/document.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

/* `flame.rate, scene.speed`. */
bool scaling_parse(Scanner *scanner, KeyPaths *paths);

/* Refuses what the keys of a [follow] section mean only together. */
bool scaling_check(const SceneDef *def, const Document *document, Error *error);

/* The [follow] sections whose factors multiply the key. */
SectionSet scaling_follows(const SceneDef *def, KeyPath path);

/* Adds a Variation for each number that is scaled, or its factors to the one that it has. */
void scaling_add_variations(SceneDef *def, Buffer *variations);
