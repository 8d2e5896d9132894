/* Hands each key and mouse event to the open panel, or else to the bindings and the scene. */
#include "live/input.h"

#include "live/bindings.h"

static PanelReply press_in_panel(Session *session, uint32_t key)
{
    if (key == KEYCODE_INTERRUPT || key == KEYCODE_REPAINT)
        return PANEL_IGNORED;
    switch (session->open) {
    case OPEN_HELP:
        return help_press(&session->help, key);
    case OPEN_MENU:
        return menu_press(&session->menu, &session->show, key);
    case OPEN_EDITOR:
        return editor_press(&session->editor, &session->show, key);
    default:
        return PANEL_IGNORED;
    }
}

static bool was_taken(Session *session, PanelReply reply)
{
    if (reply == PANEL_CLOSED)
        session_open(session, OPEN_NOTHING);
    return reply != PANEL_IGNORED;
}

static PanelReply mouse_in_panel(Session *session, const Event *event)
{
    const bool wheel = event->mouse == MOUSE_UP || event->mouse == MOUSE_DOWN;

    if (wheel)
        return press_in_panel(session, event->mouse == MOUSE_UP ? KEYCODE_UP : KEYCODE_DOWN);
    if (event->mouse == MOUSE_LEFT && session->open == OPEN_MENU)
        return menu_click(&session->menu, &session->show, (int)event->col, (int)event->row);
    return PANEL_IGNORED;
}

static void mouse_in_scene(Session *session, const Event *event)
{
    Player *player = session->show.player;

    player_point(player, (ScreenPoint){(float)event->col + 0.5F, (float)event->row + 0.5F});
    session->marker_left = 0;
    if (event->mouse == MOUSE_LEFT)
        player_act(player, ACT_CLICK);
    else if (event->mouse == MOUSE_RIGHT)
        player_act(player, ACT_SECOND);
    else if (event->mouse == MOUSE_DOWN)
        player_act(player, ACT_NEXT);
    else if (event->mouse == MOUSE_UP)
        player_act(player, ACT_PREVIOUS);
}

bool input_handle(Session *session, const Event *event)
{
    if (session->show.options->screensaver) {
        session->over |= waking_by(&session->waking, event);
        return false;
    }
    if (event->kind == EVENT_KEY) {
        if (!was_taken(session, press_in_panel(session, event->key)))
            bindings_press(session, event->key);
        return true;
    }
    if (event->kind != EVENT_MOUSE)
        return false;
    if (was_taken(session, mouse_in_panel(session, event)))
        return true;
    mouse_in_scene(session, event);
    return false;
}
