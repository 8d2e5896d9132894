/* What is behind the opaque type of player.h, for the files that implement that. */
#pragma once

#include "api/framebuffer.h"
#include "api/player.h"
#include "api/tile_cache.h"
#include "draw/render.h"
#include "sim/world.h"

/* Of one [follow] section. */
typedef struct {
    float level; /* smoothed */
    float shown; /* the level that its keys were last scaled for */
    float bands[BANDS];
} FollowState;

typedef struct {
    bool has_source;
    bool has_begun; /* the states hold levels to go on from */
    bool is_scaled; /* the player's definitions are not as they are written */
    Levels levels;
    float amount; /* multiplies that of the controls */
    FollowState states[MAX_SECTIONS];
    SectionSet recolored; /* emitters whose tables the renderer has yet to fill */
} Following;

struct Player {
    Scene *scene;
    SceneDef *def; /* a copy of the scene's, which the next two read and a change overwrites */
    World *world;
    Renderer *renderer;
    View view;
    Framebuffer framebuffer;
    TileCache tile_cache;
    Controls controls;
    Following following;
    Cancel cancel;
    uint64_t seed;
    uint32_t time; /* of day, in steps since midnight */
    TimeFlow time_flow;
    bool warm;      /* the prewarm has been run */
    double owed;    /* steps' worth of time not yet simulated; less than one between calls */
    double undrawn; /* seconds since the last frame */
    double ended;   /* seconds since the world ended, in which its trails fade */
};

/* Gives the world the view's size, the pictures and the controls. */
void player_update_world(Player *player);

/* Takes the cache in place of its own. */
void player_set_tile_cache(Player *player, const TileCache *tile_cache);

/* Follows each step of the world, but for those of the prewarm. */
void player_step_time(Player *player);

/* Goes before each step of the world. */
void player_follow(Player *player);

/* Goes before each frame. */
void player_refresh_colors(Player *player);

/* Leaves the definitions as they are written, until the next player_follow. */
void player_stop_scaling(Player *player);

/* Go round a reload, to which a level must not look like an edit. The levels go on as they were,
 * unless [follow] sections come or go. */
void player_suspend_scaling(Player *player, const SceneDef *next);
void player_resume_scaling(Player *player);

/* Sets mosaics that no particle has been born from yet to the player's time. */
void player_set_dials(Player *player);

/* A call on the player is not cancelled because the last one was. */
static inline World *player_begin_work(Player *player)
{
    player->world->cancel = player->cancel;
    return player->world;
}
