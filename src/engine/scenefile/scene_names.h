/* Finds a scene by its name or path, or joins several scenes that are written as `a+b`. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/suggest.h"
#include "scenefile/builtin.h"
#include "scenefile/scene.h"

#include <stdbool.h>

/* Whether the word is a path rather than a scene's name. */
bool scene_name_is_path(const char *word);

/* The length of the file name without a final `.ini`. */
size_t scene_name_length(const char *file);

/* Appends the path of a file that a scene names. The path is relative to the scene's folder, unless
 * it starts with / or ~/. */
bool scene_names_path(const char *scene_path, const char *file, Buffer *path, Error *error);

/* Writes the scene file that `a+b` stands for. The parts are not looked up until it is parsed. */
bool scene_names_join(const char *joined, Buffer *text, Error *error);

/* Opens `a+b` as a scene with a layer for each part. Relative paths start from the working
 * directory. Returns NULL if it fails. */
Scene *scene_names_open_joined(const char *joined, Error *error);

/* Finds a built-in scene, ignoring case. If there is none, returns NULL and offers every built-in
 * name to the suggestion. */
const Builtin *scene_names_builtin(const char *name, Suggestion *suggestion);

/* Appends a [layer] section for the scene to a file's text, under a name that is not yet in use. */
bool scene_names_add_layer(const char *scene, Buffer *text, Error *error);
