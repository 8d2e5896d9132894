/* Writes the error for an argument that is not a scene. The error suggests what the user probably
 * meant: a file, an option, an option's value, a group or a similar scene name. */
#pragma once

#include "cli/catalog.h"

void mistaken_scene_explain(const Catalog *catalog, const char *name, Error *error);

/* Whether the word is a built-in scene or a group with -, ! or ^ before it. If so, the error
 * suggests --exclude. */
bool mistaken_scene_is_negated(const char *word, Error *error);

/* Whether the file is plain text, with no line that looks like a scene's heading or key. */
bool mistaken_scene_is_text(const char *path);

/* Whether the file is a picture, a sound or plain text. If so, the error says how to use it. */
bool mistaken_scene_is_media(const char *path, Error *error);
