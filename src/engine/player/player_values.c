/* The values of the levels, for the readouts that show them. */
#include "player/player_state.h"

#include "scenefile/readout.h"

static TileChange show(Mosaic *mosaic, const Levels *levels)
{
    const Readout *readout = mosaic_readout(mosaic);
    char text[READOUT_BYTES];

    if (!readout)
        return (TileChange){0};
    readout_write(readout, levels, text);
    return mosaic_set_text(mosaic, text);
}

void player_show_values(Player *player)
{
    for (size_t i = 0; i < player->tile_cache.mosaic_count; i++)
        show(&player->tile_cache.mosaics[i], &player->following.levels);
}

void player_change_values(Player *player)
{
    for (size_t i = 0; i < player->tile_cache.mosaic_count; i++) {
        const TileChange change = show(&player->tile_cache.mosaics[i], &player->following.levels);

        if (change.count > 0)
            framebuffer_invalidate(&player->framebuffer);
        if (change.count > 0 && player->warm && i < player->tile_cache.count)
            world_change_tiles(player_begin_work(player), i, &change);
    }
}
