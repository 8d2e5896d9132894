/* Passes each key and mouse event to the open panel, or else to the key bindings and the scene. */
#include "live/session.h"

#include "live/bindings.h"

/* The rotation for a drag over the screen's height. It makes the scene's near side roughly follow
 * the pointer. */
#define DEGREES_DOWN_SCREEN 150.0F

static PanelReply press_in_panel(Session *session, uint32_t key)
{
    if (key == KEYCODE_INTERRUPT || key == KEYCODE_REPAINT)
        return PANEL_IGNORED;
    switch (session->open) {
    case OPEN_HELP:
        return help_press(&session->help, key);
    case OPEN_MENU:
        return menu_press(&session->menu, session->show, key);
    case OPEN_EDITOR:
        return editor_press(&session->editor, session->show, key);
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
        return menu_click(&session->menu, session->show, (int)event->col, (int)event->row);
    if (session->open == OPEN_EDITOR)
        return editor_mouse(&session->editor, session->show, event);
    return PANEL_IGNORED;
}

static void begin_saving(Session *session, const Draft *draft)
{
    Show *show = session->show;
    const Catalog *scenes = &show_playlist(show)->scenes;
    Error error;

    for (size_t i = 0; i < scenes->count && !draft_is_unsaved(show_draft(show)); i++)
        if (draft_is_of(draft, &scenes->entries[i]) && !show_play(show, i, &error))
            status_warn(&session->status, "Cannot save", error.message);
    session_report(session);
    session_open(session, OPEN_EDITOR);
    if (session->open == OPEN_EDITOR && draft_is_unsaved(show_draft(show)))
        save_dialog_begin(&session->editor.save_dialog, show);
}

static void answer_quit_question(Session *session, uint32_t key)
{
    const bool confirms = key == 'q' || key == 'Q' || key == 'y' || key == 'Y';

    session->asks_to_quit = false;
    session->over |= confirms || key == KEYCODE_INTERRUPT;
    if (confirms)
        show_drop_drafts(session->show);
    else if (key == 's')
        begin_saving(session, show_unsaved(session->show));
}

/* Pasted characters go only to a text field, and a pasted line break does not act as Enter. */
static void press(Session *session, const Event *event)
{
    if (event->pasted && (event->key < ' ' || !session_is_typing(session)))
        return;
    /* The changes may have been saved since the question was asked. */
    session->asks_to_quit &= show_unsaved(session->show) != NULL;
    if (session->asks_to_quit) {
        answer_quit_question(session, event->key);
    } else if (!was_taken(session, press_in_panel(session, event->key))) {
        bindings_press(session, event->key);
        if (session->open == OPEN_EDITOR && event->key != KEYCODE_REPAINT)
            editor_refresh(&session->editor, session->show);
    }
}

/* Dragging rotates the scene, and a release without movement is a click. Returns whether the scene
 * rotated. */
static bool move_drag(Session *session, ScreenPoint to, bool is_held)
{
    Drag *drag = &session->drag;
    const View *view = show_view(session->show);
    const float per_row = DEGREES_DOWN_SCREEN / (float)view->rows;
    const bool moves = to.col != drag->at.col || to.row != drag->at.row;

    if (moves)
        session_turn(session, (to.col - drag->at.col) * view->cell_aspect * per_row,
                     (to.row - drag->at.row) * per_row);
    *drag = (Drag){is_held, drag->has_moved || moves, to};
    if (!is_held && !drag->has_moved)
        player_act(show_player(session->show), ACT_CLICK);
    return moves;
}

/* Returns whether the scene rotated. */
static bool mouse_in_scene(Session *session, const Event *event)
{
    Player *player = show_player(session->show);
    const ScreenPoint point = {(float)event->col + 0.5F, (float)event->row + 0.5F};

    player_point(player, point);
    session->marker_left = 0;
    if (event->mouse == MOUSE_MOVE && session->drag.is_held)
        return move_drag(session, point, event->dragging);
    if (event->mouse == MOUSE_LEFT && player_has_camera(player))
        session->drag = (Drag){.is_held = true, .at = point};
    else if (event->mouse == MOUSE_LEFT)
        player_act(player, ACT_CLICK);
    else if (event->mouse == MOUSE_RIGHT)
        player_act(player, ACT_SECOND);
    else if (event->mouse == MOUSE_DOWN)
        player_act(player, ACT_NEXT);
    else if (event->mouse == MOUSE_UP)
        player_act(player, ACT_PREVIOUS);
    return false;
}

bool input_handle(Session *session, const Event *event)
{
    if (session->command && event->kind == EVENT_KEY)
        return false; /* keys belong to the command */
    if (session->options->screensaver) {
        session->over |= waking_by(&session->waking, event);
        return false;
    }
    if (event->kind == EVENT_KEY) {
        press(session, event);
        return true;
    }
    if (event->kind != EVENT_MOUSE)
        return false;
    /* A new press means the release was lost. */
    session->drag.is_held &= event->mouse != MOUSE_LEFT;
    return was_taken(session, mouse_in_panel(session, event)) || mouse_in_scene(session, event);
}
