/* The pictures and texts that a scene shows, cut to the screen in advance. */
#include "api/tile_cache.h"

#include <stdlib.h>

static const EmitterDef *first_picture_emitter(const SceneDef *def)
{
    for (size_t i = 0; i < def->emitter_count; i++)
        if (def->emitters[i].emit_from == FROM_PICTURE)
            return &def->emitters[i];
    return NULL;
}

bool album_is_needed(const SceneDef *def)
{
    return first_picture_emitter(def) != NULL;
}

static bool is_sprite(const SceneDef *def, size_t picture)
{
    for (size_t i = 0; i < def->emitter_count; i++)
        if (def->emitters[i].sprite == picture)
            return true;
    return false;
}

/* A picture that is only ever a sprite is drawn from its bitmap, and needs no tiles. */
static bool cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit, bool for_tiles)
{
    return (!for_tiles && source_bitmap(source)) || mosaic_cut(mosaic, source, fit);
}

static bool cut_all(Album *album, const SceneDef *def, const View *view)
{
    const EmitterDef *tiler = first_picture_emitter(def);
    const MosaicFit fit = {
        .cols = view->cols,
        .rows = view->rows,
        .cell_aspect = view->cell_aspect,
        .tile = tiler ? (size_t)(tiler->tile + 0.5F) : 1,
        .max_tiles = tiler ? tiler->max : view->cols * view->rows,
    };

    for (size_t i = 0; i < album->users.count; i++)
        if (!cut(&album->mosaics[album->count++], album->users.items[i], &fit, tiler))
            return false;
    for (size_t i = 0; album->users.count == 0 && i < def->picture_count; i++)
        if (!is_sprite(def, i) &&
            !cut(&album->mosaics[album->count++], def->pictures[i].source, &fit, tiler))
            return false;
    for (size_t i = 0; i < def->picture_count; i++)
        if (is_sprite(def, i) &&
            !cut(&album->mosaics[album->count + i], def->pictures[i].source, &fit, false))
            return false;
    return true;
}

bool album_init(Album *album, const SceneDef *def, const View *view, Sources users)
{
    users.count = smaller(users.count, NO_PICTURE);

    const size_t room = users.count + 2 * def->picture_count + 1;

    *album = (Album){.users = users, .mosaics = calloc(room, sizeof(Mosaic))};
    if (!album->mosaics)
        return false;
    album->mosaic_count = room;
    if (cut_all(album, def, view))
        return true;
    album_free(album);
    return false;
}

void album_free(Album *album)
{
    for (size_t i = 0; i < album->mosaic_count; i++)
        mosaic_free(&album->mosaics[i]);
    free(album->mosaics);
    *album = (Album){0};
}

Sprite album_sprite(const Album *album, const SceneDef *def, size_t emitter, size_t shown)
{
    const size_t own = def->emitters[emitter].sprite;
    const bool is_scenery = def->emitters[emitter].pinned && own != NO_SECTION;

    if (album->users.count > 0 && !is_scenery)
        return (Sprite){source_bitmap(album->users.items[shown]), &album->mosaics[shown]};
    if (own == NO_SECTION)
        return (Sprite){0};
    return (Sprite){source_bitmap(def->pictures[own].source), &album->mosaics[album->count + own]};
}
