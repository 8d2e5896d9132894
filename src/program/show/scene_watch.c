/* Notices that the scene's file has been saved. */
#include "show/scene_watch.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Empty if it is not one of a pair. */
static const char *other_of(const SceneWatch *watch, const char *path)
{
    if (!*path || strcmp(watch->original, watch->copy) == 0)
        return "";
    if (strcmp(path, watch->copy) == 0)
        return watch->original;
    return strcmp(path, watch->original) == 0 ? watch->copy : "";
}

void scene_watch_start(SceneWatch *watch, const char *path, double now)
{
    file_watch_start(&watch->playing, path, now);
    file_watch_start(&watch->other, other_of(watch, path), now);
}

void scene_watch_note_copy(SceneWatch *watch, const char *path, double now)
{
    if (strcmp(watch->playing.path, watch->copy) != 0)
        memcpy(watch->original, watch->playing.path, sizeof watch->original);
    snprintf(watch->copy, sizeof watch->copy, "%s", path);
    scene_watch_start(watch, path, now);
}

const char *scene_watch_changed(SceneWatch *watch, double now)
{
    if (file_watch_changed(&watch->playing, now))
        return watch->playing.path;
    return file_watch_changed(&watch->other, now) ? watch->other.path : NULL;
}

double scene_watch_due(const SceneWatch *watch)
{
    return fmin(watch->playing.due, watch->other.due);
}

bool scene_watch_was_saved(const SceneWatch *watch)
{
    return strcmp(watch->playing.path, watch->copy) == 0;
}
