/* Produces the frames of a show: its clock, the fades between scenes, and the overlays. */
#include "show/show_state.h"

#include "base/maths.h"
#include "cells/ansi.h"
#include "os/clock.h"
#include "playlist/source_scenes.h"
#include "scenefile/pictures.h"

#define FADE_SECONDS 1.2
#define LONGEST_FADE 0.2 /* as a fraction of the time that each scene plays */

#define PICTURE_SECONDS 10.0 /* for each picture, when several take turns as an overlay */

#define LONGEST_FINISH 60.0 /* the most seconds to skip while looking for a scene's end */
#define SKIP_STEP 0.1
#define SKIP_FRAME (1.0 / 30)

static bool turn_is_over(const Show *show)
{
    if (player_can_finish(show->player))
        return player_is_finished(show->player);
    return show->age >= show->settings.once_seconds;
}

bool show_is_over(const Show *show)
{
    return show_has_failed(show, NULL) || (show->outcome && show->time >= show->over_at) ||
           (show->settings.once && show->turns_left == 0 && turn_is_over(show));
}

static double fade_seconds(const Show *show)
{
    return fmin(FADE_SECONDS, LONGEST_FADE * show->playlist->cycle);
}

static float brightness(const Show *show)
{
    const double cycle = show->playlist->cycle;
    const double fade = fade_seconds(show);
    const double risen = (show->age - show->dark_until) / fade;
    const double left = (cycle - show->age) / fade;

    return smooth((float)fmin(fmin(risen, left), 1));
}

static void pass_time(Show *show, double seconds)
{
    const double cycle = show->playlist->cycle;

    show->time += seconds;
    show->age += seconds;
    if (show->settings.once && show->turns_left > 0 && turn_is_over(show)) {
        show->turns_left--;
        show_step(show, 1);
    }
    if (show->held || show->outcome)
        show->age = fmin(show->age, cycle * (1 - LONGEST_FADE));
    if (show->age >= cycle) {
        show_step(show, 1);
        show->dark_until = 0;
    }
    player_set_brightness(show->player, brightness(show));
}

void show_lose_time(Show *show, double seconds)
{
    show->time += seconds;
    show->age += seconds;
}

static bool has_clock(const SceneDef *def)
{
    for (size_t i = 0; i < def->layer_count; i++)
        if (has_clock(def->layers[i].scene))
            return true;
    return pictures_tell_time(def);
}

void show_set_player_time(const Show *show, Player *player, double elapsed)
{
    if (!show->settings.is_live)
        player_set_time(player, show->began_at + elapsed * show->settings.speed, TIME_RUNS);
    else if (has_clock(scene_def(player_scene(player))))
        player_set_time(player, clock_time_of_day(), TIME_WAITS);
}

/* Returns the largest factor by which `speed` keys accelerate the scene or any of its layers. With
 * wind the speed of particles is unknown, so the result is INFINITY. */
static double speed_factor(const SceneDef *def)
{
    double most = 1;

    for (size_t i = 0; i < def->layer_count; i++)
        most = fmax(most, speed_factor(def->layers[i].scene));
    return def->wind != 0 ? (double)INFINITY : most * def->speed;
}

double show_needed_fps(const Show *show)
{
    const SceneDef *def = scene_def(player_scene(show->player));

    return show_follows(show) ? (double)INFINITY
                              : def->fps * fmax(show_clock_speed(show) * speed_factor(def), 1);
}

double show_standstill(const Show *show)
{
    const double until_fade = show->playlist->cycle - fade_seconds(show) - show->age;

    if (show_follows(show) || show->settings.once || show->intro.player || brightness(show) < 1 ||
        !overlay_stack_is_still(show->overlays) || show_awaits_input(show))
        return 0;

    const double seconds =
        fmin(player_standstill(show->player) / show_clock_speed(show), until_fade);

    /* Detecting a save takes two checks of the file. Do not sleep between the two. */
    return seconds > 0 && scene_watch_is_settled(&show->watch) ? seconds : 0;
}

/* A frame of zero seconds redraws a paused scene. The time of day is not updated then, because the
 * particles of a new digit would freeze before they had formed it. */
void show_advance(Show *show, double seconds)
{
    pass_time(show, seconds);
    if (show->settings.is_live && seconds > 0)
        show_set_player_time(show, show->player, show->time);
    if (!show->settings.is_live || seconds > 0)
        show_take_feed(show, seconds);
    player_advance(show->player, seconds * show_clock_speed(show));
    intro_advance(&show->intro, seconds);
}

void show_draw(Show *show)
{
    player_draw(show->player);
    intro_draw(&show->intro);
}

static OverlayFrame overlay_frame(const Show *show)
{
    return (OverlayFrame){.time = show->time, .alpha = 1, .logo_alpha = 1};
}

/* When a scene shows the logo itself, the logo fades with the scene, so the logo overlay fades in
 * to replace it. This is not done on a cloth: the logo has no fixed position there, and both copies
 * would be visible. */
Grid *show_cells(Show *show)
{
    const UserSources *user = show->user_sources;
    const size_t turn = (size_t)(show->time / PICTURE_SECONDS);
    const bool shows_logo = user->logo && source_is_main_picture(show_scene(show));
    const float after_intro = (float)((show->age - show->dark_until) / FADE_SECONDS);
    const bool opening = show->dark_until > 0;
    OverlayFrame frame = overlay_frame(show);

    frame.alpha = opening ? smooth(after_intro) : 1;
    frame.logo_alpha = shows_logo ? 1 - brightness(show) : 1;
    if (shows_logo && frame.logo_alpha > 0 && overlay_picture_box(show->player).rows == 0)
        frame.logo_alpha = 0;
    frame.scene_has_logo = shows_logo;
    frame.intro = show->intro.player;
    if (frame.logo_alpha > 0 && !(shows_logo && opening && after_intro < 1))
        frame.logo = user->logo;
    if (user->given_count > 0 && !source_is_shown(show_scene(show)))
        frame.picture = user->given[turn % user->given_count];

    Grid *cells = overlay_stack_cells(show->overlays, show->player, &frame);

    show_update_notice(show);
    return cells;
}

/* A text or picture that the scene has formed keeps its position, on the terminal's own
 * background. */
void show_lines_without_scene(Show *show, const Source *left_out, Buffer *lines)
{
    const UserSources *user = show->user_sources;
    const Source *first = user_sources_first(user);
    const Source *formed =
        first != left_out && source_is_main_picture(show_scene(show)) ? first : NULL;
    OverlayFrame frame = overlay_frame(show);
    Scene *scene = overlay_plain_scene();
    View view = show->view;
    Error ignored; /* out of memory is reported through lines->failed */

    view_set_background(&view, (Background){.kind = BACKGROUND_TERMINAL});
    if (user->logo != left_out && user->logo != formed)
        frame.logo = user->logo;
    if (first != left_out && first != formed && first != user->logo)
        frame.picture = first;

    Player *player = scene ? player_open(scene, &view, 0, &ignored) : NULL;

    if (player && player_set_sources(player, &formed, formed != NULL, &ignored)) {
        player_draw(player);
        ansi_lines(overlay_stack_cells(show->overlays, player, &frame), lines);
    } else {
        lines->failed = true;
    }
    player_close(player);
}

void show_skip_to_finish(Show *show)
{
    if (!show->settings.once || !player_can_finish(show->player))
        return;
    for (int i = 0; i * SKIP_STEP < LONGEST_FINISH && !player_is_finished(show->player); i++)
        player_skip(show->player, SKIP_STEP);
}

/* The show's time has to advance here, because a progress display depends on it. */
static bool before_skipped_frame(void *context, double played)
{
    Show *show = context;
    const double seconds = played / show_clock_speed(show);

    if (seconds > 0)
        show_take_feed(show, seconds);
    show->time += seconds;
    if (show->interrupt)
        show->interrupt(show->interrupt_context);
    return !show_has_failed(show, NULL);
}

void show_skip(Show *show, double seconds)
{
    const double cycle = show->playlist->cycle;
    const size_t turns = (size_t)(seconds / cycle) % show->playlist->scenes.count;

    for (size_t i = 0; i < turns; i++)
        show_step(show, 1);
    if (!show->settings.seed_given) /* a still frame shows the current time */
        show->began_at -= seconds * show_clock_speed(show);
    show->time = seconds - fmod(seconds, cycle);
    show_set_player_time(show, show->player, show->time);

    const double interval = 1 / show->settings.fps;
    const double speed = show_clock_speed(show);
    const SkipFrames frames = {show_follows(show) ? interval * speed : SKIP_FRAME,
                               before_skipped_frame, show};

    /* The feed is read at the frame rate, including the time of the scenes that were skipped. */
    show_take_feed(show, 0);
    for (size_t left = (size_t)(show->time / interval); left > 0 && show_follows(show); left--)
        show_pass_feed(show, interval);
    player_skip_frames(show->player, fmod(seconds, cycle) * speed, &frames);
    show->began_at += seconds * show->settings.speed;
    show->time = 0; /* keeps drifting overlays in the middle */
}
