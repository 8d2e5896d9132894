/* Plays a scene's layers. Each layer has its own player, which the scene's player drives. */
#include "player/player_state.h"

#include "sim/actions.h"
#include "sim/parts.h"
#include "state/pointer.h"

#include <stdlib.h>
#include <string.h>

/* A layer's area can be this many times as wide and as high as the screen. */
enum { LARGEST_AREA = 2 };

/* A layer's prewarm is spread over this many seconds before it shows. */
static const double warming_seconds = 1.5;

Player *player_shown_layer(const Player *player, size_t index)
{
    return player->world->layers[index].level > 0 ? player->layers[index].player : NULL;
}

static size_t cells_for(float half, float screen_half, size_t cells, size_t most)
{
    const float share = at_most(half / screen_half, LARGEST_AREA);

    return (size_t)clamp(roundf(share * (float)cells), 1, (float)most);
}

/* The enclosing scene's palette and background override the layer's own. */
static View layer_view(const View *given, const SceneDef *def, size_t index)
{
    View view = view_for_scene(given, def);
    Space space = {0};

    space_resize(&space, view.cols, view.rows, view.cell_aspect, def->min_rows);

    const Vec2 half = space_half_size(&space, &def->layers[index].area);

    view.glyphs = view_glyphs(given, def);
    view.cols = cells_for(half.x, space.half_width, view.cols, GRID_MAX_COLS);
    view.rows = cells_for(half.y, space.half_height, view.rows, GRID_MAX_ROWS);
    return view;
}

/* The bias makes an edge exactly between two cells round the same way, despite rounding errors. */
ScreenPoint player_layer_corner(const Player *player, size_t index)
{
    const float bias = 0.49F;
    const ScreenPoint middle = player_locate(player, (SectionId){KIND_LAYER, (uint8_t)index},
                                             &player->def->layers[index].at);
    const View *view = &player->layers[index].player->view;

    return (ScreenPoint){floorf(middle.col - (float)view->cols / 2 + bias),
                         floorf(middle.row - (float)view->rows / 2 + bias)};
}

Player *player_layer(const Player *player, size_t index, ScreenPoint *corner)
{
    const ScreenPoint within = player_layer_corner(player, index);

    *corner = (ScreenPoint){corner->col + within.col, corner->row + within.row};
    return player->layers[index].player;
}

/* The first layer keeps the seed, so that a scene plays the same with layers in front of it. */
static uint64_t layer_seed(uint64_t seed, size_t index)
{
    return index == 0 ? seed : seed ^ (uint64_t)random_bits(&(Random){seed + index}) << 32 ^ index;
}

static Sources layer_sources(const Player *player, const SceneDef *def, size_t index)
{
    const size_t picture = def->layers[index].picture;

    if (picture == NO_SECTION)
        return player->tile_cache.offered;
    return (Sources){.items = (const Source *const *)&def->pictures[picture].source, .count = 1};
}

/* A layer gets a new player if its scene or its `once` has changed. */
static bool keeps_player(const Player *player, const Scene *scene, const SceneDiff *diff,
                         size_t index)
{
    const size_t old = diff->sections[KIND_LAYER][index].old_index;
    const SceneDef *def = scene_def(scene);

    return old != NO_SECTION && player->def->layers[old].once == def->layers[index].once &&
           strcmp(scene_origin(player->layers[old].player->scene),
                  scene_origin(scene_layer(scene, index))) == 0;
}

static Player *open_layer(const Player *player, const Scene *scene, size_t index, Error *error)
{
    const View view = layer_view(&player->given_view, scene_def(scene), index);

    return player_open_in(player, scene_share_layer(scene, index), &view,
                          layer_sources(player, scene_def(scene), index),
                          layer_seed(player->seed, index), error);
}

PlayedLayer *player_open_layers(const Player *player, const Scene *scene, const SceneDiff *diff,
                                Error *error)
{
    const size_t count = scene_def(scene)->layer_count;
    PlayedLayer *layers = calloc(count + 1, sizeof *layers);

    if (!layers)
        error_out_of_memory(error);
    for (size_t i = 0; layers && i < count; i++) {
        if (keeps_player(player, scene, diff, i))
            continue;
        layers[i].player = open_layer(player, scene, i, error);
        if (!layers[i].player) {
            player_close_layers(layers, count);
            return NULL;
        }
    }
    return layers;
}

void player_close_layers(PlayedLayer *layers, size_t count)
{
    for (size_t i = 0; layers && i < count; i++)
        player_close(layers[i].player);
    free(layers);
}

bool player_take_layers(Player *player, PlayedLayer *layers, size_t old_count,
                        const SceneDiff *diff, Error *error)
{
    bool reloaded = true;

    for (size_t i = 0; i < player->def->layer_count; i++) {
        if (layers[i].player)
            continue;

        PlayedLayer *old = &player->layers[diff->sections[KIND_LAYER][i].old_index];

        layers[i] = *old;
        old->player = NULL;
        reloaded &=
            player_swap_sources(layers[i].player, layer_sources(player, player->def, i), error);
        if (layers[i].player->scene != scene_layer(player->scene, i))
            reloaded &= player_reload(layers[i].player, scene_share_layer(player->scene, i), error);
    }
    player_close_layers(player->layers, old_count);
    player->layers = layers;
    return reloaded && player_fit_layers(player, error);
}

bool player_fit_layers(Player *player, Error *error)
{
    for (size_t i = 0; i < player->def->layer_count; i++) {
        const View view = layer_view(&player->given_view, player->def, i);
        Player *layer = player->layers[i].player;

        if (!view_equal(&view, &layer->given_view) && !player_set_view(layer, &view, error))
            return false;
    }
    return true;
}

/* While the user controls the scene's pointer, the layer gets that pointer in its own
 * coordinates. */
static void pass_pointer(const Player *player, size_t index)
{
    Player *layer = player->layers[index].player;

    if (!pointer_is_the_users(player->world)) {
        pointer_release(layer->world);
        return;
    }

    const ScreenPoint point = player_pointer(player);
    const ScreenPoint corner = player_layer_corner(player, index);

    player_point(layer, (ScreenPoint){point.col - corner.col, point.row - corner.row});
    layer->world->until_roaming = INFINITY;
}

/* Copies the scene's shared state to a layer, and returns the layer's player. Call this before each
 * call on a layer. */
static Player *prepare_layer(const Player *player, size_t index)
{
    const World *world = player->world;
    const SceneDef *def = player->def;
    Player *layer = player->layers[index].player;

    pass_pointer(player, index);
    layer->outer_amount = player->outer_amount * def->amount;
    layer->on_paper = player->on_paper;
    layer->world->wind = world->wind + def->wind;
    layer->world->upside_down = world->upside_down != def->upside_down;
    if (layer->time != player->time || layer->time_flow != TIME_WAITS)
        player_set_time(layer, (player->time + 0.5) / TICKS_PER_SECOND, TIME_WAITS);
    layer->world->cancel = world->cancel;
    return layer;
}

/* The levels that a layer sees. If its `level` names a source, the layer plays as if that source
 * were the first one followed. Any source except sound then also replaces the bands and the
 * channels. `lines` reports everything as beats, so its steady level is 0. */
static Levels layer_levels(const Player *player, size_t index)
{
    const Level main = player->def->layers[index].level;
    Levels levels = player->following.levels;

    if (main == LEVEL_MAIN)
        return levels;
    if (main >= LEVEL_CPU && main != LEVEL_SOUND) {
        levels = levels_all_at(levels.named[main]);
        memcpy(&levels.named[LEVEL_CPU], &player->following.levels.named[LEVEL_CPU],
               (LEVEL_SPECTRUM - LEVEL_CPU) * sizeof *levels.named);
        memcpy(levels.values, player->following.levels.values, sizeof levels.values);
    }
    levels.named[LEVEL_MAIN] = levels.named[main];
    levels.named[LEVEL_STEADY] = main == LEVEL_LINES ? 0 : levels.named[main];
    memcpy(levels.values[LEVEL_MAIN], levels.values[main], sizeof *levels.values);
    return levels;
}

void player_pass_levels(const Player *player, size_t index)
{
    const Levels levels = layer_levels(player, index);

    player_set_levels(player->layers[index].player, player->following.has_source ? &levels : NULL);
}

/* Starts a layer that becomes visible in `steps_off` steps. Each showing gets a different seed. */
static void start_layer(Player *player, size_t index, uint32_t starts, uint64_t steps_off)
{
    PlayedLayer *played = &player->layers[index];
    Player *layer = played->player;
    const PlayMode mode = player->world->mode;

    played->starts = starts;
    layer->seed = layer_seed(player->seed, index) + player->world->steps + steps_off;
    layer->is_idle = false;
    layer->warm = false;
    layer->following.has_source = player->following.has_source;
    layer->following.levels = layer_levels(player, index);
    player_show_values(layer);
    player_set_mode(prepare_layer(player, index),
                    mode == PLAY_REPEAT && player->def->layers[index].once ? PLAY_ONCE : mode);
}

/* Whether everything that the scene's ending waits for has happened. */
static bool ending_has_come(const Player *player)
{
    const Ending *ending = &player->ending;

    for (size_t i = 0; i < player->def->layer_count; i++) {
        const Player *layer = player_shown_layer(player, i);

        if (section_set_has(ending->layers, i) && !layer_is_over(&player->world->layers[i]) &&
            !(layer && player_is_finished(layer)))
            return false;
    }
    return ending->comes && !ending->by_action &&
           (!ending->awaits_actions || !actions_are_pending(player->world)) &&
           (!ending->awaits_own || world_has_ended(player->world));
}

void player_step_layers(Player *player)
{
    for (size_t i = 0; i < player->def->layer_count; i++) {
        Player *layer = player_shown_layer(player, i);

        if (layer && player->layers[i].starts != player->world->layers[i].starts)
            start_layer(player, i, player->world->layers[i].starts, 0);
    }
    if (player->def->layer_count > 0 && ending_has_come(player))
        player->world->finished = true;
}

/* Releases the memory of a hidden layer. The layer restarts each time that it is shown, so nothing
 * is lost. */
static void make_idle(Player *layer)
{
    if (layer->is_idle)
        return;
    layer->is_idle = true;
    player_restart(layer);
    for (size_t i = 0; i < layer->def->emitter_count; i++)
        pool_release(&layer->world->emitters[i].pool);
    for (size_t i = 0; i < layer->framebuffer.group_count; i++)
        canvas_release(&layer->framebuffer.groups[i].canvas);
    for (size_t i = 0; i < layer->def->layer_count; i++)
        make_idle(layer->layers[i].player);
}

/* Runs part of a layer's prewarm before the layer appears. Running it all in one frame would stall
 * the other layers. */
static void warm_ahead(Player *player, size_t index, double seconds)
{
    const LayerState *state = &player->world->layers[index];
    const double wait = layer_wait(state, player->world->mode);

    if (player->layers[index].starts == state->starts) /* not started early */
        make_idle(player->layers[index].player);
    if (wait > warming_seconds || wait <= seconds)
        return;
    if (player->layers[index].starts != state->starts + 1)
        start_layer(player, index, state->starts + 1, (uint64_t)lround(wait * TICKS_PER_SECOND));

    Player *layer = prepare_layer(player, index);

    player_warm_up(layer, seconds / wait);
    player->world->cancel = layer->world->cancel;
    player_pass_levels(player, index);
}

void player_simulate_layers(Player *player, double seconds)
{
    for (size_t i = 0; i < player->def->layer_count; i++) {
        Player *layer = player->layers[i].player;

        if (player->world->cancel.requested)
            return;
        if (player->world->layers[i].level > 0) {
            layer->world->finished |= player->world->finished;
            player_simulate(prepare_layer(player, i), seconds * player->def->speed);
            player->world->cancel = layer->world->cancel;
        } else {
            warm_ahead(player, i, seconds * player->def->speed);
        }
    }
}

void player_render_layers(Player *player)
{
    for (size_t i = 0; i < player->def->layer_count; i++) {
        Player *layer = player_shown_layer(player, i);

        if (layer && !player->world->cancel.requested) {
            player_render(prepare_layer(player, i));
            player->world->cancel = layer->world->cancel;
        }
    }
}

/* A user's action happens at the same position in every layer, even if their automatic pointers
 * have drifted apart. */
void player_act_in_layers(Player *player, Act act)
{
    if (player->def->layer_count == 0)
        return;
    if (act < ACT_BEAT) {
        player_point(player, player_pointer(player));
        pointer_claim(player->world);
    }
    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player_shown_layer(player, i))
            player_act(prepare_layer(player, i), act);
    player_restart_with_layers(player);
}

void player_beat(Player *player, LevelSet levels)
{
    const LevelSet main = 1U << LEVEL_MAIN;

    for (size_t i = 0; i < player->def->layer_count; i++) {
        const bool is_main = levels >> player->def->layers[i].level & 1;

        if (player_shown_layer(player, i))
            player_beat(prepare_layer(player, i), is_main ? levels | main : levels & ~main);
    }
    player_restart_with_layers(player);
    if (levels & main)
        world_act(player_begin_work(player), WHEN_BEAT, false);
    player_step_layers(player);
}

void player_restart_with_layers(Player *player)
{
    for (size_t i = 0; i < player->def->layer_count && player->world->finished; i++) {
        const Player *layer = player_shown_layer(player, i);

        if (layer && !layer->warm)
            player_restart(player);
    }
}
