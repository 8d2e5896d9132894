/* The private parts of Player, shared by the files that implement player.h. */
#pragma once

#include "cells/composite.h"
#include "draw/render.h"
#include "player/framebuffer.h"
#include "player/player.h"
#include "player/tile_cache.h"
#include "scene/ending.h"
#include "scenefile/diff.h"
#include "sim/world.h"

/* The state of one [follow] section. */
typedef struct {
    float level; /* smoothed */
    float shown; /* the level that its keys were last scaled for */
    float bands[BANDS];
    bool has_begun; /* the fields above hold earlier values to smooth from */
} FollowState;

typedef struct {
    bool has_source;
    bool is_varied; /* the player's definitions differ from the written values */
    Levels levels;
    FollowState of_amount, of_formulas, states[MAX_SECTIONS];
    SectionSet recolored; /* emitters whose tables the renderer has yet to fill */
} Following;

/* Used only by the outermost player. Times are in real seconds. */
typedef struct {
    double left;        /* how much longer the last alarm is shown */
    double until_ready; /* until another alarm can trigger actions */
    bool is_unseen;     /* no time has passed since the last alarm */
    bool shows_wash;    /* the scene has no response, so a colour wash is shown */
} Alarms;

/* The state of one [layer] section. */
typedef struct {
    Player *player;
    uint32_t starts; /* LayerState.starts of the showing that the player was started for */
} PlayedLayer;

struct Player {
    Scene *scene;
    SceneDef *def; /* a changing copy of the scene's, used by the world and the renderer */
    World *world;
    Renderer *renderer;
    View given_view;
    View view; /* `given_view`, with defaults from the scene */
    Framebuffer framebuffer;
    TileCache tile_cache;
    float brightness;
    Following following;
    Alarms alarms;
    double pace; /* the player's seconds in one real second */
    PlayedLayer *layers;
    const Player *parent; /* NULL unless it plays a layer */
    float outer_amount;   /* the product of `amount` in all enclosing scenes */
    bool on_paper;        /* the backdrop is light */
    Ending ending;        /* in the world's mode */
    Cancel cancel;        /* a layer uses its parent's */
    uint64_t seed;
    uint32_t time;        /* of day, in steps since midnight */
    double time_fraction; /* the fraction of a step not yet added to `time` */
    TimeFlow time_flow;
    bool is_idle;          /* a hidden layer, which has no particles */
    bool warm;             /* the prewarm has begun */
    uint64_t prewarm_left; /* frames of the prewarm still to run */
    double pending_steps;  /* steps not yet simulated; less than one between calls */
    double undrawn;        /* seconds since the last frame */
    double ended;          /* seconds since the world ended, in which its trails fade */
};

/* Like player_open, with a parent or NULL. A layer's view is its own part of the screen. */
Player *player_open_in(const Player *parent, Scene *scene, const View *view, Sources sources,
                       uint64_t seed, Error *error);

/* Runs that fraction of the remaining prewarm. */
void player_warm_up(Player *player, double share);

/* Like player_advance and player_draw, but without calling player_begin_work. */
void player_simulate(Player *player, double seconds);
void player_render(Player *player);

/* Opens players for the layers that are new in this version of the scene. The other layers get
 * their players from player_take_layers. Returns NULL if it fails. */
PlayedLayer *player_open_layers(const Player *player, const Scene *scene, const SceneDiff *diff,
                                Error *error);
void player_close_layers(PlayedLayer *layers, size_t count);

/* Call this once the player has the new scene. Reloads the layers that remain, and closes the
 * others. */
bool player_take_layers(Player *player, PlayedLayer *layers, size_t old_count,
                        const SceneDiff *diff, Error *error);

/* Gives each layer its view. */
bool player_fit_layers(Player *player, Error *error);

/* Starts the layers that have just begun to show, and finishes the scene if its end has come. */
void player_step_layers(Player *player);
void player_simulate_layers(Player *player, double seconds);
void player_render_layers(Player *player);
void player_act_in_layers(Player *player, Act act);

/* Passes the scene's levels to a layer, remapped by the layer's `level` key. */
void player_pass_levels(const Player *player, size_t index);

/* Restarts a finished scene if one of its layers has restarted. Otherwise that layer would stay
 * frozen. */
void player_restart_with_layers(Player *player);

/* The position of a layer's top left cell in its parent. */
ScreenPoint player_layer_corner(const Player *player, size_t index);

/* Gives the world the view's size and the pictures. */
void player_update_world(Player *player);

/* Computes how the scene ends, given the mode and whether the user has supplied a text. */
void player_find_ending(Player *player);

/* Replaces the player's tile cache, and takes ownership of the new one. */
void player_set_tile_cache(Player *player, const TileCache *tile_cache);

/* The same during play: the particles of an unchanged picture are kept. */
void player_change_pictures(Player *player, const TileCache *tile_cache);

/* Replaces the user's sources during play, as after a reload. The caller may free the old sources
 * even if this fails. */
bool player_swap_sources(Player *player, Sources sources, Error *error);

/* Advances the time of day. Runs after each step of the world, except during the prewarm. */
void player_step_time(Player *player);

/* Advances the smoothed levels, and updates the player's definitions. Runs before each step of the
 * world. */
void player_follow(Player *player, float seconds);

/* Like player_follow, but the levels apply at once, without smoothing. */
void player_follow_at_once(Player *player);

/* Computes the formulas again, when the screen or the pointer has changed but the time has not. */
void player_vary(Player *player);

/* Fills the renderer's tables again for the curves that have changed. Runs before each frame. */
void player_refresh_colors(Player *player);

/* Moves the camera to where its formulas put it `lead` seconds after the last step. */
void player_lead_camera(Player *player, float lead);

/* A reload must not mistake a scaled value for an edit. So it first restores the written values
 * with player_restore_written. It then carries the levels over to the new definitions with
 * player_keep_levels, and ends with player_follow. player_keep_levels also computes the formulas,
 * for particles that the reload itself emits. */
void player_restore_written(Player *player, const SceneDef *next);
void player_keep_levels(Player *player, const SceneDiff *diff);

/* Records an alarm, and returns whether it should trigger the scene's actions. */
bool player_record_alarm(Player *player);
void player_age_alarm(Player *player, double seconds);

/* Applies an alarm's wash, if there is one, to a grid that was made from those canvases. */
void player_draw_alarm_wash(const Player *player, const CanvasLayer *layers, Grid *grid);

/* Sets the mosaics to the player's time of day. Only for mosaics that have emitted no particles
 * yet. */
void player_show_time(Player *player);

/* The same for readouts, which get the values of the player's levels. */
void player_show_values(Player *player);

/* Updates the readouts and their particles when values change during play. */
void player_change_values(Player *player);

/* Resets the world's cancel state, so that one cancelled call does not cancel the next. */
static inline World *player_begin_work(Player *player)
{
    const Player *top = player;

    while (top->parent)
        top = top->parent;
    player->world->cancel = top->cancel;
    return player->world;
}
