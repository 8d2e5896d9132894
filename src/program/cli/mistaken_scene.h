/* Says what was probably meant by a word that names no scene. */
#pragma once

#include "cli/catalog.h"

void mistaken_scene_explain(const Catalog *catalog, const char *name, Error *error);

/* Whether the word is a built-in scene or a group with a - before it; the error names --exclude. */
bool mistaken_scene_is_negated(const char *word, Error *error);

/* Whether the file is a text in which no line looks like one of a scene. */
bool mistaken_scene_is_text(const char *path);

/* If the file is a picture, a sound or such a text, the error says how to show it. */
bool mistaken_scene_is_media(const char *path, Error *error);
