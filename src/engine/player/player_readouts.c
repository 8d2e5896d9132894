/* Updates the pictures that change during play: the time of day, and readouts of the levels. */
#include "player/player_state.h"

#include "scenefile/readout.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static unsigned second_of(const Player *player)
{
    return player->time / TICKS_PER_SECOND;
}

/* A scene that has not begun restarts with the new time, so that no old digits fall away. */
static void set_time_of_day(Player *player, uint32_t time)
{
    bool changed = false;

    player->time = time % (SECONDS_A_DAY * TICKS_PER_SECOND);
    for (size_t i = 0; i < player->tile_cache.mosaic_count; i++) {
        const TileChange change =
            mosaic_set_time(&player->tile_cache.mosaics[i], second_of(player));

        if (change.count > 0 && player->warm)
            world_change_tiles(player->world, i, &change);
        changed |= change.count > 0;
    }
    if (changed)
        framebuffer_invalidate(&player->framebuffer);
    if (changed && !player->warm)
        player_restart(player);
}

void player_set_time(Player *player, double seconds, TimeFlow flow)
{
    const double today = seconds - SECONDS_A_DAY * floor(seconds / SECONDS_A_DAY);

    player_begin_work(player);
    player->time_flow = flow;
    set_time_of_day(player, (uint32_t)(today * TICKS_PER_SECOND));
}

void player_step_time(Player *player)
{
    if (player->time_flow != TIME_RUNS)
        return;
    player->time_fraction += 1 / (double)player->def->speed;

    const double whole = floor(player->time_fraction);

    player->time_fraction -= whole;
    set_time_of_day(player, player->time + (uint32_t)whole);
}

void player_show_time(Player *player)
{
    for (size_t i = 0; i < player->tile_cache.mosaic_count; i++)
        mosaic_set_time(&player->tile_cache.mosaics[i], second_of(player));
}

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
