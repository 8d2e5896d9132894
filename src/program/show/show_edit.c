/* Changes to the scene that is playing: by the editor, and by a save of its file. */
#include "show/show.h"

#include "os/clock.h"

#include <string.h>

bool show_edit(Show *show, const char *assignment, Error *error)
{
    Scene *edited = scene_with(player_scene(show->player), assignment, error);

    if (!edited || !player_reload(show->player, edited, error))
        return false;
    show->edited = true;
    return true;
}

bool show_note_save(Show *show, const char *path, Error *error)
{
    if (!playlist_adopt(show->playlist, path, error))
        return false;
    scene_watch_note_copy(&show->watch, path, clock_now());
    show->edited = false;
    show->events.kinds |= SHOW_SAVED | SHOW_PLAYLIST_CHANGED;
    return true;
}

static bool turn_to_file(Show *show, const char *path, double now, Error *error)
{
    if (!playlist_adopt(show->playlist, path, error))
        return false;
    scene_watch_start(&show->watch, playlist_entry(show->playlist)->path, now);
    show->events.kinds |= SHOW_PLAYLIST_CHANGED;
    return true;
}

static bool reload(Show *show, Error *error)
{
    Scene *scene = playlist_load(show->playlist, show->playlist->current, error);

    if (!scene || !player_reload(show->player, scene, error))
        return false;
    show->edited = false;
    return true;
}

void show_follow_file(Show *show, double now)
{
    const char *saved = scene_watch_changed(&show->watch, now);
    Error *error = &show->events.file_fault;

    if (!saved)
        return;

    const bool is_playing = strcmp(saved, playlist_entry(show->playlist)->path) == 0;
    const bool reloaded =
        (is_playing || turn_to_file(show, saved, now, error)) && reload(show, error);

    show->events.kinds |= reloaded ? SHOW_RELOADED : SHOW_FILE_FAULT;
}
