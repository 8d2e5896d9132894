/* Chooses the tiles of a picture that a burst spawns from. */
#include "emit/tile_choice.h"

/* A cell's height divided by its width. An estimate is enough for the shape of a part. */
static const float cell_tallness = 2;

TileChoice tile_choice_run(const Mosaic *picture, TileRun run)
{
    return (TileChoice){
        .picture = picture, .count = run.count, .first = run.first, .across = 1, .down = 1};
}

static TileChoice cut_into_parts(const Mosaic *picture, size_t parts)
{
    Vec2 low = {INFINITY, INFINITY};
    Vec2 high = {0, 0};

    for (size_t i = 0; i < picture->count; i++) {
        const Tile *tile = &picture->tiles[i];

        low = (Vec2){at_most(low.x, tile->col), at_most(low.y, tile->row)};
        high = (Vec2){at_least(high.x, tile->col), at_least(high.y, tile->row)};
    }

    const Vec2 size = {high.x - low.x + picture->tile_cols, high.y - low.y + picture->tile_rows};
    const float square = sqrtf((float)parts * size.y * cell_tallness / size.x);
    const size_t down = (size_t)clamp(roundf(square), 1, (float)parts);
    const size_t across = parts / down;

    return (TileChoice){
        .picture = picture,
        .corner = low,
        .parts_per_cell = {(float)across / size.x, (float)down / size.y},
        .across = across,
        .down = down,
    };
}

static size_t part_of(const TileChoice *choice, size_t index)
{
    const Tile *tile = &choice->picture->tiles[index];
    /* A tile that has been removed may lie outside the bounding box of the current tiles. */
    const size_t x = (size_t)(at_least(tile->col - choice->corner.x, 0) * choice->parts_per_cell.x);
    const size_t y = (size_t)(at_least(tile->row - choice->corner.y, 0) * choice->parts_per_cell.y);

    return smaller(y, choice->down - 1) * choice->across + smaller(x, choice->across - 1);
}

TileChoice tile_choice_part(const Mosaic *picture, size_t parts, size_t tile)
{
    TileChoice choice = cut_into_parts(picture, parts);

    choice.part = part_of(&choice, tile);
    for (size_t i = 0; i < picture->count; i++)
        choice.count += part_of(&choice, i) == choice.part;
    return choice;
}

/* Reservoir sampling: the nth tile of a part replaces the part's pick with a chance of 1 in n. */
TileChoice tile_choice_sample(const Mosaic *picture, size_t parts, Random *random)
{
    TileChoice choice = cut_into_parts(picture, parts);
    size_t seen[MAX_PARTS] = {0};

    choice.part = MAX_PARTS;
    for (size_t i = 0; i < picture->count; i++) {
        const size_t part = part_of(&choice, i);

        choice.count += seen[part] == 0;
        if (random_index(random, ++seen[part]) == 0)
            choice.picks[part] = (uint32_t)i;
    }
    return choice;
}

static bool is_chosen(const TileChoice *choice, size_t tile)
{
    const size_t part = part_of(choice, tile);

    return choice->part == MAX_PARTS ? choice->picks[part] == tile : choice->part == part;
}

size_t tile_choice_next(const TileChoice *choice, size_t start)
{
    start = larger(start, choice->first);
    while (!is_chosen(choice, start))
        start++;
    return start;
}
