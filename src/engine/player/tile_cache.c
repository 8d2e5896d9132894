/* The pictures and texts that a scene shows, cut to the screen in advance. */
#include "player/tile_cache.h"

#include "cells/grid.h"
#include "cells/text_gradient.h"
#include "scene/defs.h"
#include "scenefile/pictures.h"
#include "state/space.h"

#include <stdlib.h>

/* The most animation frames that any emitter uses in the picture, or 0 if it is not a sprite. */
static size_t frames_in(const SceneDef *def, size_t picture)
{
    size_t frames = 0;

    for (size_t i = 0; i < def->emitter_count; i++)
        if (def->emitters[i].sprite == picture || def->emitters[i].ascii_sprite == picture)
            frames = larger(frames, def->emitters[i].frames);
    return frames;
}

/* A picture that is only ever a sprite is drawn from its bitmap, and needs no tiles. */
static bool cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit, bool for_tiles)
{
    return (!for_tiles && source_bitmap(source)) || mosaic_cut(mosaic, source, fit);
}

/* Returns `fit` with its room set from the picture's `area`. */
static MosaicFit fit_for(const SceneDef *def, size_t picture, MosaicFit fit)
{
    Space space = {0};

    space_resize(&space, fit.cols, fit.rows, fit.cell_aspect, def->min_rows);

    const Vec2 half = space_half_size(&space, &def->pictures[picture].area);
    const float cols = (float)fit.cols, rows = (float)fit.rows;

    fit.room = (SourceSize){(size_t)clamp(roundf(cols * half.x / space.half_width), 1, cols),
                            (size_t)clamp(roundf(rows * half.y / space.half_height), 1, rows)};
    return fit;
}

static bool cut_own(Mosaic *mosaic, const SceneDef *def, size_t picture, MosaicFit fit,
                    bool for_tiles)
{
    fit = fit_for(def, picture, fit);
    return cut(mosaic, def->pictures[picture].source, &fit, for_tiles);
}

/* A text gets a screen's width for each frame, so that its row of frames does not wrap. A time gets
 * no room for large digits, so it is cut as plain text. */
static bool cut_sprite(Mosaic *mosaic, const SceneDef *def, size_t picture, MosaicFit fit)
{
    if (source_time(def->pictures[picture].source))
        fit.max_tiles = 1;
    else if (source_readout(def->pictures[picture].source))
        fit.max_tiles = SIZE_MAX;
    fit.cols = smaller(fit.cols * frames_in(def, picture), GRID_MAX_COLS);
    return cut_own(mosaic, def, picture, fit, false);
}

/* Cuts the source to fit `room`, and then moves the result to the centre of the screen. */
static bool cut_for_room(Mosaic *mosaic, const Source *source, MosaicFit fit, SourceSize room)
{
    const SourceSize screen = {fit.cols, fit.rows};

    fit.cols = room.cols;
    fit.rows = room.rows;
    if (!mosaic_cut(mosaic, source, &fit))
        return false;

    Vec2 corner = {floorf((float)(room.cols - mosaic->size.cols) / 2),
                   floorf((float)(room.rows - mosaic->size.rows) / 2)};

    for (size_t i = 0; i < mosaic->count; i++)
        corner = (Vec2){at_most(corner.x, floorf(mosaic->tiles[i].col)),
                        at_most(corner.y, floorf(mosaic->tiles[i].row))};
    for (size_t i = 0; i < mosaic->count; i++) {
        mosaic->tiles[i].col +=
            floorf(((float)screen.cols - (float)mosaic->size.cols) / 2) - corner.x;
        mosaic->tiles[i].row +=
            floorf(((float)screen.rows - (float)mosaic->size.rows) / 2) - corner.y;
    }
    return true;
}

/* Uncoloured large letters are light grey, which would be invisible on a light background. */
static void darken_plain_tiles(Mosaic *mosaic)
{
    for (size_t i = 0; i < mosaic->count; i++) {
        Tile *tile = &mosaic->tiles[i];

        if (!tile->glyph && ink_exact(tile->pixel.color) == ink_exact(TEXT_PLAIN_COLOR))
            tile->pixel.color = (Rgb){28, 28, 28};
    }
}

/* Mixes the tiles half way toward white or black, so that they show against the backdrop and keep
 * their hues. */
static void reveal_tiles(Mosaic *mosaic, Rgb backdrop)
{
    const uint8_t far = color_is_light(backdrop) ? 0 : 255;

    for (size_t i = 0; i < mosaic->count; i++)
        mosaic->tiles[i].pixel.color =
            color_mix(mosaic->tiles[i].pixel.color, (Rgb){far, far, far}, 0.5F);
}

/* A scene's own text keeps its colours, unless a palette recolours it. */
static void add_gradients(const TileCache *tile_cache, const View *view)
{
    for (size_t i = 0; i < tile_cache->count; i++)
        if (tile_cache->users.count > 0 || view->palette.count > 0)
            text_gradient_apply(view, &tile_cache->mosaics[i]);
}

static bool make_decals(TileCache *tile_cache, const SceneDef *def, const MosaicFit *fit)
{
    const Sources users = tile_cache->users;
    Decal *decals = calloc(larger(def->picture_count + users.count, 1), sizeof *decals);

    if (!decals)
        return false;
    tile_cache->decals = decals;
    tile_cache->decal_count = def->picture_count + users.count;
    for (size_t i = 0; i < def->picture_count; i++)
        if (section_set_has(scene_def_sheet_pictures(def), i) &&
            !decal_make(&decals[i], def->pictures[i].source, fit))
            return false;
    for (size_t i = 0; i < users.count; i++)
        if (!decal_make(&decals[def->picture_count + i], users.items[i], fit))
            return false;
    return true;
}

/* Makes the user's banner or picture stand out from the backdrop. */
static void add_contrast(Mosaic *mosaic, const Source *source, Rgb backdrop)
{
    const Bitmap *bitmap = source_bitmap(source);

    if (source_banner(source)) {
        if (color_is_light(backdrop))
            darken_plain_tiles(mosaic);
    } else if (bitmap && bitmap_is_lost_on(bitmap, backdrop)) {
        reveal_tiles(mosaic, backdrop);
    }
}

static bool cut_all(TileCache *tile_cache, const SceneDef *def, const View *view)
{
    const EmitterDef *tiler = scene_def_picture_emitter(def);
    const bool shown = scene_def_shows_picture(def);
    const Sources users = tile_cache->users;
    const bool shows_own = users.count == 0 && !scene_def_awaits_text(def);
    const MosaicFit fit = {
        .cols = view->cols,
        .rows = view->rows,
        .cell_aspect = view->cell_aspect,
        .tile = tiler ? (size_t)(tiler->tile + 0.5F) : 1,
        .max_tiles = tiler ? tiler->max : view->cols * view->rows,
        .ascii = view_glyphs(view, def) == GLYPHS_ASCII,
        .no_quadrants = view->repertoire != REPERTOIRE_UNICODE,
    };

    for (size_t i = 0; i < users.count; i++) {
        Mosaic *mosaic = &tile_cache->mosaics[tile_cache->count++];

        if (!(users.room.cols > 0 ? cut_for_room(mosaic, users.items[i], fit, users.room)
                                  : cut(mosaic, users.items[i], &fit, shown)))
            return false;
        add_contrast(mosaic, users.items[i], view_backdrop(view));
    }
    for (size_t i = 0; shows_own && i < def->picture_count; i++)
        if (!section_set_has(scene_def_untiled_pictures(def), i) &&
            !cut_own(&tile_cache->mosaics[tile_cache->count++], def, i, fit, shown))
            return false;
    if (shown)
        add_gradients(tile_cache, view);
    for (size_t i = 0; i < def->picture_count; i++)
        if (frames_in(def, i) > 0 &&
            !cut_sprite(&tile_cache->mosaics[tile_cache->count + i], def, i, fit))
            return false;
    return !scene_def_sheet_pictures(def) || make_decals(tile_cache, def, &fit);
}

bool tile_cache_init(TileCache *tile_cache, const SceneDef *def, const View *view, Sources users)
{
    const Sources offered = users;

    users.count = pictures_tell_time(def) ? 0 : smaller(users.count, NO_PICTURE);

    const size_t room = users.count + 2 * def->picture_count + 1;

    *tile_cache =
        (TileCache){.offered = offered, .users = users, .mosaics = calloc(room, sizeof(Mosaic))};
    if (!tile_cache->mosaics)
        return false;
    tile_cache->mosaic_count = room;
    if (cut_all(tile_cache, def, view))
        return true;
    tile_cache_free(tile_cache);
    return false;
}

void tile_cache_free(TileCache *tile_cache)
{
    for (size_t i = 0; i < tile_cache->mosaic_count; i++)
        mosaic_free(&tile_cache->mosaics[i]);
    free(tile_cache->mosaics);
    for (size_t i = 0; i < tile_cache->decal_count; i++)
        decal_free(&tile_cache->decals[i]);
    free(tile_cache->decals);
    *tile_cache = (TileCache){0};
}

bool tile_cache_same_picture(const TileCache *a, const TileCache *b, size_t picture)
{
    return picture < a->count && picture < b->count &&
           mosaic_same_tiles(&a->mosaics[picture], &b->mosaics[picture]);
}

Sprite tile_cache_sprite(const TileCache *tile_cache, const SceneDef *def, size_t emitter,
                         size_t shown)
{
    const size_t own = def->emitters[emitter].sprite;
    const size_t ascii = def->emitters[emitter].ascii_sprite;
    const bool shows_one = def->emitters[emitter].shape == SHAPE_SPRITE;
    const bool is_scenery = def->emitters[emitter].pinned && own != NO_SECTION;
    Sprite sprite = {.frames = def->emitters[emitter].frames};

    if (tile_cache->users.count > 0 && shows_one && !is_scenery)
        return (Sprite){.bitmap = source_bitmap(tile_cache->users.items[shown]),
                        .text = &tile_cache->mosaics[shown],
                        .is_the_users = true};
    if (shows_one && own != NO_SECTION) {
        sprite.bitmap = source_bitmap(def->pictures[own].source);
        sprite.text = &tile_cache->mosaics[tile_cache->count + own];
    }
    if (ascii != NO_SECTION)
        sprite.ascii = &tile_cache->mosaics[tile_cache->count + ascii];
    return sprite;
}

SheetDecals tile_cache_decals(const TileCache *tile_cache, const LinkDef *link, size_t shown)
{
    const size_t users = tile_cache->users.count;

    if (!link_def_carries_picture(link))
        return (SheetDecals){0};
    return (SheetDecals){&tile_cache->decals[link->picture],
                         users > 0 ? &tile_cache->decals[tile_cache->decal_count - users + shown]
                                   : NULL};
}
