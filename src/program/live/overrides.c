/* The keys that override a setting in every scene: applies, lists and resets those overrides. */
#include "live/overrides.h"

#include "base/maths.h"
#include "cells/block_glyph.h"
#include "live/kiosk.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define WIND_STEP 0.25F
#define MOST_WIND 4.0F

static const struct {
    double seconds;
    const char *name;
} trails[] = {{-1, "the scene's own"}, {0.3, "short"}, {1, "medium"}, {4, "long"},
              {INFINITY, "forever"},   {0, "none"}};

/* These names are the values of --colors. */
static const char *const depth_names[] = {[DEPTH_MONO] = "mono",
                                          [DEPTH_8] = "8",
                                          [DEPTH_16] = "16",
                                          [DEPTH_256] = "256",
                                          [DEPTH_TRUE] = "true"};

/* Returns the next preset factor above or below `value`, or `value` if there is none. */
static double next_factor(const Session *session, double value, int direction)
{
    static const double factors[] = {0.1, 0.15, 0.25, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8};
    const double rounding = 1e-3;

    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        const double factor = factors[direction > 0 ? i : COUNT_OF(factors) - 1 - i];

        if ((factor - value) * direction > rounding)
            return session->options->kiosk && direction > 0 && factor > KIOSK_MOST_FACTOR ? value
                                                                                          : factor;
    }
    return value;
}

/* Sets an override, and shows any error on the status line. */
static bool override(Session *session, Override which, double value)
{
    Error error;

    session->reminder_left = 0; /* the status line replaces the reminder */
    if (show_set_override(session->show, which, value, &error))
        return true;
    status_warn(&session->status, "Cannot change that", error.message);
    return false;
}

void overrides_step_amount(Session *session, int direction)
{
    const double amount =
        next_factor(session, show_override(session->show, OVERRIDE_AMOUNT), direction);

    if (override(session, OVERRIDE_AMOUNT, amount))
        status_say(&session->status, "Particles", "%.0f%%", 100 * amount);
}

/* The steps start from --speed. That option is not part of the override, so it is divided out. */
void overrides_step_speed(Session *session, int direction)
{
    const double given = session->options->speed;
    const double speed =
        next_factor(session, given * show_override(session->show, OVERRIDE_SPEED), direction);

    if (override(session, OVERRIDE_SPEED, speed / given))
        status_say(&session->status, "Speed", "%gx", speed);
}

void overrides_step_wind(Session *session, int direction)
{
    const float before = (float)show_override(session->show, OVERRIDE_WIND);
    const double wind = clamp(before + WIND_STEP * (float)direction, -MOST_WIND, MOST_WIND);

    if (!override(session, OVERRIDE_WIND, wind))
        return;
    if (wind == 0)
        status_say(&session->status, "Wind", "none");
    else
        status_say(&session->status, "Wind", "%g to the %s", fabs(wind),
                   wind > 0 ? "right" : "left");
}

void overrides_flip_gravity(Session *session, int direction)
{
    const bool upside_down = show_override(session->show, OVERRIDE_UPSIDE_DOWN) == 0;

    (void)direction;
    if (override(session, OVERRIDE_UPSIDE_DOWN, upside_down))
        status_say(&session->status, "Gravity", "%s", upside_down ? "upside down" : "as usual");
}

/* A font's glyphs cannot be detected, so this explains why the screen may fill with empty boxes. */
static const char *glyphs_caveat(const View *view, const GlyphSetDef *set)
{
    const bool known = set->soft_down == QUADRANT_ROWS || !set->fills_background ||
                       (set->soft_down == SEXTANT_ROWS && view->draws_sextants);

    return known ? "" : "; not every terminal or font supports these";
}

/* Cycles through the glyph sets and `auto`. Skips sets that the terminal lacks and sets that would
 * look the same as the current one, but never skips the set given by --glyphs. */
void overrides_step_glyphs(Session *session, int direction)
{
    const View *view = show_view(session->show);
    const Player *player = show_player(session->show);
    const GlyphSet given = session->options->view.glyphs;
    const GlyphSet before = player_glyphs(player);
    View next = *view;
    GlyphSet shown;

    do {
        next.glyphs =
            (GlyphSet)(((int)next.glyphs + GLYPH_SET_COUNT + direction) % GLYPH_SET_COUNT);
        shown = view_glyphs(&next, scene_def(player_scene(player)));
    } while (next.glyphs != GLYPHS_AUTO && next.glyphs != given &&
             (shown != next.glyphs || shown == before));
    if (!override(session, OVERRIDE_GLYPHS,
                  next.glyphs == given ? override_defs[OVERRIDE_GLYPHS].none : next.glyphs))
        return;
    if (view->repertoire == REPERTOIRE_ASCII)
        status_say(&session->status, "Glyphs",
                   "ascii; this terminal or locale supports no other glyphs");
    else if (next.glyphs == GLYPHS_AUTO)
        status_say(&session->status, "Glyphs", "auto, which here is %s", glyph_sets[shown].name);
    else
        status_say(&session->status, "Glyphs", "%s%s", glyph_sets[shown].name,
                   glyphs_caveat(view, &glyph_sets[shown]));
}

static const char *palette_name(const Palette *palette)
{
    const size_t named = palette_find(palette);

    if (palette->count == 0)
        return "the scene's own";
    return named < named_palette_count ? named_palettes[named].name : "yours";
}

/* Cycles through the named palettes, any custom colours from --palette, and the scene's colours. */
void overrides_step_palette(Session *session, int direction)
{
    const Palette *given = &session->options->view.palette;
    const bool custom = given->count && palette_find(given) == named_palette_count;
    const size_t own = named_palette_count + custom;
    const Palette *shown = &show_view(session->show)->palette;
    const size_t before = shown->count ? palette_find(shown) : own;
    const size_t next = (before + (direction > 0 ? 1 : own)) % (own + 1);
    const bool is_given = next == (given->count ? palette_find(given) : own);

    if (override(session, OVERRIDE_PALETTE,
                 is_given ? override_defs[OVERRIDE_PALETTE].none
                          : (double)smaller(next, named_palette_count)))
        status_say(&session->status, "Palette", "%s", palette_name(shown));
}

static size_t trail_index(const Show *show)
{
    size_t i = COUNT_OF(trails) - 1;

    while (i > 0 && trails[i].seconds != show_override(show, OVERRIDE_TRAIL))
        i--;
    return i;
}

void overrides_step_trail(Session *session, int direction)
{
    const size_t count = COUNT_OF(trails);
    const size_t next = (trail_index(session->show) + (direction > 0 ? 1 : count - 1)) % count;

    if (override(session, OVERRIDE_TRAIL, trails[next].seconds))
        status_say(&session->status, "Trail", "%s", trails[next].name);
}

void overrides_step_depth(Session *session, int direction)
{
    const ColorDepth before = show_view(session->show)->depth;

    session->reminder_left = 0;
    terminal_step_depth(session->terminal, direction);

    const ColorDepth depth = terminal_info(session->terminal).depth;
    const bool is_a_guess = depth == DEPTH_TRUE && terminal_depth_is_stepped(session->terminal);

    status_say(&session->status, "Colours", "%s%s", depth_names[depth],
               depth == before ? "; this terminal supports no other depth"
               : is_a_guess    ? "; not every terminal supports this"
                               : "");
    session_follow_terminal(session);
}

PRINTF_LIKE(2) static void add(char list[OVERRIDES_LIST_BYTES], const char *format, ...)
{
    char item[OVERRIDES_LIST_BYTES];
    const size_t length = strlen(list);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    snprintf(list + length, OVERRIDES_LIST_BYTES - length, "%s%.40s", length ? ", " : "", item);
}

void overrides_list(const Session *session, char list[OVERRIDES_LIST_BYTES])
{
    const Show *show = session->show;
    const View *view = show_view(show);
    const double wind = show_override(show, OVERRIDE_WIND);

    *list = '\0';
    if (session->paused)
        add(list, "pause");
    if (show_is_overridden(show, OVERRIDE_UPSIDE_DOWN))
        add(list, "gravity upside down");
    if (show_is_overridden(show, OVERRIDE_AMOUNT))
        add(list, "particles %.0f%%", 100 * show_override(show, OVERRIDE_AMOUNT));
    if (show_is_overridden(show, OVERRIDE_SPEED))
        add(list, "speed %gx", session->options->speed * show_override(show, OVERRIDE_SPEED));
    if (show_is_overridden(show, OVERRIDE_WIND))
        add(list, "wind %g %s", fabs(wind), wind > 0 ? "right" : "left");
    if (show_is_overridden(show, OVERRIDE_GLYPHS))
        add(list, "glyphs %s", glyph_sets[view->glyphs].name);
    if (show_is_overridden(show, OVERRIDE_PALETTE))
        add(list, "palette %s", palette_name(&view->palette));
    if (show_is_overridden(show, OVERRIDE_TRAIL))
        add(list, "trail %s", trails[trail_index(show)].name);
    if (session->depth_overridden)
        add(list, "colours %s", depth_names[view->depth]);
}

void overrides_reset(Session *session, int direction)
{
    char changes[OVERRIDES_LIST_BYTES];

    (void)direction;
    overrides_list(session, changes);
    if (player_turn_back(show_player(session->show))) {
        player_clear_turned_trails(show_player(session->show));
        add(changes, "view turned");
    }
    if (draft_is_unsaved(show_draft(session->show)) && !session->options->once)
        status_say(&session->status, *changes ? "Undone" : "Not undone",
                   "%s%sto undo your edits, press e, then u", changes, *changes ? "; " : "");
    else
        status_say(&session->status, *changes ? "Undone" : "Nothing to undo", "%s", changes);
    session->paused = false;
    for (Override which = 0; which < OVERRIDE_COUNT; which++)
        if (show_is_overridden(session->show, which))
            override(session, which, override_defs[which].none);
    if (session->depth_overridden) {
        terminal_restore_depth(session->terminal);
        session_follow_terminal(session);
    }
}
