/* A scene: its file's text and what that says. A scene never changes; an edit makes a new one. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scene/defs.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Scene Scene;

/* Each of these four returns NULL and sets the error if it fails. `origin` is the file's name in
 * messages; picture files are looked for beside it. */
Scene *scene_parse(const char *origin, const char *text, size_t length, Error *error);
Scene *scene_read(const char *path, Error *error);
Scene *scene_copy(const Scene *scene, Error *error);

/* The scene with the line for `SECTION.KEY=VALUE` changed or added, and all its comments kept.
 * The error gives the cause and the fix; the caller knows the place. */
Scene *scene_with(const Scene *scene, const char *assignment, Error *error);

/* Likewise, in three parts. */
Scene *scene_with_value(const Scene *scene, const char *section, const char *key, const char *value,
                        Error *error);

/* The scene that a new version of its text describes, which has the same [picture] sections.
 * Likewise, the error names no place. */
Scene *scene_with_text(const Scene *scene, const Buffer *text, Error *error);
void scene_free(Scene *scene);

/* Whether it has the section that `SECTION.KEY=VALUE` names. */
bool scene_has_section(const Scene *scene, const char *assignment);
const SceneDef *scene_def(const Scene *scene);
const char *scene_origin(const Scene *scene);

/* The whole file, which reads back as this scene. */
const char *scene_text(const Scene *scene);

/* Where each key stands in that text. */
const struct Document *scene_document(const Scene *scene);
