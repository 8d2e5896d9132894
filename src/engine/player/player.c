/* Opens and restarts a player, and handles its view, its pictures and user input. */
#include "player/player_state.h"

#include "scenefile/pictures.h"
#include "sim/obstacle_step.h"
#include "state/camera.h"
#include "state/pointer.h"

#include <stdlib.h>

void player_update_world(Player *player)
{
    World *world = player->world;

    world_resize(world, player->view.cols, player->view.rows, player->view.cell_aspect);
    world->pictures = player->tile_cache.mosaics;
    world->picture_count = player->tile_cache.count;
    if (world->picture >= world->picture_count)
        world->picture = 0;
}

void player_set_tile_cache(Player *player, const TileCache *tile_cache)
{
    framebuffer_clear(&player->framebuffer, false); /* its letters point into the old cache */
    tile_cache_free(&player->tile_cache);
    player->tile_cache = *tile_cache;
    player_show_time(player);
    player_show_values(player);
    player_update_world(player);
    obstacles_rebuild(player->world);
}

Player *player_open_in(const Player *parent, Scene *scene, const View *view, Sources sources,
                       uint64_t seed, Error *error)
{
    Player *player = malloc(sizeof *player);

    if (!player) {
        scene_free(scene);
        error_out_of_memory(error);
        return NULL;
    }
    *player = (Player){
        .given_view = *view,
        .view = *view,
        .tile_cache.offered = sources,
        .brightness = 1,
        .pace = 1,
        .parent = parent,
        .is_idle = parent != NULL,
        .outer_amount = 1,
        .seed = seed,
        .time = (uint32_t)(PLAYER_USUAL_TIME * TICKS_PER_SECOND),
    };
    if (!player_reload(player, scene, error)) {
        player_close(player);
        return NULL;
    }
    return player;
}

Player *player_open(Scene *scene, const View *view, uint64_t seed, Error *error)
{
    return player_open_in(NULL, scene, view, (Sources){0}, seed, error);
}

void player_close(Player *player)
{
    if (!player)
        return;
    player_close_layers(player->layers, player->def ? player->def->layer_count : 0);
    renderer_free(player->renderer);
    world_free(player->world);
    scene_def_free(player->def);
    scene_free(player->scene);
    framebuffer_free(&player->framebuffer);
    tile_cache_free(&player->tile_cache);
    free(player);
}

void player_find_ending(Player *player)
{
    player->ending = scene_def_ending(scene_def(player->scene), player->world->mode,
                                      player->tile_cache.offered.count > 0);
}

void player_restart(Player *player)
{
    if (!player->parent)
        pointer_release(player->world);
    for (size_t i = 0; i < player->def->layer_count; i++) /* cancel any early start */
        player->layers[i].starts = player->world->layers[i].starts;
    world_set_steps(player->world, 0);
    player_follow_at_once(player); /* so that the first bursts use the levels */
    world_rewind(player->world, player->seed);
    player_vary(player); /* so that formulas see the pointer's starting position */
    if (player->is_idle)
        world_reset(player_begin_work(player), player->seed);
    else
        world_restart(player_begin_work(player), player->seed);
    framebuffer_clear(&player->framebuffer, true);
    player_find_ending(player);
    player->warm = false;
    player->pending_steps = 0;
    player->undrawn = 0;
    player->ended = 0;
    player_step_layers(player);
}

void player_set_mode(Player *player, PlayMode mode)
{
    player->world->mode = mode;
    player_restart(player);
}

PlayMode player_mode(const Player *player)
{
    return player->world->mode;
}

bool player_can_finish(const Player *player)
{
    return player->ending.comes;
}

const Scene *player_scene(const Player *player)
{
    return player->scene;
}

/* Tiles depend on the view's size. Large letters also differ in ASCII, bitmaps on a light
 * background, and text art on a console. */
static bool needs_new_tiles(const Player *player, const View *view)
{
    const View *old = &player->view;
    const Sources users = player->tile_cache.users;
    const bool ascii = view_glyphs(view, player->def) == GLYPHS_ASCII;
    const bool restyled = ascii != (player_glyphs(player) == GLYPHS_ASCII);
    const bool inverted = color_is_light(view_backdrop(view)) != color_is_light(view_backdrop(old));

    for (size_t i = 0; i < users.count; i++)
        if ((restyled && (source_banner(users.items[i]) || source_readout(users.items[i]))) ||
            (inverted && source_bitmap(users.items[i])) ||
            (view->repertoire != old->repertoire && source_text(users.items[i])))
            return true;
    if (restyled && pictures_change(player->def))
        return true;
    return view->cols != old->cols || view->rows != old->rows ||
           view->cell_aspect != old->cell_aspect;
}

static bool needs_new_gradient(const Player *player, const View *view)
{
    for (size_t i = 0; i < player->tile_cache.count; i++)
        if (player->tile_cache.mosaics[i].is_plain)
            return !view_equal(view, &player->view);
    return false;
}

static bool shows_picture(const Player *player)
{
    return player->world->picture_count > 0 && scene_def_shows_picture(player->def);
}

bool player_set_view(Player *player, const View *view, Error *error)
{
    const View shown = view_for_scene(view, player->def);
    const bool recut = needs_new_tiles(player, &shown);
    const bool retint = needs_new_gradient(player, &shown);
    TileCache tile_cache = {0};

    if (((recut || retint) &&
         !tile_cache_init(&tile_cache, player->def, &shown, player->tile_cache.offered)) ||
        !framebuffer_fit(&player->framebuffer, player->def, &shown, player->parent != NULL)) {
        tile_cache_free(&tile_cache);
        return error_out_of_memory(error);
    }
    player->given_view = *view;
    player->view = shown;
    if (recut) {
        framebuffer_clear(&player->framebuffer, true);
        player_set_tile_cache(player, &tile_cache);
        player_vary(player);
    } else if (retint) {
        player_change_pictures(player, &tile_cache);
    }
    if (!player_fit_layers(player, error))
        return false;
    if (recut && (shows_picture(player) || !player->warm))
        player_restart(player);
    player_restart_with_layers(player);
    return true;
}

const View *player_view(const Player *player)
{
    return &player->view;
}

GlyphSet player_glyphs(const Player *player)
{
    return player->framebuffer.glyphs;
}

static bool offer(Player *player, Sources sources, Error *error)
{
    TileCache tile_cache;

    if (!tile_cache_init(&tile_cache, player->def, &player->view, sources))
        return error_out_of_memory(error);
    player_set_tile_cache(player, &tile_cache);
    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player->def->layers[i].picture == NO_SECTION &&
            !offer(player->layers[i].player, sources, error))
            return false;
    player_find_ending(player);
    if (scene_def_shows_picture(player->def) || scene_def_awaits_text(player->def))
        player_restart(player);
    player_restart_with_layers(player);
    return true;
}

bool player_set_sources(Player *player, const Source *const *sources, size_t count, Error *error)
{
    return offer(player, (Sources){.items = sources, .count = count}, error);
}

bool player_fit_source(Player *player, const Source *const *source, SourceSize room, Error *error)
{
    return offer(player, (Sources){source, 1, room}, error);
}

static ScreenArea moved_by(ScreenArea area, ScreenPoint offset)
{
    return (ScreenArea){{area.least.col + offset.col, area.least.row + offset.row},
                        {area.most.col + offset.col, area.most.row + offset.row}};
}

static bool layer_picture_area(const Player *player, ScreenArea *area)
{
    for (size_t i = player->def->layer_count; i-- > 0;) {
        const Player *layer = player_shown_layer(player, i);
        const ScreenPoint corner = player_layer_corner(player, i);

        if (layer && player_picture_area(layer, area)) {
            *area = moved_by(*area, corner);
            return true;
        }
    }
    return false;
}

bool player_picture_area(const Player *player, ScreenArea *area)
{
    const World *world = player->world;

    if (!shows_picture(player))
        return layer_picture_area(player, area);

    const Mosaic *mosaic = &world->pictures[world->picture];

    *area = (ScreenArea){.least = {(float)player->view.cols, (float)player->view.rows}};
    for (size_t i = 0; i < mosaic->count; i++) {
        const Tile *tile = &mosaic->tiles[i];
        const float left = tile->col - mosaic->tile_cols / 2;
        const float top = tile->row - mosaic->tile_rows / 2;
        const float right = left + mosaic->tile_cols * (float)glyph_width(tile->glyph);

        area->least = (ScreenPoint){at_most(area->least.col, left), at_most(area->least.row, top)};
        area->most = (ScreenPoint){at_least(area->most.col, right),
                                   at_least(area->most.row, top + mosaic->tile_rows)};
    }
    return mosaic->count > 0;
}

/* A label is a pinned sprite that shows a readout, the time, or a text that is not scenery. A
 * readout counts as its whole `area`, so that the result does not change with the value. */
static bool label_area(const Player *player, size_t index, ScreenArea *area)
{
    const EmitterDef *emitter = &player->def->emitters[index];
    const Space *space = &player->world->space;

    if (!emitter->pinned || emitter->shape != SHAPE_SPRITE || emitter->sprite == NO_SECTION)
        return false;

    const PictureDef *picture = &player->def->pictures[emitter->sprite];
    const Vec2 at = space_to_cells(space, space_middle(space, &emitter->at, &(Placement){0}));
    Vec2 half; /* in cells */

    if (source_readout(picture->source)) {
        half = space_half_size(space, &picture->area);
        half.x *= (float)space->cols / (2 * space->half_width);
        half.y *= (float)space->rows / (2 * space->half_height);
    } else if (source_time(picture->source) ||
               (source_text(picture->source) && emitter->scenery == SCENERY_NO)) {
        const Mosaic *text = tile_cache_sprite(&player->tile_cache, player->def, index, 0).text;

        half = (Vec2){(float)text->size.cols / 2, (float)text->size.rows / 2};
    } else {
        return false;
    }
    *area = (ScreenArea){{at.x - half.x, at.y - half.y}, {at.x + half.x, at.y + half.y}};
    return true;
}

size_t player_label_areas(const Player *player, ScreenArea *areas, size_t capacity)
{
    size_t count = 0;

    for (size_t i = 0; i < player->def->emitter_count && count < capacity; i++)
        count += label_area(player, i, &areas[count]);
    for (size_t i = 0; i < player->def->layer_count; i++) {
        const Player *layer = player_shown_layer(player, i);
        const size_t end =
            count + (layer ? player_label_areas(layer, areas + count, capacity - count) : 0);

        for (; count < end; count++)
            areas[count] = moved_by(areas[count], player_layer_corner(player, i));
    }
    return count;
}

void player_set_brightness(Player *player, float brightness)
{
    player->brightness = clamp(brightness, 0, 1);
}

void player_set_interrupt(Player *player, Interrupt interrupt, void *context)
{
    player->cancel = (Cancel){.interrupt = interrupt, .context = context};
}

void player_point(Player *player, ScreenPoint point)
{
    World *world = player->world;
    const Vec2 cells = {clamp(point.col, 0, (float)player->view.cols),
                        clamp(point.row, 0, (float)player->view.rows)};

    pointer_move(world, space_from_cells(&world->space, cells));
}

/* Each world moves its own automatic pointer. A scene without emitters reports the pointer of its
 * backmost visible layer. */
ScreenPoint player_pointer(const Player *player)
{
    const World *world = player->world;
    const bool asks_layers = !pointer_is_the_users(world) && player->def->emitter_count == 0;

    for (size_t i = 0; asks_layers && i < player->def->layer_count; i++) {
        if (player_shown_layer(player, i)) {
            const ScreenPoint corner = player_layer_corner(player, i);
            const ScreenPoint point = player_pointer(player->layers[i].player);

            return (ScreenPoint){corner.col + point.col, corner.row + point.row};
        }
    }

    const Vec2 cells = space_to_cells(&world->space, pointer_on_screen(world));

    return (ScreenPoint){cells.x, cells.y};
}

/* The places of all other sections are screen positions, which the camera does not affect. */
static bool is_seen_by_camera(const SceneDef *def, SectionId section)
{
    if (section.kind == KIND_EMITTER && section.index < def->emitter_count &&
        def->emitters[section.index].flat)
        return false;
    return def->has_camera && section.kind != KIND_SCENE && section.kind != KIND_LAYER;
}

Vec3 player_units_at(const Player *player, SectionId section, ScreenPoint point, float z)
{
    const Vec2 screen = space_from_cells(&player->world->space, (Vec2){point.col, point.row});
    Projection projection = camera_projection(player->world);

    if (!is_seen_by_camera(player->def, section))
        return (Vec3){screen.x, screen.y, z};
    projection.at.z -= z;
    return vec3_moved(camera_unproject(&projection, screen), (Vec3){0, 0, 1}, z);
}

ScreenPoint player_locate(const Player *player, SectionId section, const Place *place)
{
    const Space *space = &player->world->space;
    Vec2 at = space_middle(space, place, NULL);

    if (is_seen_by_camera(player->def, section)) {
        const Projection projection = camera_projection(player->world);

        at = camera_locate(&projection, (Vec3){at.x, at.y, space_middle_z(space, place)}, space);
    }

    const Vec2 cells = space_to_cells(space, at);

    return (ScreenPoint){cells.x, cells.y};
}

bool player_has_camera(const Player *player)
{
    for (size_t i = 0; i < player->def->layer_count; i++)
        if (player_shown_layer(player, i) && player_has_camera(player->layers[i].player))
            return true;
    return player->def->has_camera;
}

void player_turn(Player *player, float yaw, float pitch)
{
    camera_turn(player->world, (Vec2){yaw, pitch});
    for (size_t i = 0; i < player->def->layer_count; i++)
        player_turn(player->layers[i].player, yaw, pitch);
}

bool player_turn_back(Player *player)
{
    bool was_turned = player->world->turned.x != 0 || player->world->turned.y != 0;

    player->world->turned = (Vec2){0};
    for (size_t i = 0; i < player->def->layer_count; i++)
        was_turned |= player_turn_back(player->layers[i].player);
    return was_turned;
}

void player_clear_turned_trails(Player *player)
{
    if (player->def->has_camera)
        framebuffer_clear(&player->framebuffer, true);
    for (size_t i = 0; i < player->def->layer_count; i++)
        player_clear_turned_trails(player->layers[i].player);
}

static void step_picture(Player *player, bool backward)
{
    World *world = player->world;
    const size_t count = world->picture_count;

    if (count < 2)
        return;
    world->picture = (world->picture + (backward ? count - 1 : 1)) % count;
    if (scene_def_shows_picture(player->def))
        player_restart(player);
}

static When when_of(Act act)
{
    static const When whens[] = {
        [ACT_CLICK] = WHEN_CLICK,     [ACT_SECOND] = WHEN_SECOND, [ACT_NEXT] = WHEN_WHEEL,
        [ACT_PREVIOUS] = WHEN_WHEEL,  [ACT_BEAT] = WHEN_BEAT,     [ACT_SUCCESS] = WHEN_SUCCESS,
        [ACT_FAILURE] = WHEN_FAILURE, [ACT_ALARM] = WHEN_ALARM};

    return whens[act];
}

bool player_answers(const Player *player, Act act)
{
    const SceneDef *def = player->def;

    for (size_t i = 0; i < def->action_count; i++)
        if (def->actions[i].when & when_of(act) && def->actions[i].mode & player_mode(player))
            return true;
    for (size_t i = 0; i < def->layer_count; i++)
        if (player_shown_layer(player, i) && player_answers(player_shown_layer(player, i), act))
            return true;
    return false;
}

void player_act(Player *player, Act act)
{
    const When when = when_of(act);

    if (act == ACT_ALARM && !player_record_alarm(player))
        return;
    if (when == WHEN_WHEEL)
        step_picture(player, act == ACT_PREVIOUS);
    player_act_in_layers(player, act);
    world_act(player_begin_work(player), when, act == ACT_PREVIOUS);
    player_step_layers(player);
}

void player_set_clock(Player *player, double seconds)
{
    world_set_steps(player->world, (uint64_t)(seconds * TICKS_PER_SECOND));
    for (size_t i = 0; i < player->def->layer_count; i++)
        player_set_clock(player->layers[i].player, seconds);
}

size_t player_particle_count(const Player *player)
{
    size_t count = world_particle_count(player->world);

    for (size_t i = 0; i < player->def->layer_count; i++)
        count +=
            player_shown_layer(player, i) ? player_particle_count(player->layers[i].player) : 0;
    return count;
}
