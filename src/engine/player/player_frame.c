/* Advances a player in fixed simulation steps, and draws its particles on the canvases. */
#include "player/player_state.h"

#include "draw/stillness.h"
#include "scenefile/pictures.h"
#include "sim/standstill.h"

/* A tolerance for rounding errors, as a fraction of a step. */
static const double step_slack = 1e-4;

/* A skip draws at most this many of its final seconds, so that the next frame has its trails. */
static const double longest_drawn_skip = 3;
static const SkipFrames plain_frames = {.frame_seconds = 1.0 / 30};

/* An ended scene waits for its trails to fade, unless they take more seconds than this. */
static const float longest_awaited_trail = 5;

static float longest_trail(const Player *player)
{
    float longest = player->def->trail;

    for (size_t i = 0; i < player->def->layer_count; i++)
        longest = at_least(longest, longest_trail(player->layers[i].player));
    return longest;
}

/* A scene with layers is finished by player_step_layers. */
static bool has_ended(const Player *player)
{
    return player->def->layer_count > 0 ? player->world->finished : world_has_ended(player->world);
}

/* If it is cancelled, the rest of the time is dropped. */
static void simulate(Player *player, double seconds, bool with_layers)
{
    World *world = player->world;
    const SceneDef *def = player->def;
    double left = seconds * TICKS_PER_SECOND; /* steps, at a speed of 1 */
    double behind = seconds;                  /* seconds that the layers still have to run */

    player->undrawn += seconds;
    player_age_alarm(player, seconds);
    while (player->pending_steps + left * def->speed > 1 - step_slack &&
           cancel_allows(&world->cancel, 1000)) {
        left -= (1 - player->pending_steps) / def->speed;
        player->pending_steps = 0;
        if (with_layers)
            player_simulate_layers(player, behind - fmax(left, 0) / TICKS_PER_SECOND);
        behind = fmax(left, 0) / TICKS_PER_SECOND;
        player->ended = has_ended(player) ? player->ended + STEP_SECONDS / def->speed : 0;
        player_follow(player, STEP_SECONDS / def->speed);
        world_step(world);
        player_step_time(player);
        player_step_layers(player);
    }
    if (with_layers)
        player_simulate_layers(player, behind);
    player->pending_steps = world->cancel.requested ? 0 : player->pending_steps + left * def->speed;
}

static void draw_groups(Player *player, FrameParams *params)
{
    World *world = player->world;

    for (size_t i = 0; i < world->def->emitter_count; i++)
        params->sprites[i] = tile_cache_sprite(&player->tile_cache, world->def, i, world->picture);
    for (size_t i = 0; i < world->def->link_count; i++)
        params->decals[i] =
            tile_cache_decals(&player->tile_cache, &world->def->links[i], world->picture);
    for (size_t i = 0; i < player->framebuffer.group_count; i++) {
        DrawGroup *group = &player->framebuffer.groups[i];

        params->from = group->from;
        params->to = group->to;
        renderer_draw(player->renderer, world, params, &group->canvas, &world->cancel);
    }
}

static void draw_if_changed(Player *player, FrameParams *params)
{
    Framebuffer *framebuffer = &player->framebuffer;
    const Fingerprint looks = world_fingerprint(player->world, params);

    framebuffer->was_kept = looks != 0 && looks == framebuffer->drawn;
    for (size_t i = 0; framebuffer->was_kept && i < framebuffer->group_count; i++)
        framebuffer->was_kept = !canvas_is_fading(&framebuffer->groups[i].canvas, params->trail);
    if (framebuffer->was_kept)
        return;
    draw_groups(player, params);
    framebuffer->drawn = player->world->cancel.requested ? 0 : looks;
    framebuffer->drawn_at = player->world->steps;
}

static void draw(Player *player)
{
    FrameParams params = {
        .seconds = (float)player->undrawn,
        .lead = player->pending_steps > step_slack && !player->world->finished
                    ? (float)player->pending_steps * STEP_SECONDS
                    : 0,
        .trail = player->def->trail,
        .on_paper = player->on_paper,
    };
    const CameraDef camera = player->def->camera;

    player_lead_camera(player, params.lead);
    player_refresh_colors(player);
    draw_if_changed(player, &params);
    player->def->camera = camera; /* the steps must not depend on when frames are drawn */
    player_render_layers(player);
    player->undrawn = 0;
}

/* The number of frames in a skip. The first frame is shorter, and covers the remainder. */
static uint64_t frames_in(double seconds, const SkipFrames *frames)
{
    return (uint64_t)(seconds / frames->frame_seconds) + 1;
}

/* Runs frames of a skip, counting `left` down to `until`. Returns false if it was interrupted. */
static bool skip(Player *player, double seconds, const SkipFrames *frames, uint64_t left,
                 uint64_t until)
{
    const double frame = frames->frame_seconds;
    const uint64_t whole = frames_in(seconds, frames) - 1;
    const uint64_t drawn = (uint64_t)(fmin(longest_trail(player), longest_drawn_skip) / frame);

    for (; left > until; left--) {
        const double length = left > whole ? seconds - (double)whole * frame : frame;

        if (left <= whole && left <= drawn)
            draw(player);
        if (frames->before_frame && !frames->before_frame(frames->context, length))
            return false;
        simulate(player, length, true);
        if (player->world->cancel.requested)
            return false;
    }
    return true;
}

void player_warm_up(Player *player, double share)
{
    if (!player->parent)
        player->on_paper = player->framebuffer.quantizer->on_paper;
    if (player->warm && player->prewarm_left == 0)
        return;

    const TimeFlow flow = player->time_flow;
    const Alarms alarms = player->alarms;
    const double seconds = round((double)player->def->prewarm * TICKS_PER_SECOND) /
                           TICKS_PER_SECOND / player->def->speed;
    const uint64_t left = player->warm ? player->prewarm_left : frames_in(seconds, &plain_frames);
    const uint64_t until = (uint64_t)((double)left * (1 - share));

    player->warm = true;
    player->time_flow = TIME_WAITS;
    player->prewarm_left = skip(player, seconds, &plain_frames, left, until) ? until : 0;
    player->time_flow = flow;
    player->alarms = alarms;
}

void player_simulate(Player *player, double seconds)
{
    player_warm_up(player, 1);
    simulate(player, seconds, true);
}

void player_advance(Player *player, double seconds)
{
    player_begin_work(player);
    player_simulate(player, seconds);
}

void player_advance_alone(Player *player, double seconds)
{
    player_begin_work(player);
    player_warm_up(player, 1);
    simulate(player, seconds, false);
}

void player_skip(Player *player, double seconds)
{
    player_skip_frames(player, seconds, &plain_frames);
}

void player_skip_frames(Player *player, double seconds, const SkipFrames *frames)
{
    player_begin_work(player);
    player_warm_up(player, 1);
    skip(player, seconds, frames, frames_in(seconds, frames), 0);
}

bool player_is_finished(const Player *player)
{
    const float trail = player->def->trail;

    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player_shown_layer(player, i) && !player_is_finished(player->layers[i].player))
            return false;
    return has_ended(player) && (player->ended >= trail || trail > longest_awaited_trail);
}

/* In a slow scene, two frames can be equal just because no step ran between them, so some steps
 * must have passed too. */
static bool has_stood_still(const Player *player)
{
    const World *world = player->world;

    return player->framebuffer.was_kept &&
           (world->finished || world->steps >= player->framebuffer.drawn_at + STEPS_TO_STANDSTILL);
}

double player_standstill(const Player *player)
{
    if (!has_stood_still(player) || player->alarms.left > 0 || pictures_tell_time(player->def))
        return 0;

    double seconds = world_standstill(player->world);

    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player_shown_layer(player, i))
            seconds = fmin(seconds, player_standstill(player->layers[i].player));
    return seconds / player->def->speed;
}

void player_render(Player *player)
{
    player_warm_up(player, 1);
    draw(player);
}

void player_draw(Player *player)
{
    player_begin_work(player);
    player_render(player);
}
