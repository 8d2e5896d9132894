/* What stands for a scene: a name, a path, or several of those joined by `+`. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/suggest.h"
#include "scenefile/builtin.h"
#include "scenefile/scene.h"

#include <stdbool.h>

/* Whether it is a path rather than a name. */
bool scene_name_is_path(const char *word);

/* Its length without a final `.ini`. */
size_t scene_name_length(const char *file);

/* Adds the file that `a+b` stands for. Its paths are as they were typed, so its origin should name
 * no folder. Fails if a part is empty; whether the parts exist shows when the text is read. */
bool scene_names_join(const char *joined, Buffer *text, Error *error);

/* The scene of that file, whose paths start from the working directory. NULL if it fails. */
Scene *scene_names_open_joined(const char *joined, Error *error);

/* Case is ignored. NULL if there is none; the suggestion has then considered them all. */
const Builtin *scene_names_builtin(const char *name, Suggestion *suggestion);

/* Adds a [layer] for the scene to a file's text, under a name that none of its sections has. */
bool scene_names_add_layer(const char *scene, Buffer *text, Error *error);
