/* Plays one scene: simulation, canvas and cells together. */
#include "api/player.h"

#include "api/tile_cache.h"
#include "cells/typeset.h"
#include "draw/render.h"
#include "sim/pointer.h"
#include "sim/world.h"

#include <stdlib.h>

/* Times that are meant to be whole steps miss them by less than this share of one. */
static const double step_slack = 1e-4;

/* Skipping draws this much of the end of the time, so that trails are there; at this rate. */
static const double longest_drawn_skip = 3;
static const double skip_frame_seconds = 1.0 / 30;

/* What comes of a scene. */
typedef struct {
    Scene *scene;
    World *world;
    Renderer *renderer;
} Stage;

/* What comes of a view. */
typedef struct {
    Canvas canvas;
    Grid grid;
    Quantizer *quantizer;
} Screen;

struct Player {
    Stage stage;
    View view;
    Screen screen;
    TileCache tile_cache;
    Controls controls;
    uint64_t seed;
    bool warm;      /* the prewarm has been run */
    double owed;    /* steps' worth of time not yet simulated; less than one between calls */
    double undrawn; /* seconds since the last frame */
    Cancel cancel;
};

static void stage_free(Stage *stage)
{
    renderer_free(stage->renderer);
    world_free(stage->world);
    scene_free(stage->scene);
}

static void screen_free(Screen *screen)
{
    canvas_free(&screen->canvas);
    grid_free(&screen->grid);
    free(screen->quantizer);
}

static bool screen_init(Screen *screen, const View *view, const SceneDef *def)
{
    *screen = (Screen){.quantizer = quantizer_create(view->depth, view->background)};
    if (screen->quantizer && grid_resize(&screen->grid, view->cols, view->rows) &&
        canvas_init(&screen->canvas, view->cols, view->rows, view_glyphs(view, def->glyphs)))
        return true;
    screen_free(screen);
    return false;
}

static const SceneDef *def_of(const Player *player)
{
    return scene_def(player->stage.scene);
}

/* Tiles belong to their tile cache, so a scene that shows them must then start again. */
static bool change_tile_cache(Player *player, const SceneDef *def, const View *view,
                              Sources sources)
{
    TileCache tile_cache;

    if (!tile_cache_init(&tile_cache, def, view, sources))
        return false;
    tile_cache_free(&player->tile_cache);
    player->tile_cache = tile_cache;
    return true;
}

/* Fails with nothing changed. */
static bool change_screen(Player *player, const SceneDef *def, const View *view, bool recut)
{
    Screen screen;

    if (!screen_init(&screen, view, def))
        return false;
    if (recut && !change_tile_cache(player, def, view, player->tile_cache.users)) {
        screen_free(&screen);
        return false;
    }
    screen_free(&player->screen);
    player->screen = screen;
    player->view = *view;
    return true;
}

/* Tells the world all that the player knows. */
static void brief_world(Player *player)
{
    World *world = player->stage.world;

    world_resize(world, player->view.cols, player->view.rows, player->view.cell_aspect);
    world->pictures = player->tile_cache.mosaics;
    world->picture_count = player->tile_cache.count;
    if (world->picture >= world->picture_count)
        world->picture = 0;
    world->amount = player->controls.amount;
    world->wind = player->controls.wind;
    world->upside_down = player->controls.upside_down;
}

/* A call on the player is not cancelled because the last one was. */
static World *rested_world(Player *player)
{
    player->stage.world->cancel = player->cancel;
    return player->stage.world;
}

Player *player_open(Scene *scene, const View *view, uint64_t seed, Error *error)
{
    Player *player = malloc(sizeof *player);

    if (!player) {
        scene_free(scene);
        error_out_of_memory(error);
        return NULL;
    }
    *player = (Player){.view = *view, .controls = player_default_controls(), .seed = seed};
    if (!player_reload(player, scene, error)) {
        player_close(player);
        return NULL;
    }
    return player;
}

void player_close(Player *player)
{
    if (!player)
        return;
    stage_free(&player->stage);
    screen_free(&player->screen);
    tile_cache_free(&player->tile_cache);
    free(player);
}

bool player_reload(Player *player, Scene *scene, Error *error)
{
    const SceneDef *def = scene_def(scene);
    const bool was_warm = player->warm;
    Stage stage = {scene, world_create(def), renderer_create(def)};
    Stage old = player->stage;

    if (!stage.world || !stage.renderer || !change_screen(player, def, &player->view, true)) {
        stage_free(&stage);
        return error_out_of_memory(error);
    }
    player->stage = stage;
    if (old.world)
        stage.world->picture = old.world->picture;
    brief_world(player);
    player_restart(player);
    if (was_warm && old.world) {
        world_adopt(stage.world, old.world);
        player->warm = true;
    }
    stage_free(&old);
    return true;
}

void player_restart(Player *player)
{
    world_restart(rested_world(player), player->seed);
    canvas_forget_trail(&player->screen.canvas);
    canvas_begin(&player->screen.canvas);
    player->warm = false;
    player->owed = 0;
    player->undrawn = 0;
}

const Scene *player_scene(const Player *player)
{
    return player->stage.scene;
}

bool player_set_view(Player *player, const View *view, Error *error)
{
    const View *old = &player->view;
    const bool resized =
        view->cols != old->cols || view->rows != old->rows || view->cell_aspect != old->cell_aspect;
    const bool same_screen = !resized && view->depth == old->depth &&
                             view->background == old->background &&
                             view_glyphs(view, def_of(player)->glyphs) == player_glyphs(player);

    if (same_screen)
        player->view = *view;
    else if (!change_screen(player, def_of(player), view, resized))
        return error_out_of_memory(error);
    brief_world(player);
    if (resized && (tile_cache_is_needed(def_of(player)) || !player->warm))
        player_restart(player);
    return true;
}

GlyphSet player_glyphs(const Player *player)
{
    return player->screen.canvas.glyphs;
}

bool player_set_sources(Player *player, const Source *const *sources, size_t count, Error *error)
{
    if (!change_tile_cache(player, def_of(player), &player->view, (Sources){sources, count}))
        return error_out_of_memory(error);
    brief_world(player);
    canvas_begin(&player->screen.canvas); /* its letters point into the old tile cache */
    if (tile_cache_is_needed(def_of(player)))
        player_restart(player);
    return true;
}

Controls player_default_controls(void)
{
    return (Controls){.amount = 1, .trail = -1, .brightness = 1};
}

void player_set_controls(Player *player, const Controls *controls)
{
    player->controls = *controls;
    brief_world(player);
}

void player_set_interrupt(Player *player, Interrupt interrupt, void *context)
{
    player->cancel = (Cancel){.interrupt = interrupt, .context = context};
}

void player_point(Player *player, ScreenPoint point)
{
    World *world = player->stage.world;
    const Vec2 cells = {clamp(point.col, 0, (float)player->view.cols),
                        clamp(point.row, 0, (float)player->view.rows)};

    pointer_move(world, space_from_cells(&world->space, cells));
}

ScreenPoint player_pointer(const Player *player)
{
    const World *world = player->stage.world;
    const Vec2 cells = space_to_cells(
        &world->space, pointer_is_the_users(world) ? world->pointer_goal : world->space.pointer);

    return (ScreenPoint){cells.x, cells.y};
}

static void turn_page(Player *player, bool backward)
{
    World *world = player->stage.world;
    const size_t count = world->picture_count;

    if (count < 2)
        return;
    world->picture = (world->picture + (backward ? count - 1 : 1)) % count;
    if (tile_cache_is_needed(def_of(player)))
        player_restart(player);
}

void player_act(Player *player, Act act)
{
    const When when = act == ACT_CLICK ? WHEN_CLICK : act == ACT_SECOND ? WHEN_SECOND : WHEN_WHEEL;

    if (when == WHEN_WHEEL)
        turn_page(player, act == ACT_PREVIOUS);
    world_act(rested_world(player), when, act == ACT_PREVIOUS);
}

static float trail_of(const Player *player)
{
    return player->controls.trail < 0 ? def_of(player)->trail : player->controls.trail;
}

/* If it is cancelled, the rest of the time is dropped. */
static void simulate(Player *player, double seconds)
{
    World *world = player->stage.world;

    player->undrawn += seconds;
    player->owed += seconds * TICKS_PER_SECOND;
    while (player->owed > 1 - step_slack && cancel_allows(&world->cancel, 1000)) {
        world_step(world);
        player->owed -= 1;
    }
    if (world->cancel.requested)
        player->owed = 0;
}

static void draw(Player *player)
{
    World *world = player->stage.world;
    FrameParams params = {
        .seconds = (float)player->undrawn,
        .lead = player->owed > step_slack ? (float)player->owed * STEP_SECONDS : 0,
        .trail = trail_of(player),
    };

    for (size_t i = 0; i < world->def->emitter_count; i++)
        params.sprites[i] = tile_cache_sprite(&player->tile_cache, world->def, i, world->picture);
    renderer_draw(player->stage.renderer, world, &params, &player->screen.canvas, &world->cancel);
    player->undrawn = 0;
}

static void skip(Player *player, double seconds)
{
    const double drawn = fmin(seconds, fmin(trail_of(player), longest_drawn_skip));
    const int frames = (int)(drawn / skip_frame_seconds);

    simulate(player, seconds - frames * skip_frame_seconds);
    for (int i = 0; i < frames && !player->stage.world->cancel.requested; i++) {
        draw(player);
        simulate(player, skip_frame_seconds);
    }
}

static void warm_up(Player *player)
{
    rested_world(player);
    if (player->warm)
        return;
    player->warm = true;
    skip(player, round((double)def_of(player)->prewarm * TICKS_PER_SECOND) / TICKS_PER_SECOND);
}

void player_advance(Player *player, double seconds)
{
    warm_up(player);
    simulate(player, seconds);
}

void player_skip(Player *player, double seconds)
{
    warm_up(player);
    skip(player, seconds);
}

void player_draw(Player *player)
{
    warm_up(player);
    draw(player);
}

Grid *player_cells(Player *player)
{
    Screen *screen = &player->screen;

    typeset(&screen->canvas, &player->view, screen->quantizer,
            clamp(player->controls.brightness, 0, 1), &screen->grid);
    return &screen->grid;
}

void player_set_clock(Player *player, double seconds)
{
    world_set_steps(player->stage.world, (uint64_t)(seconds * TICKS_PER_SECOND));
}

size_t player_particle_count(const Player *player)
{
    return world_particle_count(player->stage.world);
}
