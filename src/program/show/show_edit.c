/* Applies changes to the playing scene, both from the editor and from saves of its file. */
#include "show/show_state.h"

#include "os/clock.h"
#include "playlist/export.h"
#include "playlist/sets.h"
#include "playlist/source_scenes.h"
#include "scenefile/builtin.h"

#include <math.h>
#include <string.h>

#define RETRY_SECONDS 0.5
/* The most time to spend on retries, as a fraction; pictures can load slowly. */
#define RETRY_SHARE 0.05

Draft *show_draft(const Show *show)
{
    return drafts_find(show->drafts, show_entry(show));
}

const Draft *show_unsaved(const Show *show)
{
    return drafts_unsaved(show->drafts);
}

const Scene *show_as_read(const Show *show)
{
    return show->as_read;
}

bool show_text_to_save(const Show *show, const char *path, Buffer *text, Error *error)
{
    const char *use = export_use_of(show->scene, path);

    if (use)
        return error_set(error, "That is %s. Choose another name.", use);

    Scene *seen = show_scene_as_seen(show, error);
    const bool made =
        seen && export_text(show->playlist->options, seen, show->as_read, path, text, error);

    scene_free(seen);
    return made;
}

/* A scene without a file is written with absolute paths, because it may be restored from another
 * folder. If a picture has been deleted, paths are left as written, so that the draft is still
 * saved. */
static bool write_draft(const Show *show, Draft *draft, Error *error)
{
    const CatalogEntry *entry = draft->of.entries;
    const Options *options = show->playlist->options;
    const Scene *scene = draft_current(draft);
    Buffer text = {0};
    Error ignored;
    bool made = export_text(options, scene, draft->as_read, entry->path ? entry->path : "/", &text,
                            &ignored);

    if (!made) {
        buffer_free(&text);
        made = export_text(options, scene, draft->as_read, NULL, &text, error);
    }

    const bool written = made && draft_file_write(&draft->file, entry, &text, error);

    buffer_free(&text);
    return written;
}

/* Called at every change, so that the draft is on disk however the program ends. */
static void update_draft_file(const Show *show, Draft *draft)
{
    draft->write_error = (Error){""};
    if (draft_is_unsaved(draft))
        write_draft(show, draft, &draft->write_error);
    else
        draft_drop_file(draft);
}

Scene *show_refreshed(const Draft *draft, const Scene *version, Error *error)
{
    Scene *fresh = scene_with_fresh_layers(version, draft->of.entries->path, error);

    return fresh ? fresh : scene_copy(version, error);
}

bool show_apply_scene(Show *show, const Scene *scene, Error *error)
{
    Scene *copy = scene ? scene_copy(scene, error) : NULL;
    Scene *played = copy ? show_overridden(show, copy, error) : NULL;

    if (!played || !player_reload(show->player, played, error)) {
        scene_free(copy);
        return false;
    }

    /* An edit can make a scene start or stop showing pictures, and the logo then moves into or out
     * of the scene. If memory runs out here, the edit still applies. */
    if (show->user_sources->logo &&
        source_is_main_picture(copy) != source_is_main_picture(show->scene))
        user_sources_hand_over(show->user_sources, show->player, error);
    scene_free(show->scene);
    show->scene = copy;
    show_follow_scene(show);
    if (show->settings.follows_files)
        scene_watch_layers(&show->watch, copy, clock_now());
    return true;
}

/* Takes ownership of the scene, as show_change does. Returns NULL on failure. */
static Draft *add_version(Show *show, Scene *scene, const char *subject, Error *error)
{
    Draft *draft = show_draft(show);

    if (!draft)
        draft = drafts_add(&show->drafts, show_entry(show), show_scene(show), show->as_read, error);
    if (!draft || !show_apply_scene(show, scene, error)) {
        scene_free(scene);
        return NULL;
    }
    draft_add_version(draft, scene, subject);
    return draft;
}

bool show_change(Show *show, Scene *scene, const char *subject, Error *error)
{
    Draft *draft = add_version(show, scene, subject, error);

    if (draft)
        update_draft_file(show, draft);
    return draft != NULL;
}

/* Whether the playing scene is a built-in scene, changed by nothing but --set. */
static bool plays_builtin(const Show *show)
{
    const CatalogEntry *entry = show_entry(show);

    return !entry->path && !entry->is_joined && !draft_is_unsaved(show_draft(show)) &&
           catalog_builtin_index(entry->name) < builtin_scene_count;
}

Scene *show_with_layer(const Show *show, const CatalogEntry *front, Error *error)
{
    const bool is_named = plays_builtin(show);
    Buffer text = {0};

    buffer_add_string(&text, is_named ? "" : scene_text(show->scene));

    Scene *scene = (!is_named || catalog_add_as_layer(show_entry(show), &text, error)) &&
                           catalog_add_as_layer(front, &text, error)
                       ? scene_with_text(show->scene, &text, error)
                       : NULL;

    buffer_free(&text);
    return is_named ? sets_apply_to_pair(show->playlist->options, scene) : scene;
}

bool show_add_layer(Show *show, size_t index, Error *error)
{
    if (show->settings.once) /* the keys may be type-ahead for the shell */
        return error_set(error, "You cannot change a scene under --once.");
    if (!show_change(show, show_with_layer(show, &show->playlist->scenes.entries[index], error), "",
                     error))
        return false;
    show->events.kinds |= SHOW_LAYER_ADDED;
    return true;
}

bool show_restore(Show *show, DraftFile *file, const Buffer *text, Error *error)
{
    const char *origin = draft_origin(show_entry(show));
    Draft *draft =
        add_version(show, catalog_parse(origin, text->bytes, text->length, error), "", error);

    if (!draft)
        return false;
    draft_forget_past(draft); /* otherwise one undo would discard the whole restored draft */
    draft->file = *file;
    *file = (DraftFile){0};
    update_draft_file(show, draft);
    return true;
}

bool show_undo(Show *show, Error *error)
{
    Draft *draft = show_draft(show);

    if (!draft || draft->count == 1)
        return error_set(error, "There is nothing to undo.");

    Scene *before = show_refreshed(draft, draft->versions[draft->count - 2], error);
    const bool undone = show_apply_scene(show, before, error);

    scene_free(before);
    if (!undone)
        return false;
    draft_undo(draft);
    update_draft_file(show, draft);
    return true;
}

bool show_started_from(const Show *show, const char *text)
{
    const Draft *draft = show_draft(show);

    return strcmp(text, scene_text(show->as_read)) == 0 &&
           (!draft || draft->file.base == draft_file_checksum(text));
}

/* Makes `path` the playing entry of the playlist. Any draft of that file other than `draft` is set
 * aside. */
static bool adopt_file(Show *show, const Draft *draft, const char *path, Error *error)
{
    if (!playlist_adopt(show->playlist, path, error))
        return false;
    if (show_draft(show) != draft)
        drafts_set_aside(&show->drafts, show_draft(show), &show->set_aside);
    show->events.kinds |= SHOW_PLAYLIST_CHANGED;
    return true;
}

/* Records that the playing scene matches its file. */
static bool note_file(Show *show, Draft *draft, const Scene *as_read, Error *error)
{
    Scene *copy = scene_copy(as_read, error);

    if (!copy)
        return false;
    scene_free(show->as_read);
    show->as_read = copy;
    show->file_is_broken = false;
    show->retry_due = INFINITY;
    return !draft || draft_note_save(draft, show_entry(show), as_read, error);
}

bool show_note_save(Show *show, const Scene *written, Error *error)
{
    const char *path = scene_origin(written);
    Draft *draft = show_draft(show);

    if (!adopt_file(show, draft, path, error) || !note_file(show, draft, written, error))
        return false;
    scene_watch_note_copy(&show->watch, path, clock_now());
    show->events.kinds |= SHOW_SAVED;
    return true;
}

/* Plays a newly read file. If it is the other file of a watched pair (`is_playing` is false), it
 * becomes the playing file. Unsaved changes are set aside in their draft. */
static bool reload(Show *show, const Scene *as_read, bool is_playing, double now, Error *error)
{
    Draft *draft = show_draft(show);
    Scene *scene = sets_apply(show->playlist->options, scene_copy(as_read, error));
    const bool reloaded = show_apply_scene(show, scene, error);

    scene_free(scene);
    if (!reloaded)
        return false;
    if (draft_is_unsaved(draft))
        show->events.kinds |= SHOW_CHANGES_SET_ASIDE;
    drafts_set_aside(&show->drafts, draft, &show->set_aside);
    if (!is_playing && !adopt_file(show, NULL, scene_origin(as_read), error))
        return false;
    if (!is_playing)
        scene_watch_start(&show->watch, show_entry(show)->path, now);
    return note_file(show, NULL, as_read, error);
}

static ShowEventKind take_file(Show *show, const Scene *as_read, bool is_playing, double now,
                               Error *error)
{
    const Draft *draft = show_draft(show);

    if (draft_is_unsaved(draft) && strcmp(scene_text(as_read), scene_text(show->as_read)) == 0)
        return SHOW_FILE_UNCHANGED;
    if (draft_is_unsaved(draft) && *draft->write_error.message) {
        error_set(
            error,
            "%.300s has changed, but was not reloaded, because you would lose your unsaved changes",
            scene_origin(as_read));
        return SHOW_FILE_ERROR;
    }
    return reload(show, as_read, is_playing, now, error) ? SHOW_RELOADED : SHOW_FILE_ERROR;
}

bool show_plays_last_save(const Show *show)
{
    return scene_watch_was_saved(&show->watch);
}

double show_file_due(const Show *show)
{
    return scene_watch_due(&show->watch);
}

/* Reloads the scene's layers. Unsaved changes belong to the outer scene, so they are kept. */
static ShowEventKind take_layers(Show *show, double now, Error *error)
{
    const bool is_unsaved = draft_is_unsaved(show_draft(show));
    Scene *fresh = scene_with_fresh_layers(is_unsaved ? show->scene : show->as_read,
                                           show_entry(show)->path, error);
    const bool taken = fresh && (is_unsaved ? show_apply_scene(show, fresh, error)
                                            : reload(show, fresh, true, now, error));

    scene_free(fresh);
    return taken ? SHOW_RELOADED : SHOW_FILE_ERROR;
}

/* `saved` is the file that changed (the scene's file or the other file of its pair), or NULL. */
static unsigned take_changes(Show *show, const char *saved, bool layer_was_saved, double now,
                             Error *error)
{
    const double began = clock_now();

    /* Retry a broken scene file, because the error may have been in one of its layers. */
    if (!saved && show->file_is_broken)
        saved = show_entry(show)->path;

    const bool is_playing = saved && strcmp(saved, show_entry(show)->path) == 0;
    unsigned of_file = 0;
    unsigned of_layers = 0;

    if (is_playing || (saved && !draft_is_unsaved(show_draft(show)))) {
        Scene *as_read = catalog_load_file(saved, error);

        show->file_is_broken = is_playing && !as_read;
        of_file = as_read ? take_file(show, as_read, is_playing, now, error) : SHOW_FILE_ERROR;
        scene_free(as_read);
    }
    if ((layer_was_saved || isfinite(show->retry_due)) &&
        (of_file == 0 || of_file == SHOW_FILE_UNCHANGED))
        of_layers = take_layers(show, now, error);
    show->retry_due = show->file_is_broken || of_layers == SHOW_FILE_ERROR
                          ? now + fmax(RETRY_SECONDS, (clock_now() - began) / RETRY_SHARE)
                          : (double)INFINITY;
    return of_file | of_layers;
}

/* Only files that loaded successfully are watched. After an error, all files are therefore read
 * again periodically: the file that needs fixing may be unwatched, or may not exist yet. */
void show_follow_file(Show *show, double now)
{
    const bool layer_was_saved = scene_watch_layer_changed(&show->watch, now);
    const char *saved = scene_watch_changed(&show->watch, now);
    const bool retries = now >= show->retry_due && file_watch_is_settled(&show->watch.playing);

    if (!saved && !layer_was_saved && !retries)
        return;

    Error error = {""};
    unsigned outcome = take_changes(show, saved, layer_was_saved, now, &error);

    /* Do not repeat the same error on a retry, because the user may have dismissed it. */
    if (!saved && !layer_was_saved && strcmp(error.message, show->events.file_error.message) == 0)
        outcome &= ~(unsigned)SHOW_FILE_ERROR;
    if (outcome & SHOW_FILE_ERROR)
        show->events.file_error = error;
    show->events.kinds |= outcome;
}
