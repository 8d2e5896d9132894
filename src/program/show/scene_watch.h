/* Notices that the scene's file, or a layer's, has been saved.
 *
 * When the editor saves a scene under a new name, the user may go on in either file. So the two are
 * watched as a pair while one of them plays. */
#pragma once

#include "os/file_watch.h"
#include "scenefile/scene.h"

/* Starts zeroed. */
typedef struct {
    FileWatch playing, other;
    char original[PATH_MAX], copy[PATH_MAX]; /* of the editor's last save */
    FileWatch *layers;
    size_t layer_count;
} SceneWatch;

void scene_watch_free(SceneWatch *watch);

/* `path` is empty for a scene that has no file. */
void scene_watch_start(SceneWatch *watch, const char *path, double now);

/* The scene that was playing has been saved as `path`, which now plays. */
void scene_watch_note_copy(SceneWatch *watch, const char *path, double now);

/* The file that has been saved, once for each save; or NULL. */
const char *scene_watch_changed(SceneWatch *watch, double now);

/* Watches the files of the scene's layers, at any depth, in place of any others. */
void scene_watch_layers(SceneWatch *watch, const Scene *scene, double now);
bool scene_watch_layer_changed(SceneWatch *watch, double now);

/* False while a file has a change that has not been reported yet. */
bool scene_watch_is_settled(const SceneWatch *watch);

/* When it next looks; INFINITY if there is no file. */
double scene_watch_due(const SceneWatch *watch);

/* Whether the file that is playing is the one that the editor last wrote. */
bool scene_watch_was_saved(const SceneWatch *watch);
