/* Keeps a recording from replacing a file that the user cannot have meant. */
#include "offline/record_target.h"

#include "os/atomic_file.h"
#include "os/paths.h"
#include "os/xdg.h"
#include "scenefile/document.h"
#include "scenefile/picture_paths.h"

#include <unistd.h>

static bool scene_shows(const Scene *scene, const char *target)
{
    const Document *document = scene_document(scene);
    bool shows = false;

    for (size_t i = 0; !shows && i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        const Entry *file =
            section->kind == KIND_PICTURE ? document_entry(document, section, "file") : NULL;
        Buffer path = {0};
        Error ignored;

        shows = file && picture_path(scene_origin(scene), file->value, &path, &ignored) &&
                path_is_same_file(target, path.bytes);
        buffer_free(&path);
    }
    return shows;
}

static bool is_picture_of_scene(const Playlist *playlist, size_t index, const char *target)
{
    Error ignored; /* the scene is reported when its turn comes */
    Scene *scene = playlist_load(playlist, index, &ignored);
    const bool shown = scene && scene_shows(scene, target);

    scene_free(scene);
    return shown;
}

/* What the file is to the user, or NULL. */
static const char *use_of(const Playlist *playlist, const char *target)
{
    const StringList *images = &playlist->options->images;
    char config[PATH_MAX];

    if (path_is_open_as(target, STDIN_FILENO))
        return "standard input";
    if (xdg_config_path("config.ini", config) && path_is_same_file(target, config))
        return "your config.ini";
    for (size_t i = 0; i < images->count; i++)
        if (path_is_same_file(target, images->items[i]))
            return "the picture for --image";
    for (size_t i = 0; i < playlist->scenes.count; i++) {
        const char *path = playlist->scenes.entries[i].path;

        if (path && path_is_same_file(path, target))
            return "a scene's file";
        if (is_picture_of_scene(playlist, i, target))
            return "a picture that a scene shows";
    }
    return NULL;
}

bool record_target_check(const Playlist *playlist, Error *error)
{
    const char *target = playlist->options->recording;
    const char *use = atomic_file_would_replace(target) ? use_of(playlist, target) : NULL;

    return !use || error_set(error, "%.300s: it is %s; give --record another name", target, use);
}
