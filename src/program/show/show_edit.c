/* Changes to the scene that is playing: by the editor, and by a save of its file. */
#include "show/show.h"

#include "os/clock.h"

#include <string.h>

Draft *show_draft(const Show *show)
{
    return drafts_find(show->drafts, playlist_entry(show->playlist));
}

/* Takes the scene, which is NULL if it could not be had. */
static bool add_version(Show *show, Draft *draft, Scene *scene, const char *subject, Error *error)
{
    Scene *copy = scene ? scene_copy(scene, error) : NULL;

    if (!copy || !player_reload(show->player, copy, error)) {
        scene_free(scene);
        return false;
    }
    show->caption.ready = false;
    if (draft)
        draft_add_version(draft, scene, subject);
    else
        scene_free(scene);
    return true;
}

bool show_change(Show *show, Scene *scene, const char *subject, Error *error)
{
    Draft *draft = show_draft(show);

    if (!draft)
        draft = drafts_add(&show->drafts, playlist_entry(show->playlist),
                           player_scene(show->player), error);
    if (draft)
        return add_version(show, draft, scene, subject, error);
    scene_free(scene);
    return false;
}

bool show_undo(Show *show, Error *error)
{
    Draft *draft = show_draft(show);

    if (!draft || draft->count == 1)
        return error_set(error, "There is nothing to undo.");
    if (!add_version(show, NULL, scene_copy(draft->versions[draft->count - 2], error), "", error))
        return false;
    draft_undo(draft);
    return true;
}

/* The draft, if there is one, goes with it, in place of any that the file had. */
static bool adopt_file(Show *show, const Draft *draft, const char *path, Error *error)
{
    if (!playlist_adopt(show->playlist, path, error))
        return false;
    if (show_draft(show) != draft)
        drafts_remove(&show->drafts, show_draft(show));
    show->events.kinds |= SHOW_PLAYLIST_CHANGED;
    return true;
}

static bool note_saved(const Show *show, Draft *draft, Error *error)
{
    return !draft || draft_note_save(draft, playlist_entry(show->playlist), error);
}

bool show_note_save(Show *show, const char *path, Error *error)
{
    Draft *draft = show_draft(show);

    if (!adopt_file(show, draft, path, error) || !note_saved(show, draft, error))
        return false;
    scene_watch_note_copy(&show->watch, path, clock_now());
    show->events.kinds |= SHOW_SAVED;
    return true;
}

/* The other file of a pair takes over only once it has been read without a fault. */
static bool reload(Show *show, const char *path, double now, Error *error)
{
    Draft *draft = show_draft(show);
    const bool was_unsaved = draft_is_unsaved(draft);
    const bool is_playing = strcmp(path, playlist_entry(show->playlist)->path) == 0;

    if (!add_version(show, draft, playlist_load_file(show->playlist, path, error), "", error) ||
        (!is_playing && !adopt_file(show, draft, path, error)))
        return false;
    if (!is_playing)
        scene_watch_start(&show->watch, playlist_entry(show->playlist)->path, now);
    if (was_unsaved)
        show->events.kinds |= SHOW_CHANGES_REPLACED;
    return note_saved(show, draft, error);
}

void show_follow_file(Show *show, double now)
{
    const char *saved = scene_watch_changed(&show->watch, now);

    if (!saved)
        return;

    const bool reloaded = reload(show, saved, now, &show->events.file_fault);

    show->events.kinds |= reloaded ? SHOW_RELOADED : SHOW_FILE_FAULT;
}
