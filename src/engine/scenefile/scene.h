/* A scene: its file's text and what that says. A scene never changes; an edit makes a new one. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Scene Scene;

/* Each function that makes a scene returns NULL and sets the error if it fails. `origin` is the
 * file's name in messages; the files of pictures and layers are looked for beside it. */
Scene *scene_parse(const char *origin, const char *text, size_t length, Error *error);
Scene *scene_read(const char *path, Error *error);

/* Likewise, but a layer may also name a scene in `user_folder`, which goes before a built-in one.
 */
Scene *scene_parse_in(const char *user_folder, const char *origin, const char *text, size_t length,
                      Error *error);
Scene *scene_read_in(const char *user_folder, const char *path, Error *error);

/* It may be the same object, but is freed as a scene of its own. */
Scene *scene_copy(const Scene *scene, Error *error);

/* The same text, with the files of its layers read again. `file` is where the scene is now kept,
 * which no layer may be; or NULL. */
Scene *scene_with_fresh_layers(const Scene *scene, const char *file, Error *error);

/* The scene with the line for `SECTION.KEY=VALUE` or `PARAMETER=VALUE` changed or added, and all
 * its comments kept. With `LAYER.` before either, that line is one of the layer's `set`; so it is
 * in each layer that has the name, where the scene itself has not. The error gives the cause and
 * the fix; the caller knows the place. */
Scene *scene_with(const Scene *scene, const char *assignment, Error *error);

/* Likewise, from what stands before and after the `=`. */
Scene *scene_with_value(const Scene *scene, const char *target, const char *value, Error *error);

/* Likewise for `scene.KEY=VALUE`, in the scene and in its layers at any depth. */
Scene *scene_with_throughout(const Scene *scene, const char *assignment, Error *error);

/* The scene that a new version of its text describes. Likewise, the error names no place. */
Scene *scene_with_text(const Scene *scene, const Buffer *text, Error *error);
void scene_free(Scene *scene);

/* Whether it or a layer has the section or the parameter that an assignment names. */
bool scene_has_section(const Scene *scene, const char *assignment);
const SceneDef *scene_def(const Scene *scene);
const char *scene_origin(const Scene *scene);

/* The file whose folder its paths start from: its origin, or for a layer that is no file, the file
 * that names it. */
const char *scene_base(const Scene *scene);

/* The whole file, which reads back as this scene. */
const char *scene_text(const Scene *scene);

/* Where each key stands in that text. */
const Document *scene_document(const Scene *scene);

/* The scene that a layer plays, after its `set` lines. */
const Scene *scene_layer(const Scene *scene, size_t index);

/* Likewise, to be kept until scene_free. */
Scene *scene_share_layer(const Scene *scene, size_t index);

/* The file that it was read from; NULL for one that is built in, or joined by `+`. */
const char *scene_layer_path(const Scene *scene, size_t index);

/* The `set` line of a layer that `LAYER.SECTION.KEY` or `LAYER.PARAMETER` stands on, or NULL. */
const Entry *scene_set_line(const Scene *scene, const char *target);
