/* The slots of a time or a readout, each of which shows one of several runs of tiles. See
 * MosaicSlots in mosaic_parts.h. */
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

void mosaic_show_run(Mosaic *mosaic, size_t slot, size_t run, TileChange *change)
{
    MosaicSlots *slots = mosaic->slots;

    if (run == slots->shown[slot])
        return;
    change->removed[change->count] = slots->runs[slot][slots->shown[slot]];
    change->added[change->count++] = slots->runs[slot][run];
    slots->shown[slot] = run;
}

void mosaic_gather_shown(Mosaic *mosaic)
{
    mosaic->count = 0;
    for (size_t i = 0; i < mosaic->slots->count; i++) {
        const TileRun run = mosaic->slots->runs[i][mosaic->slots->shown[i]];

        for (size_t id = run.first; id < run.first + run.count; id++) {
            mosaic->tiles[id].original = (uint32_t)id;
            mosaic->tiles[mosaic->count++] = mosaic->tiles[id];
        }
    }
}

bool mosaic_shows_tile(const Mosaic *mosaic, size_t id)
{
    const MosaicSlots *slots = mosaic->slots;

    for (size_t i = 0; slots && i < slots->count; i++)
        if (tile_run_has(slots->runs[i][slots->shown[i]], id))
            return true;
    return !slots;
}
