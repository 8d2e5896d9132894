/* What the mosaics that change share: places, each of which shows one of its runs of tiles. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"

void mosaic_tint(const Mosaic *mosaic, TileRun run, const ColorList *list, size_t left, size_t cols)
{
    for (Tile *tile = &mosaic->tiles[run.first]; run.count-- > 0; tile++) {
        const float across = (floorf(tile->col) - (float)left) / (float)(larger(cols, 2) - 1);

        tile->pixel.color = banner_color_at(list->colors, list->count, across);
        tile->foreground = ink_exact(tile->pixel.color);
    }
}

void mosaic_show_run(Mosaic *mosaic, size_t place, size_t run, TileChange *change)
{
    Places *places = mosaic->places;

    if (run == places->shown[place])
        return;
    change->gone[change->count] = places->runs[place][places->shown[place]];
    change->come[change->count++] = places->runs[place][run];
    places->shown[place] = run;
}

void mosaic_gather_shown(Mosaic *mosaic)
{
    mosaic->count = 0;
    for (size_t i = 0; i < mosaic->places->count; i++) {
        const TileRun run = mosaic->places->runs[i][mosaic->places->shown[i]];

        for (size_t id = run.first; id < run.first + run.count; id++) {
            mosaic->tiles[id].original = (uint32_t)id;
            mosaic->tiles[mosaic->count++] = mosaic->tiles[id];
        }
    }
}

bool mosaic_shows_tile(const Mosaic *mosaic, size_t id)
{
    const Places *places = mosaic->places;

    for (size_t i = 0; places && i < places->count; i++)
        if (tile_run_has(places->runs[i][places->shown[i]], id))
            return true;
    return !places;
}
