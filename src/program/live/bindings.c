/* The table of key bindings. Each row has both the key's action and its text in the help panel. */
#include "live/bindings.h"

#include "base/maths.h"
#include "live/overrides.h"

#define MARKER_SECONDS 2.0
#define TURN_STEP 10.0F /* degrees */

enum { POINTER_STEPS_DOWN_SCREEN = 24 };

/* If there are unsaved changes, asks for confirmation first, unless `at_once` is set. */
static void quit(Session *session, int at_once)
{
    if (!at_once && show_unsaved(session->show))
        session->asks_to_quit = true;
    else
        session->over = true;
}

static void toggle_panel(Session *session, int panel)
{
    session_open(session, session->open == (OpenPanel)panel ? OPEN_NOTHING : (OpenPanel)panel);
}

static void toggle_editor(Session *session, int direction)
{
    (void)direction;
    toggle_panel(session, OPEN_EDITOR);
}

static void close_panel(Session *session, int direction)
{
    (void)direction;
    if (session->open == OPEN_NOTHING) {
        session->file_error = (Error){""};
        session->stats_shown = false;
    }
    session_open(session, OPEN_NOTHING);
}

static void change_scene(Session *session, int direction)
{
    show_step(session->show, direction);
}

static void toggle_pause(Session *session, int direction)
{
    (void)direction;
    session->paused = !session->paused;
    session->reminder_left = 0; /* the status line replaces the reminder */
    status_say(&session->status, session->paused ? "Paused" : "Playing", "%s",
               session->paused ? "Space resumes, . steps one frame" : "");
}

static void step_frame(Session *session, int direction)
{
    if (!session->paused)
        toggle_pause(session, direction);
    session->stepped += 1 / session->options->fps;
}

static void restart(Session *session, int direction)
{
    (void)direction;
    player_restart(show_player(session->show));
    status_say(&session->status, show_entry(session->show)->name, "restarted");
}

static void move_pointer(Session *session, int cols, int rows)
{
    const View *view = show_view(session->show);
    const ScreenPoint from = player_pointer(show_player(session->show));
    const float step = (float)larger(1, view->rows / POINTER_STEPS_DOWN_SCREEN);
    const float col = clamp(floorf(from.col) + 2 * step * (float)cols, 0, (float)view->cols - 1);
    const float row = clamp(floorf(from.row) + step * (float)rows, 0, (float)view->rows - 1);

    player_point(show_player(session->show), (ScreenPoint){col + 0.5F, row + 0.5F});
    session->marker_left = MARKER_SECONDS;
}

static void point_across(Session *session, int direction)
{
    move_pointer(session, direction, 0);
}

static void point_down(Session *session, int direction)
{
    move_pointer(session, 0, direction);
}

static void turn_across(Session *session, int direction)
{
    session_turn(session, TURN_STEP * (float)direction, 0);
}

static void turn_down(Session *session, int direction)
{
    session_turn(session, 0, TURN_STEP * (float)direction);
}

static void act(Session *session, int which)
{
    player_act(show_player(session->show), (Act)which);
}

static void toggle_stats(Session *session, int direction)
{
    (void)direction;
    session->stats_shown = !session->stats_shown;
    session->stats.particles = player_particle_count(show_player(session->show));
}

static void repaint(Session *session, int direction)
{
    (void)direction;
    terminal_repaint(session->terminal);
}

const Binding bindings[] = {
    {"n p", "next, previous scene", change_scene, .keys = {{'n', 1}, {'p', -1}}},
    {"m", "open the scene menu", toggle_panel, .keys = {{'m', OPEN_MENU}}},
    {"e", "edit this scene", toggle_editor, .keys = {{'e', 0}}, OUTSIDE_KIOSK},
    {"Space .", "pause, step one frame", toggle_pause, .keys = {{' ', 0}}},
    {NULL, NULL, step_frame, .keys = {{'.', 0}}},
    {"r", "restart the scene", restart, .keys = {{'r', 0}}},
    {"Arrows, hjkl", "move the pointer", point_across,
     .keys = {{KEYCODE_LEFT, -1}, {'h', -1}, {KEYCODE_RIGHT, 1}, {'l', 1}}, WITHOUT_CAMERA},
    {NULL, NULL, point_down, .keys = {{KEYCODE_UP, -1}, {KEYCODE_DOWN, 1}}, WITHOUT_CAMERA},
    {"Arrows, drag", "rotate the scene", turn_across,
     .keys = {{KEYCODE_LEFT, -1}, {KEYCODE_RIGHT, 1}}, WITH_CAMERA},
    {NULL, NULL, turn_down, .keys = {{KEYCODE_UP, -1}, {KEYCODE_DOWN, 1}}, WITH_CAMERA},
    {"h j k l", "move the pointer", point_across, .keys = {{'h', -1}, {'l', 1}}, WITH_CAMERA},
    {NULL, NULL, point_down, .keys = {{'k', -1}, {'j', 1}}},
    {NULL, NULL, act,
     .keys = {{KEYCODE_ENTER, ACT_CLICK}, {'x', ACT_SECOND}, {'>', ACT_NEXT}, {'<', ACT_PREVIOUS}}},
    {"i", "show statistics", toggle_stats, .keys = {{'i', 0}}},
    {"Ctrl-L Ctrl-Z", "redraw, suspend", repaint, .keys = {{KEYCODE_REPAINT, 0}}, OUTSIDE_KIOSK},
    {"Ctrl-L", "redraw the screen", repaint, .keys = {{KEYCODE_REPAINT, 0}}, IN_KIOSK},
    {"q", "quit", quit, .keys = {{'q', false}, {'Q', false}, {KEYCODE_INTERRUPT, true}}},
    {"+ -", "more, fewer particles", overrides_step_amount,
     .keys = {{'+', 1}, {'=', 1}, {'-', -1}, {'_', -1}}},
    {"[ ]", "slower, faster", overrides_step_speed, .keys = {{'[', -1}, {']', 1}}},
    {"w W", "wind right, left", overrides_step_wind, .keys = {{'w', 1}, {'W', -1}}},
    {"v", "reverse gravity", overrides_flip_gravity, .keys = {{'v', 0}}},
    {"g", "next glyph set", overrides_step_glyphs, .keys = {{'g', 1}, {'G', -1}}},
    {"c", "next palette", overrides_step_palette, .keys = {{'c', 1}, {'C', -1}}},
    {"t", "next trail length", overrides_step_trail, .keys = {{'t', 1}, {'T', -1}}},
    {"d", "next colour depth", overrides_step_depth, .keys = {{'d', 1}, {'D', -1}}},
    {"0", "reset these settings", overrides_reset, .keys = {{'0', 0}}},
    {NULL, NULL, toggle_panel, .keys = {{'?', OPEN_HELP}}},
    {NULL, NULL, close_panel, .keys = {{KEYCODE_ESCAPE, 0}}},
};

const size_t binding_count = COUNT_OF(bindings);

bool binding_is_offered(const Binding *binding, const Options *options, const Player *player)
{
    if (binding->scope == WITH_CAMERA || binding->scope == WITHOUT_CAMERA)
        return player_has_camera(player) == (binding->scope == WITH_CAMERA);
    if (binding->scope == (options->kiosk ? OUTSIDE_KIOSK : IN_KIOSK))
        return false;
    return !options->once || binding->act != toggle_editor;
}

void bindings_press(Session *session, uint32_t key)
{
    for (size_t i = 0; key && i < binding_count; i++)
        for (size_t k = 0; k < BINDING_MAX_KEYS; k++)
            if (bindings[i].keys[k].key == key &&
                binding_is_offered(&bindings[i], session->options, show_player(session->show)))
                bindings[i].act(session, bindings[i].keys[k].direction);
}
