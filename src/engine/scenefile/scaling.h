/* The keys that a [follow] section can scale, and scaling them. */
#pragma once

#include "scene/defs.h"
#include "scenefile/document.h"
#include "scenefile/scanner.h"

#include <stdbool.h>

/* `flame.rate, scene.speed`. */
bool scaling_parse(Scanner *scanner, KeyPaths *paths);

/* Refuses what the keys of a [follow] section mean only together. */
bool scaling_check(const SceneDef *def, const Document *document, Error *error);

const Key *scaling_key(KeyPath path);

/* Gives a key the value that it has in `written`, whose sections are the same. */
void scaling_restore(SceneDef *def, const SceneDef *written, KeyPath path);

/* Multiplies each number in a key, and keeps it within the key's range. */
void scaling_multiply(SceneDef *def, KeyPath path, float factor);
