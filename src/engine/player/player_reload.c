/* Loads a scene into a player, or switches to a new version of the scene while it plays. */
#include "player/player_state.h"

#include "scenefile/capacity.h"
#include "sim/redefine.h"

static void change_in_place(Player *player, const SceneDef *def, const SceneDiff *diff)
{
    scene_def_assign(player->def, def);
    player_keep_levels(player, diff);
    for (size_t i = 0; i < def->emitter_count; i++)
        if (diff->sections[KIND_EMITTER][i].changed)
            renderer_redefine(player->renderer, &def->emitters[i], i);
    world_redefine(player_begin_work(player), diff);
}

/* Particles point to the tiles of a mosaic, so the particles of a changed mosaic are removed. */
void player_change_pictures(Player *player, const TileCache *tile_cache)
{
    TileCache old = player->tile_cache;
    const size_t shown = player->world->picture;

    player->tile_cache = (TileCache){0};
    player_set_tile_cache(player, tile_cache);
    for (size_t i = 0; i < larger(old.count, 1); i++)
        if (!tile_cache_same_picture(&old, tile_cache, i))
            world_replace_picture(player->world, i, i == shown);
        else
            world_recolor_picture(player->world, i, &old.mosaics[i]);
    tile_cache_free(&old);
}

bool player_swap_sources(Player *player, Sources sources, Error *error)
{
    TileCache tile_cache;
    bool swapped = true;

    if (sources.items == player->tile_cache.offered.items)
        return true;
    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player->def->layers[i].picture == NO_SECTION)
            swapped &= player_swap_sources(player->layers[i].player, sources, error);
    if (!tile_cache_init(&tile_cache, player->def, &player->view, sources)) {
        player->tile_cache.offered = player->tile_cache.users = (Sources){0};
        return error_out_of_memory(error);
    }

    const bool same = tile_cache_same_picture(&player->tile_cache, &tile_cache, 0);

    player_change_pictures(player, &tile_cache);
    if (!same && scene_def_shows_picture(player->def))
        player_restart(player);
    return swapped;
}

/* Creates a new world and renderer. Takes ownership of `def` on success, and changes nothing on
 * failure. */
static bool rebuild(Player *player, SceneDef *def, const SceneDiff *diff)
{
    World *world = world_create(def);
    Renderer *renderer = renderer_create(def);
    const View view = view_for_scene(&player->given_view, def);
    TileCache tile_cache = {0};

    if (!world || !renderer ||
        !tile_cache_init(&tile_cache, def, &view, player->tile_cache.offered) ||
        !framebuffer_fit(&player->framebuffer, def, &view, player->parent != NULL)) {
        world_free(world);
        renderer_free(renderer);
        tile_cache_free(&tile_cache);
        return false;
    }
    if (player->world)
        world_take_over(world, player->world, diff);
    world_free(player->world);
    renderer_free(player->renderer);
    scene_def_free(player->def);
    player->def = def;
    player->view = view;
    player->world = world;
    player->renderer = renderer;
    if (player->warm) {
        player_begin_work(player);
        player_keep_levels(player, diff);
        player_change_pictures(player, &tile_cache);
        world_redefine(world, diff);
    } else {
        player_set_tile_cache(player, &tile_cache);
        player_keep_levels(player, diff);
    }
    return true;
}

/* Takes ownership of `def`. */
static bool redefine(Player *player, SceneDef *def, const SceneDiff *diff)
{
    /* A change inside a layer can change the glyph set, which needs a rebuild. */
    if (diff->in_place && player->def &&
        view_glyphs(&player->given_view, def) == player_glyphs(player)) {
        change_in_place(player, def, diff);
        scene_def_free(def);
    } else if (!rebuild(player, def, diff)) {
        scene_def_free(def);
        return false;
    }
    return true;
}

/* Takes ownership of `def`. Once `def` is installed, the player owns the scene too, even if a layer
 * then fails. */
static bool change(Player *player, Scene *scene, SceneDef *def, Error *error)
{
    static const SceneDef nothing;
    const bool is_first = !player->def;
    const SceneDef *old = is_first ? &nothing : player->def;
    const size_t old_layer_count = old->layer_count;
    const size_t rows = player->view.rows;
    const bool rescales = larger(rows, old->min_rows) != larger(rows, def->min_rows);

    capacity_keep(def, old);

    const SceneDiff diff = scene_diff(old, def);
    PlayedLayer *layers = player_open_layers(player, scene, &diff, error);

    if (!layers) {
        scene_def_free(def);
        return false;
    }
    if (!redefine(player, def, &diff)) {
        player_close_layers(layers, scene_def(scene)->layer_count);
        return error_out_of_memory(error);
    }
    player->scene = scene;
    player_find_ending(player);
    if (rescales)
        player_update_world(player);

    const bool reloaded = player_take_layers(player, layers, old_layer_count, &diff, error);

    if (is_first || rescales || (diff.changed && !player->warm))
        player_restart(player);
    player_step_layers(player);
    for (size_t i = 0; i < player->def->layer_count; i++)
        if (diff.sections[KIND_LAYER][i].changed && player->following.has_source &&
            player_shown_layer(player, i))
            player_pass_levels(player, i);
    player_restart_with_layers(player);
    return reloaded;
}

bool player_reload(Player *player, Scene *scene, Error *error)
{
    SceneDef *def = scene_def_copy(scene_def(scene));
    Scene *old = player->scene;

    if (old)
        player_restore_written(player, scene_def(scene));

    const bool reloaded = def ? change(player, scene, def, error) : error_out_of_memory(error);

    if (old)
        player_follow(player, 0);
    framebuffer_invalidate(&player->framebuffer);
    scene_free(player->scene == scene ? old : scene);
    return reloaded;
}
