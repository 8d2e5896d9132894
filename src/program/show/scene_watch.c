/* Detects when the scene's file, or the file of one of its layers, is saved. */
#include "show/scene_watch.h"

#include "base/maths.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* If `path` is the original or the copy, returns the other of the two. Otherwise returns "". */
static const char *other_of(const SceneWatch *watch, const char *path)
{
    if (!*path || strcmp(watch->original, watch->copy) == 0)
        return "";
    if (strcmp(path, watch->copy) == 0)
        return watch->original;
    return strcmp(path, watch->original) == 0 ? watch->copy : "";
}

void scene_watch_free(SceneWatch *watch)
{
    free(watch->layers);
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

/* A file that is already watched keeps its watch, or a save just before an edit would be missed. If
 * memory runs out, the layer is not watched. */
static void add_layer(SceneWatch *watch, const char *path, size_t old_count, double now)
{
    const size_t index = watch->layer_count;
    FileWatch *layers = realloc(watch->layers, larger(old_count, index + 1) * sizeof *layers);

    if (!layers)
        return;
    if (index >= old_count || strcmp(layers[index].path, path) != 0)
        file_watch_start(&layers[index], path, now);
    watch->layers = layers;
    watch->layer_count++;
}

static void add_layers(SceneWatch *watch, const Scene *scene, size_t old_count, double now)
{
    for (size_t i = 0; i < scene_def(scene)->layer_count; i++) {
        if (scene_layer_path(scene, i))
            add_layer(watch, scene_layer_path(scene, i), old_count, now);
        add_layers(watch, scene_layer(scene, i), old_count, now);
    }
}

void scene_watch_layers(SceneWatch *watch, const Scene *scene, double now)
{
    const size_t old_count = watch->layer_count;

    watch->layer_count = 0;
    add_layers(watch, scene, old_count, now);
}

bool scene_watch_layer_changed(SceneWatch *watch, double now)
{
    bool changed = false;

    for (size_t i = 0; i < watch->layer_count; i++)
        changed |= file_watch_changed(&watch->layers[i], now);
    return changed;
}

bool scene_watch_is_settled(const SceneWatch *watch)
{
    for (size_t i = 0; i < watch->layer_count; i++)
        if (!file_watch_is_settled(&watch->layers[i]))
            return false;
    return file_watch_is_settled(&watch->playing) && file_watch_is_settled(&watch->other);
}

double scene_watch_due(const SceneWatch *watch)
{
    double due = fmin(watch->playing.due, watch->other.due);

    for (size_t i = 0; i < watch->layer_count; i++)
        due = fmin(due, watch->layers[i].due);
    return due;
}

bool scene_watch_was_saved(const SceneWatch *watch)
{
    return strcmp(watch->playing.path, watch->copy) == 0;
}
