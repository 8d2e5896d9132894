/* What is behind the opaque type of player.h, for the files that implement that. */
#pragma once

#include "cells/composite.h"
#include "draw/render.h"
#include "player/framebuffer.h"
#include "player/player.h"
#include "player/tile_cache.h"
#include "scene/ending.h"
#include "scenefile/diff.h"
#include "sim/world.h"

/* Of one [follow] section. */
typedef struct {
    float level; /* smoothed */
    float shown; /* the level that its keys were last scaled for */
    float bands[BANDS];
    bool has_begun; /* those hold something to go on from */
} FollowState;

typedef struct {
    bool has_source;
    bool is_varied; /* the player's definitions are not as they are written */
    Levels levels;
    FollowState of_amount, of_formulas, states[MAX_SECTIONS];
    SectionSet recolored; /* emitters whose tables the renderer has yet to fill */
} Following;

/* Only a player with no parent has these. Times are the viewer's seconds. */
typedef struct {
    double left;        /* of the time that the last one shows for */
    double until_ready; /* for the scene's actions to hear of another */
    bool is_unseen;     /* no time has passed since the last */
    bool flushes;       /* the scene does not show it by itself */
} Alarms;

/* Of one [layer] section. */
typedef struct {
    Player *player;
    uint32_t starts; /* the LayerState's count for the showing that this player was started for */
} PlayedLayer;

struct Player {
    Scene *scene;
    SceneDef *def; /* a copy of the scene's, which the next two read and a change overwrites */
    World *world;
    Renderer *renderer;
    View given_view;
    View view; /* that, with what it leaves to the scene */
    Framebuffer framebuffer;
    TileCache tile_cache;
    float brightness;
    Following following;
    Alarms alarms;
    double pace; /* its seconds in one of the viewer's */
    PlayedLayer *layers;
    const Player *parent; /* NULL unless it plays a layer */
    float outer_amount;   /* the `amount` of all the scenes that it is a layer in */
    bool on_paper;        /* the backdrop is light */
    Ending ending;        /* in the world's mode */
    Cancel cancel;        /* a layer uses its parent's */
    uint64_t seed;
    uint32_t time;    /* of day, in steps since midnight */
    double time_owed; /* less than one of those */
    TimeFlow time_flow;
    bool is_idle;          /* it is a layer that waits to be started, and so has no particles */
    bool warm;             /* the prewarm has begun */
    uint64_t prewarm_left; /* of it, that are yet to be run */
    double owed;           /* steps' worth of time not yet simulated; less than one between calls */
    double undrawn;        /* seconds since the last frame */
    double ended;          /* seconds since the world ended, in which its trails fade */
};

/* As player_open, with a parent or NULL. A layer's view is the part of the screen that it has. */
Player *player_open_in(const Player *parent, Scene *scene, const View *view, Sources sources,
                       uint64_t seed, Error *error);

/* Runs that share of what is left of the prewarm. */
void player_warm_up(Player *player, double share);

/* The rest of a frame, for a player whose work has begun. */
void player_simulate(Player *player, double seconds);
void player_render(Player *player);

/* Opens players for the layers that are new in this version of the scene. The other layers get
 * theirs from player_take_layers. NULL if it fails. */
PlayedLayer *player_open_layers(const Player *player, const Scene *scene, const SceneDiff *diff,
                                Error *error);
void player_close_layers(PlayedLayer *layers, size_t count);

/* Once the player has the new scene: reloads the layers that stay, and closes the rest. */
bool player_take_layers(Player *player, PlayedLayer *layers, size_t old_count,
                        const SceneDiff *diff, Error *error);

/* Gives each layer its view. */
bool player_fit_layers(Player *player, Error *error);

/* Starts the layers that have just begun to show, and finishes the scene if its end has come. */
void player_step_layers(Player *player);
void player_simulate_layers(Player *player, double seconds);
void player_render_layers(Player *player);
void player_act_in_layers(Player *player, Act act);

/* Gives a layer the scene's levels, as its `level` has them. */
void player_hand_down_levels(const Player *player, size_t index);

/* A finished scene stands still, so it starts again when one of its layers has had to. */
void player_restart_with_layers(Player *player);

/* The cell of its parent's that a layer's top left one lies on. */
ScreenPoint player_layer_corner(const Player *player, size_t index);

/* Gives the world the view's size and the pictures. */
void player_update_world(Player *player);

/* Works out how its scene ends, in its mode and with the texts that it has. */
void player_find_ending(Player *player);

/* Takes the cache in place of its own. */
void player_set_tile_cache(Player *player, const TileCache *tile_cache);

/* Likewise while it plays on: the particles of a picture that has not changed stay. */
void player_change_pictures(Player *player, const TileCache *tile_cache);

/* Goes on with these in place of those that it was offered, as after a reload. Even if it fails,
 * the old ones may be freed. */
bool player_swap_sources(Player *player, Sources sources, Error *error);

/* Follows each step of the world, but for those of the prewarm. */
void player_step_time(Player *player);

/* Moves the smoothed levels on, and varies the player's definitions. It goes before each
 * step of the world. */
void player_follow(Player *player, float seconds);

/* Likewise, but the levels hold at once. */
void player_follow_afresh(Player *player);

/* Works out the formulas again, when the screen or the pointer has changed but not the time. */
void player_vary(Player *player);

/* Goes before each frame. */
void player_refresh_colors(Player *player);

/* Moves the camera to where its formulas have it so many seconds after the last step. */
void player_lead_camera(Player *player, float lead);

/* A level must not look like an edit. So a reload first leaves the definitions as they are written,
 * then carries the levels over to the new ones, and ends with player_follow. The second also works
 * out the formulas, for the births that the change itself brings. */
void player_unscale(Player *player, const SceneDef *next);
void player_keep_levels(Player *player, const SceneDiff *diff);

/* Takes note of an alarm, and returns whether the scene's actions are to hear of it. */
bool player_admit_alarm(Player *player);
void player_age_alarm(Player *player, double seconds);

/* Flushes a frame that was set from those layers, if an alarm calls for it. */
void player_flush(const Player *player, const CanvasLayer *layers, Grid *grid);

/* Sets mosaics that no particle has been born from yet to the player's time. */
void player_show_time(Player *player);

/* Likewise, gives readouts the values of its levels. */
void player_show_values(Player *player);

/* For values that have changed as it plays. */
void player_change_values(Player *player);

/* A call on the player is not cancelled because the last one was. */
static inline World *player_begin_work(Player *player)
{
    const Player *top = player;

    while (top->parent)
        top = top->parent;
    player->world->cancel = top->cancel;
    return player->world;
}
