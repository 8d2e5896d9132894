/* Tells the user, and the open panel, what has happened in the show. */
#include "live/show_report.h"

#include <string.h>

/* One line has no room for the whole path that a message starts with. */
static const char *without_folder(const char *message)
{
    const char *start = message + strcspn(message, ":");

    while (start > message && start[-1] != '/')
        start--;
    return start;
}

static void update_panels(Session *session, unsigned kinds)
{
    if (session->open == OPEN_EDITOR && kinds & SHOW_NEW_SCENE)
        session_open(session, OPEN_EDITOR);
    else if (session->open == OPEN_EDITOR && kinds & SHOW_RELOADED)
        editor_reload(&session->editor, &session->show);
    else if (session->open == OPEN_MENU && kinds & SHOW_PLAYLIST_CHANGED)
        session_open(session, OPEN_MENU);
    else if (session->open == OPEN_MENU && kinds & SHOW_NEW_SCENE)
        session->menu.chosen = session->show.playlist->current;
}

/* There is one line, so it goes to what matters most. */
static void update_status(Session *session, const ShowEvents *events)
{
    const char *name = playlist_entry(session->show.playlist)->name;
    Status *status = &session->status;

    if (events->kinds & SHOW_SKIPPED)
        status_warn(status, "Skipped", without_folder(events->skipped.message));
    else if (events->kinds & SHOW_INPUT_FAULT)
        status_warn(status, "Piped input", session->show.user_sources->piped.fault);
    else if (events->kinds & SHOW_FEED_NOTICE)
        status_warn(status, "Following", session->show.feed_notice.message);
    else if (events->kinds & SHOW_TEXT_NOTICE)
        status_warn(status, "Text", session->show.text_notice.message);
    else if (events->kinds & SHOW_SAVED)
        status_say(status, "Saved", "run 'cinders %s'", name);
    else if (events->kinds & SHOW_RELOADED)
        status_say(status, name, "reloaded");
    else if (events->kinds & SHOW_NEW_SCENE)
        status_say(status, name, "? for help");
}

bool show_report(Session *session)
{
    const ShowEvents events = show_take_events(&session->show);

    if (events.kinds & (SHOW_NEW_SCENE | SHOW_RELOADED))
        session->broken_save = (Error){""};
    if (events.kinds & SHOW_FILE_FAULT)
        session->broken_save = events.file_fault;
    update_panels(session, events.kinds);
    update_status(session, &events);
    return events.kinds != 0;
}
