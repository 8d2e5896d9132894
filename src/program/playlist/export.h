/* Prepares a scene's text for saving to a file. */
#pragma once

#include "cli/options.h"
#include "scenefile/scene.h"

/* Fills the empty buffer with the text to save at `path`. NULL means a file in the scene's own
 * folder.
 *
 * The `set` lines of config.ini are the user's preferences, not part of the scene. So each key that
 * still has its value from config.ini is restored from `as_read`, the scene before any `set` was
 * applied. A key is kept if --set names it, or if the scene has come to depend on it.
 *
 * A relative path that would not work from `path` becomes absolute. Nothing else changes. */
bool export_text(const Options *options, const Scene *scene, const Scene *as_read, const char *path,
                 Buffer *text, Error *error);

/* The two steps of export_text, for a caller that changes the scene between them. */
Scene *export_without_config(const Options *options, const Scene *scene, const Scene *as_read,
                             Error *error);
bool export_relocated(const Scene *scene, const char *path, Buffer *text, Error *error);

/* Describes how the scene or its layers use the file, such as "a layer's file". Returns NULL if
 * they do not use it. A file in use must not be overwritten. */
const char *export_use_of(const Scene *scene, const char *path);
