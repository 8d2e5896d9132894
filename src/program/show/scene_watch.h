/* Notices that the scene's file has been saved.
 *
 * When the editor saves a scene under a new name, the user may go on in either file. So the two are
 * watched as a pair while one of them plays. */
#pragma once

#include "os/file_watch.h"

/* Starts zeroed. */
typedef struct {
    FileWatch playing, other;
    char original[PATH_MAX], copy[PATH_MAX]; /* of the editor's last save */
} SceneWatch;

/* `path` is empty for a scene that has no file. */
void scene_watch_start(SceneWatch *watch, const char *path, double now);

/* The scene that was playing has been saved as `path`, which now plays. */
void scene_watch_note_copy(SceneWatch *watch, const char *path, double now);

/* The file that has been saved, once for each save; or NULL. */
const char *scene_watch_changed(SceneWatch *watch, double now);

/* When it next looks; INFINITY if there is no file. */
double scene_watch_due(const SceneWatch *watch);

/* Whether the file that is playing is the one that the editor last wrote. */
bool scene_watch_was_saved(const SceneWatch *watch);
