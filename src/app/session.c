/* Keeps the parts of a live run in step with each other. */
#include "app/session.h"

#include <string.h>

void session_open(Session *session, OpenPanel panel)
{
    Error error;

    if (session->editor.unsaved && panel != OPEN_EDITOR)
        status_say(&session->status, "Not saved", "e and then s keeps your changes");
    editor_close(&session->editor);
    if (panel == OPEN_EDITOR && !editor_open(&session->editor, &session->show, &error)) {
        status_warn(&session->status, "Cannot edit", error.message);
        panel = OPEN_NOTHING;
    }
    if (panel == OPEN_MENU)
        menu_open(&session->menu, session->show.playlist);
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

static void greet_scene(Session *session, double now)
{
    const Show *show = &session->show;
    const Entry *entry = playlist_entry(show->playlist);

    session->scenes_seen = show->scenes_played;
    session->broken_save = (Error){""};
    watch_start(&session->watch, show->options->screensaver ? NULL : entry->path, now);
    if (session->open == OPEN_EDITOR)
        session_open(session, OPEN_EDITOR);
    if (session->open == OPEN_MENU)
        session->menu.chosen = show->playlist->current;
    if (session->complaints_seen < show->complaints.count)
        status_warn(&session->status, "Skipped",
                    without_folder(show->complaints.items[session->complaints_seen]));
    else
        status_say(&session->status, entry->name, "? for help");
    session->complaints_seen = show->complaints.count;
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
    if (session->open == OPEN_EDITOR)
        session_open(session, OPEN_EDITOR);
    status_say(&session->status, playlist_entry(show->playlist)->name, "reloaded");
}

bool session_keep_up(Session *session, double now)
{
    if (session->scenes_seen != session->show.scenes_played)
        greet_scene(session, now);
    else if (watch_changed(&session->watch, playlist_entry(session->show.playlist)->path, now))
        reload(session);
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
