/* Detects when the scene's file, or the file of one of its layers, is saved.
 *
 * After the editor saves a scene under a new name, the user may continue to edit either the
 * original or the copy. Both files are therefore watched while either is playing. */
#pragma once

#include "os/file_watch.h"
#include "scenefile/scene.h"

/* Starts zeroed. */
typedef struct {
    FileWatch playing, other;
    char original[PATH_MAX], copy[PATH_MAX]; /* the two files of the editor's last save */
    FileWatch *layers;
    size_t layer_count;
} SceneWatch;

void scene_watch_free(SceneWatch *watch);

/* `path` is empty for a scene that has no file. */
void scene_watch_start(SceneWatch *watch, const char *path, double now);

/* Records that the playing scene was saved as `path`, which becomes the playing file. */
void scene_watch_note_copy(SceneWatch *watch, const char *path, double now);

/* Returns the path of a file that was saved, once for each save. Otherwise returns NULL. */
const char *scene_watch_changed(SceneWatch *watch, double now);

/* Watches the files of the scene's layers, at any depth, and stops watching earlier layers. */
void scene_watch_layers(SceneWatch *watch, const Scene *scene, double now);
bool scene_watch_layer_changed(SceneWatch *watch, double now);

/* False while a file has a change that has not been reported yet. */
bool scene_watch_is_settled(const SceneWatch *watch);

/* The time of the next check; INFINITY if no file is watched. */
double scene_watch_due(const SceneWatch *watch);

/* Whether the file that is playing is the one that the editor last wrote. */
bool scene_watch_was_saved(const SceneWatch *watch);
