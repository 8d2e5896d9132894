/* Loads and edits scenes. A Scene holds a file's text and the definitions parsed from it. A Scene
 * is immutable: an edit returns a new one.
 *
 * Loading goes through these files in order: lines.c (sections and entries), reuse.c (`$NAME` and
 * `like`), fields.c (values), resolve.c (`auto`), pictures.c, scaling.c and layers.c. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Scene Scene;

/* Every function that returns a new scene returns NULL and sets the error if it fails. `origin` is
 * the file's name in messages. Relative paths of pictures and layers start from its folder. */
Scene *scene_parse(const char *origin, const char *text, size_t length, Error *error);
Scene *scene_read(const char *path, Error *error);

/* The same, but a layer can also name a scene in `user_folder`, which overrides a built-in scene of
 * that name. */
Scene *scene_parse_in(const char *user_folder, const char *origin, const char *text, size_t length,
                      Error *error);
Scene *scene_read_in(const char *user_folder, const char *path, Error *error);

/* The result may be the same object, but you must free it separately. */
Scene *scene_copy(const Scene *scene, Error *error);

/* Parses the same text again, and reloads the files of its layers. `file` is the path where the
 * scene is saved, so that a layer cannot include that file; it may be NULL. */
Scene *scene_with_fresh_layers(const Scene *scene, const char *file, Error *error);

/* Applies `SECTION.KEY=VALUE` or `PARAMETER=VALUE` by changing or adding one line, and keeps all
 * comments. With the prefix `LAYER.`, the assignment becomes a `set` line of that layer. If the
 * scene has no section or parameter of that name, the assignment goes to each layer that does. The
 * error has no location: the caller adds it. */
Scene *scene_with(const Scene *scene, const char *assignment, Error *error);

/* Like scene_with, with the two sides of the `=` given separately. */
Scene *scene_with_value(const Scene *scene, const char *target, const char *value, Error *error);

/* Applies `scene.KEY=VALUE` to the scene and to its layers at any depth. */
Scene *scene_with_throughout(const Scene *scene, const char *assignment, Error *error);

/* Parses a new version of the scene's text. The error has no location. */
Scene *scene_with_text(const Scene *scene, const Buffer *text, Error *error);
void scene_free(Scene *scene);

/* Whether the scene or one of its layers has the section or parameter that the assignment names. */
bool scene_has_section(const Scene *scene, const char *assignment);
const SceneDef *scene_def(const Scene *scene);
const char *scene_origin(const Scene *scene);

/* The file whose folder relative paths start from. That is the origin, except in a layer that is
 * not a file, where it is the file that names the layer. */
const char *scene_base(const Scene *scene);

/* The text of the whole file. Parsing it gives this scene again. */
const char *scene_text(const Scene *scene);

/* The sections and entries, with their positions in that text. */
const Document *scene_document(const Scene *scene);

/* The scene that a layer plays, with its `set` lines applied. */
const Scene *scene_layer(const Scene *scene, size_t index);

/* Like scene_layer, but returns a reference that you must release with scene_free. */
Scene *scene_share_layer(const Scene *scene, size_t index);

/* The file that a layer was read from, or NULL if its scene is built in or joined with `+`. */
const char *scene_layer_path(const Scene *scene, size_t index);

/* The `set` line that assigns `LAYER.SECTION.KEY` or `LAYER.PARAMETER`, or NULL. */
const Entry *scene_set_line(const Scene *scene, const char *target);
