/* Every key, once: both what it does and what the help says of it. */
#include "live/bindings.h"

#include "base/maths.h"
#include "cells/block_glyph.h"

#define MARKER_SECONDS 2.0
#define WIND_STEP 0.25F
#define MOST_WIND 4.0F
#define TURN_STEP 10.0F /* degrees */

enum { POINTER_STEPS_DOWN_SCREEN = 24 };

/* Unless it is `at_once`, unsaved changes make it ask first. */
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

static void toggle_editor(Session *session, int way)
{
    (void)way;
    toggle_panel(session, OPEN_EDITOR);
}

static void close_panel(Session *session, int way)
{
    (void)way;
    if (session->open == OPEN_NOTHING) {
        session->broken_save = (Error){""};
        session->stats_shown = false;
    }
    session_open(session, OPEN_NOTHING);
}

static void change_scene(Session *session, int way)
{
    show_step(session->show, way);
}

static void toggle_pause(Session *session, int way)
{
    (void)way;
    session->paused = !session->paused;
    status_say(&session->status, session->paused ? "Paused" : "Playing", "%s",
               session->paused ? "Space plays on, . steps" : "");
}

static void step_frame(Session *session, int way)
{
    if (!session->paused)
        toggle_pause(session, way);
    session->stepped += 1 / session->options->fps;
}

static void restart(Session *session, int way)
{
    (void)way;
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

static void point_across(Session *session, int way)
{
    move_pointer(session, way, 0);
}

static void point_down(Session *session, int way)
{
    move_pointer(session, 0, way);
}

static void turn_across(Session *session, int way)
{
    session_turn(session, TURN_STEP * (float)way, 0);
}

static void turn_down(Session *session, int way)
{
    session_turn(session, 0, TURN_STEP * (float)way);
}

static void act(Session *session, int which)
{
    player_act(show_player(session->show), (Act)which);
}

/* The next of these factors above or below `value`, or `value` if there is none. */
static double next_factor(double value, int way)
{
    static const double factors[] = {0.1, 0.15, 0.25, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8};
    const double rounding = 1e-3;

    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        const double factor = factors[way > 0 ? i : COUNT_OF(factors) - 1 - i];

        if ((factor - value) * way > rounding)
            return factor;
    }
    return value;
}

/* Says on the status line if it cannot. */
static bool override(Session *session, Override which, double value)
{
    Error error;

    if (show_set_override(session->show, which, value, &error))
        return true;
    status_warn(&session->status, "Cannot change that", error.message);
    return false;
}

static void change_amount(Session *session, int way)
{
    const double amount = next_factor(show_override(session->show, OVERRIDE_AMOUNT), way);

    if (override(session, OVERRIDE_AMOUNT, amount))
        status_say(&session->status, "Particles", "%.0f%%", 100 * amount);
}

/* It steps from --speed, which is a way of playing and so no part of the override. */
static void change_speed(Session *session, int way)
{
    const double given = session->options->speed;
    const double speed = next_factor(given * show_override(session->show, OVERRIDE_SPEED), way);

    if (override(session, OVERRIDE_SPEED, speed / given))
        status_say(&session->status, "Speed", "%gx", speed);
}

static void change_wind(Session *session, int way)
{
    const float before = (float)show_override(session->show, OVERRIDE_WIND);
    const double wind = clamp(before + WIND_STEP * (float)way, -MOST_WIND, MOST_WIND);

    if (!override(session, OVERRIDE_WIND, wind))
        return;
    if (wind == 0)
        status_say(&session->status, "Wind", "none");
    else
        status_say(&session->status, "Wind", "%g to the %s", fabs(wind),
                   wind > 0 ? "right" : "left");
}

static void turn_gravity(Session *session, int way)
{
    const bool upside_down = show_override(session->show, OVERRIDE_UPSIDE_DOWN) == 0;

    (void)way;
    if (override(session, OVERRIDE_UPSIDE_DOWN, upside_down))
        status_say(&session->status, "Gravity", "%s", upside_down ? "upside down" : "as usual");
}

/* Nothing tells whether a font has them, so the user is told why the screen may be full of boxes.
 */
static const char *glyphs_caveat(const View *view, const GlyphSetDef *set)
{
    const bool known = set->soft_down == QUADRANT_ROWS || !set->fills_background ||
                       (set->soft_down == SEXTANT_ROWS && view->draws_sextants);

    return known ? "" : "; not every terminal or font has these";
}

static void cycle_glyphs(Session *session, int way)
{
    const int sets = GLYPH_SET_COUNT - 1; /* all but GLYPHS_AUTO */
    const Player *player = show_player(session->show);
    const GlyphSet before = player_glyphs(player);

    /* A set that the screen lacks gives way to one that may be showing already. */
    for (int i = 1; i <= sets && player_glyphs(player) == before; i++)
        if (!override(session, OVERRIDE_GLYPHS, 1 + ((int)before - 1 + sets + i * way) % sets))
            return;

    const GlyphSetDef *set = &glyph_sets[player_glyphs(player)];

    status_say(&session->status, "Glyphs", "%s%s", set->name,
               set == &glyph_sets[before] ? "; this terminal or locale has no others"
                                          : glyphs_caveat(show_view(session->show), set));
}

/* Round the named palettes, then the user's colours if --palette gave some, then the scene's. */
static void cycle_palette(Session *session, int way)
{
    const Palette *given = &session->options->view.palette;
    const bool custom = given->count && palette_find(given) == named_palette_count;
    const size_t own = named_palette_count + custom;
    const Palette *shown = &show_view(session->show)->palette;
    const size_t before = shown->count ? palette_find(shown) : own;
    const size_t next = (before + (way > 0 ? 1 : own)) % (own + 1);
    const bool is_given = next == own ? given->count == 0 : next == named_palette_count;
    const char *other = next == own ? "the scene's own" : "yours";

    if (override(session, OVERRIDE_PALETTE,
                 is_given ? override_defs[OVERRIDE_PALETTE].none
                          : (double)smaller(next, named_palette_count)))
        status_say(&session->status, "Palette", "%s",
                   next < named_palette_count ? named_palettes[next].name : other);
}

static void cycle_trail(Session *session, int way)
{
    static const struct {
        double seconds;
        const char *name;
    } trails[] = {{-1, "the scene's own"}, {0.3, "short"}, {1, "medium"}, {4, "long"},
                  {INFINITY, "forever"},   {0, "none"}};
    const size_t count = COUNT_OF(trails);
    size_t i = count - 1;

    while (i > 0 && trails[i].seconds != show_override(session->show, OVERRIDE_TRAIL))
        i--;
    i = (i + (way > 0 ? 1 : count - 1)) % count;
    if (override(session, OVERRIDE_TRAIL, trails[i].seconds))
        status_say(&session->status, "Trail", "%s", trails[i].name);
}

static void toggle_stats(Session *session, int way)
{
    (void)way;
    session->stats_shown = !session->stats_shown;
    session->stats.particles = player_particle_count(show_player(session->show));
}

static void repaint(Session *session, int way)
{
    (void)way;
    terminal_repaint(session->terminal);
}

const Binding bindings[] = {
    {"n p", "next, previous scene", change_scene, .keys = {{'n', 1}, {'p', -1}}},
    {"m", "menu of scenes", toggle_panel, .keys = {{'m', OPEN_MENU}}},
    {"e", "edit this scene", toggle_editor, .keys = {{'e', 0}}},
    {"Space .", "pause, one frame", toggle_pause, .keys = {{' ', 0}}},
    {NULL, NULL, step_frame, .keys = {{'.', 0}}},
    {"r", "restart", restart, .keys = {{'r', 0}}},
    {"Arrows, hjkl", "move the pointer", point_across,
     .keys = {{KEYCODE_LEFT, -1}, {'h', -1}, {KEYCODE_RIGHT, 1}, {'l', 1}}, WITHOUT_CAMERA},
    {NULL, NULL, point_down, .keys = {{KEYCODE_UP, -1}, {KEYCODE_DOWN, 1}}, WITHOUT_CAMERA},
    {"Arrows, drag", "turn the scene", turn_across,
     .keys = {{KEYCODE_LEFT, -1}, {KEYCODE_RIGHT, 1}}, WITH_CAMERA},
    {NULL, NULL, turn_down, .keys = {{KEYCODE_UP, -1}, {KEYCODE_DOWN, 1}}, WITH_CAMERA},
    {"h j k l", "move the pointer", point_across, .keys = {{'h', -1}, {'l', 1}}, WITH_CAMERA},
    {NULL, NULL, point_down, .keys = {{'k', -1}, {'j', 1}}},
    {NULL, NULL, act,
     .keys = {{KEYCODE_ENTER, ACT_CLICK}, {'x', ACT_SECOND}, {'>', ACT_NEXT}, {'<', ACT_PREVIOUS}}},
    {"i", "statistics", toggle_stats, .keys = {{'i', 0}}},
    {"Ctrl-L Ctrl-Z", "repaint, suspend", repaint, .keys = {{KEYCODE_REPAINT, 0}}},
    {"+ -", "more, fewer particles", change_amount,
     .keys = {{'+', 1}, {'=', 1}, {'-', -1}, {'_', -1}}},
    {"[ ]", "slower, faster", change_speed, .keys = {{'[', -1}, {']', 1}}},
    {"w W", "wind right, left", change_wind, .keys = {{'w', 1}, {'W', -1}}},
    {"v", "turn gravity over", turn_gravity, .keys = {{'v', 0}}},
    {"g", "glyphs", cycle_glyphs, .keys = {{'g', 1}, {'G', -1}}},
    {"c", "palette", cycle_palette, .keys = {{'c', 1}, {'C', -1}}},
    {"t", "trail length", cycle_trail, .keys = {{'t', 1}, {'T', -1}}},
    {"q", "quit", quit, .keys = {{'q', false}, {'Q', false}, {KEYCODE_INTERRUPT, true}}},
    {NULL, NULL, toggle_panel, .keys = {{'?', OPEN_HELP}}},
    {NULL, NULL, close_panel, .keys = {{KEYCODE_ESCAPE, 0}}},
};

const size_t binding_count = COUNT_OF(bindings);

bool binding_is_offered(const Binding *binding, const Options *options, const Player *player)
{
    if (binding->scope != IN_EVERY_SCENE)
        return player_has_camera(player) == (binding->scope == WITH_CAMERA);
    return !options->once || binding->act != toggle_editor;
}

void bindings_press(Session *session, uint32_t key)
{
    for (size_t i = 0; key && i < binding_count; i++)
        for (size_t k = 0; k < BINDING_MAX_KEYS; k++)
            if (bindings[i].keys[k].key == key &&
                binding_is_offered(&bindings[i], session->options, show_player(session->show)))
                bindings[i].act(session, bindings[i].keys[k].way);
}
