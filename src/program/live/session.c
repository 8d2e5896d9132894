/* Keeps the parts of a live run in step with each other. */
#include "live/session.h"

#include <stdio.h>
#include <string.h>

void session_close(Session *session)
{
    editor_close(&session->editor);
    menu_close(&session->menu);
    show_close(&session->show);
}

void session_open(Session *session, OpenPanel panel)
{
    Error error;

    if (session->open == OPEN_EDITOR && session->show.edited && panel != OPEN_EDITOR)
        status_say(&session->status, "Not saved", "e and then s keeps your changes");
    editor_close(&session->editor);
    menu_close(&session->menu);
    if (panel == OPEN_EDITOR && !editor_open(&session->editor, &session->show, &error)) {
        status_warn(&session->status, "Cannot edit", error.message);
        panel = OPEN_NOTHING;
    }
    if (panel == OPEN_MENU && !menu_open(&session->menu, &session->show, &error)) {
        status_warn(&session->status, "Cannot open the menu", error.message);
        panel = OPEN_NOTHING;
    }
    session->help = (Help){0};
    session->open = panel;
    session->show.held = panel != OPEN_NOTHING;
}

/* One line has no room for the whole path that a message starts with. */
static const char *without_folder(const char *message)
{
    const char *start = message + strcspn(message, ":");

    while (start > message && start[-1] != '/')
        start--;
    return start;
}

/* Empty if it has none. */
static const char *twin_of(const Session *session, const char *path)
{
    if (!*path || strcmp(session->original, session->copy) == 0)
        return "";
    if (strcmp(path, session->copy) == 0)
        return session->original;
    return strcmp(path, session->original) == 0 ? session->copy : "";
}

static void watch_files(Session *session, double now)
{
    const CatalogEntry *entry = playlist_entry(session->show.playlist);
    const char *path = entry->path && !session->show.options->screensaver ? entry->path : "";

    file_watch_start(&session->watch, path, now);
    file_watch_start(&session->twin_watch, twin_of(session, path), now);
}

void session_note_save(Session *session, double now)
{
    const CatalogEntry *saved = playlist_entry(session->show.playlist);

    if (strcmp(session->watch.path, session->copy) != 0)
        snprintf(session->original, sizeof session->original, "%s", session->watch.path);
    snprintf(session->copy, sizeof session->copy, "%s", saved->path);
    session->show.edited = false;
    watch_files(session, now);
    status_say(&session->status, "Saved", "run 'cinders %s'", saved->name);
}

static void announce_scene(Session *session, double now)
{
    const Show *show = &session->show;
    const CatalogEntry *entry = playlist_entry(show->playlist);

    session->scenes_seen = show->scenes_played;
    session->broken_save = (Error){""};
    watch_files(session, now);
    if (session->open == OPEN_EDITOR)
        session_open(session, OPEN_EDITOR);
    if (session->open == OPEN_MENU)
        session->menu.chosen = show->playlist->current;
    if (session->warnings_seen < show->warnings.count)
        status_warn(&session->status, "Skipped",
                    without_folder(show->warnings.items[session->warnings_seen]));
    else
        status_say(&session->status, entry->name, "? for help");
    session->warnings_seen = show->warnings.count;
}

static void reload(Session *session)
{
    Show *show = &session->show;
    Error error;
    Scene *scene = playlist_load(show->playlist, show->playlist->current, &error);

    if (!scene || !player_reload(show->player, scene, &error)) {
        session->broken_save = error;
        return;
    }
    session->broken_save = (Error){""};
    show->edited = false;
    if (session->open == OPEN_EDITOR)
        session_open(session, OPEN_EDITOR);
    status_say(&session->status, playlist_entry(show->playlist)->name, "reloaded");
}

static void turn_to_twin(Session *session, double now)
{
    if (!playlist_adopt(session->show.playlist, session->twin_watch.path, &session->broken_save))
        return;
    watch_files(session, now);
    reload(session);
    if (session->open == OPEN_MENU)
        session_open(session, OPEN_MENU);
}

static void tell_input_fault(Session *session)
{
    session->input_fault_seen = true;
    status_warn(&session->status, "Piped input", session->show.user_sources->input_fault);
}

bool session_keep_up(Session *session, double now)
{
    if (session->scenes_seen != session->show.scenes_played)
        announce_scene(session, now);
    else if (file_watch_changed(&session->watch, now))
        reload(session);
    else if (file_watch_changed(&session->twin_watch, now))
        turn_to_twin(session, now);
    else if (session->show.user_sources->input_fault && !session->input_fault_seen)
        tell_input_fault(session);
    else
        return false;
    return true;
}

bool session_set_view(Session *session, const View *view)
{
    Error error;

    if (show_set_view(&session->show, view, &error))
        return true;
    status_warn(&session->status, "Cannot change the view", error.message);
    return false;
}
