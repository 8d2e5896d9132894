/* Opens and closes the panels of a live run, and reports the show's events to them and to the
 * user. */
#include "live/session.h"

#include <stdio.h>
#include <string.h>

#define REMINDER_SECONDS 6.0

void session_close(Session *session)
{
    editor_close(&session->editor);
    menu_close(&session->menu);
    show_close(session->show);
    feed_list_close(&session->feeds);
}

void session_open(Session *session, OpenPanel panel)
{
    Error error;

    if (session->open == OPEN_EDITOR && draft_is_unsaved(show_draft(session->show)) &&
        panel != OPEN_EDITOR)
        status_say(&session->status, "Not saved", "to save your changes, press e, then s");
    editor_close(&session->editor);
    menu_close(&session->menu);
    if (panel == OPEN_EDITOR && !editor_open(&session->editor, session->show, &error)) {
        status_warn(&session->status, "Cannot edit", error.message);
        panel = OPEN_NOTHING;
    }
    if (panel == OPEN_MENU && !menu_open(&session->menu, session->show, &error)) {
        status_warn(&session->status, "Cannot open the menu", error.message);
        panel = OPEN_NOTHING;
    }
    session->help = (Help){0};
    session->open = panel;
    show_hold(session->show, panel != OPEN_NOTHING);
}

void session_turn(Session *session, float right, float down)
{
    player_turn(show_player(session->show), -right, down);
    if (session->paused)
        player_clear_turned_trails(show_player(session->show));
}

void session_follow_terminal(Session *session)
{
    const ScreenInfo info = terminal_info(session->terminal);
    const View view = view_options_apply(&session->options->view, &info);
    Error error;

    session->depth_overridden = terminal_depth_is_stepped(session->terminal);
    if (!show_set_view(session->show, &view, &error))
        status_warn(&session->status, "Cannot change the view", error.message);
}

bool session_is_typing(const Session *session)
{
    return editor_is_typing(&session->editor) || session->menu.is_searching;
}

/* Strips the folder from the path at the start of a message, to fit the status line. */
static const char *without_folder(const char *message)
{
    const char *start = message + strcspn(message, ":");

    while (start > message && start[-1] != '/')
        start--;
    return start;
}

static void update_panels(Session *session, unsigned kinds)
{
    if (session->open == OPEN_EDITOR && kinds & (SHOW_NEW_SCENE | SHOW_CHANGES_SET_ASIDE))
        session_open(session, OPEN_EDITOR);
    else if (session->open == OPEN_EDITOR && kinds & (SHOW_RELOADED | SHOW_SAVED))
        editor_refresh(&session->editor, session->show);
    else if (session->open == OPEN_MENU && kinds & SHOW_PLAYLIST_CHANGED)
        session_open(session, OPEN_MENU);
    else if (session->open == OPEN_MENU && kinds & SHOW_NEW_SCENE)
        session->menu.chosen = show_playlist(session->show)->current;
}

static void announce_scene(Session *session)
{
    const Show *show = session->show;
    const char *name = show_entry(show)->name;
    const SceneDef *def = scene_def(show_scene(show));
    const Draft *unsaved = show_unsaved(show);

    if (session->command)
        status_say(&session->status, name, "q shows the command");
    else if (draft_is_unsaved(show_draft(show)))
        status_say(&session->status, name, "with your unsaved changes");
    else if (unsaved)
        status_say(&session->status, name, "%s still has unsaved changes", draft_name(unsaved));
    else if (def->emitter_count + def->layer_count == 0 && !session->options->kiosk)
        status_say(&session->status, name, "is empty; e for the editor, ? for help");
    else if (player_has_camera(show_player(show)))
        status_say(&session->status, name, "drag or arrows turn it; ? for help");
    else
        status_say(&session->status, name, "? for help");
}

static void warn_of_text(Status *status, const char *notice)
{
    const char *colon = strstr(notice, ": ");
    char subject[sizeof status->subject];

    snprintf(subject, sizeof subject, "%.*s", (int)(colon - notice), notice);
    status_warn(status, subject, colon + 2);
}

/* There is only one status line, so it shows the most important event. */
static void update_status(Session *session, const ShowEvents *events)
{
    const char *name = show_entry(session->show)->name;
    Status *status = &session->status;

    if (events->kinds & SHOW_NOTICE_WITHDRAWN && status->alarming &&
        strstr(events->withdrawn.message, status->detail))
        status->left = 0;
    if (events->kinds & SHOW_SKIPPED)
        status_warn(status, "Skipped", without_folder(events->skipped.message));
    else if (events->kinds & SHOW_INPUT_ERROR)
        status_warn(status, "Piped input", show_user_sources(session->show)->piped.problem);
    else if (events->kinds & SHOW_TEXT_NOTICE)
        warn_of_text(status, show_text_notice(session->show));
    else if (events->kinds & SHOW_SAVED)
        status_say(status, "Saved", "run 'cinders %s'",
                   save_dialog_word(show_entry(session->show)));
    else if (events->kinds & SHOW_CHANGES_SET_ASIDE)
        status_warn(status, name, "reloaded; press e to restore your changes");
    else if (events->kinds & SHOW_RELOADED)
        status_say(status, name, "reloaded");
    else if (events->kinds & SHOW_LAYER_ADDED)
        status_say(status, "Layer added", "press e, then s to save or u to undo");
    else if (events->kinds & SHOW_NEW_SCENE)
        announce_scene(session);
}

bool session_report(Session *session)
{
    const ShowEvents events = show_take_events(session->show);

    if (events.kinds & (SHOW_NEW_SCENE | SHOW_RELOADED | SHOW_SAVED | SHOW_FILE_UNCHANGED))
        session->file_error = (Error){""};
    if (events.kinds & SHOW_FILE_ERROR)
        session->file_error = events.file_error;
    if (events.kinds & (SHOW_NEW_SCENE | SHOW_RELOADED | SHOW_FILE_ERROR))
        session->file_has_changed = !(events.kinds & SHOW_NEW_SCENE);
    if (events.kinds & SHOW_NEW_SCENE)
        session->reminder_left = REMINDER_SECONDS;
    update_panels(session, events.kinds);
    if (!session->options->kiosk) /* other messages can name the host's files */
        update_status(session, &events);
    else if (events.kinds & SHOW_NEW_SCENE)
        announce_scene(session);
    return events.kinds != 0;
}
