/* Gives an obstacle the outline that its keys describe. */
#include "sim/obstacle_form.h"

/* A picture's tiles are solid from this opacity on. */
enum { SOLID_ALPHA = 128 };

static const float shortest_segment = 1e-6F;

static Vec2 point_of(const Space *space, const Points *points, size_t index, Vec2 sign)
{
    return (Vec2){sign.x * length_in_units(points->items[index].x, 2 * space->half_width),
                  sign.y * length_in_units(points->items[index].y, 2 * space->half_height)};
}

static void add_segments(const Space *space, const ObstacleDef *def, Vec2 centre, Vec2 sign,
                         Outline *outline)
{
    for (size_t i = 1; i < def->points.count; i++) {
        const Vec2 from = point_of(space, &def->points, i - 1, sign);
        const Vec2 way = vec2_subtract(point_of(space, &def->points, i, sign), from);
        const float length = vec2_length(way);

        outline_add(outline, (Piece){
                                 .centre = vec2_add(centre, vec2_moved(from, way, 0.5F)),
                                 .axis = length > shortest_segment ? vec2_scale(way, 1 / length)
                                                                   : (Vec2){1, 0},
                                 .half = {length / 2, 0},
                                 .rounding = def->thickness / 2,
                             });
    }
}

static void add_line(const Space *space, const ObstacleDef *def, Vec2 centre, Outline *outline)
{
    for (unsigned flips = 0; flips <= (MIRROR_X | MIRROR_Y); flips++)
        if ((flips & def->mirror) == flips)
            add_segments(space, def, centre,
                         (Vec2){flips & MIRROR_X ? -1 : 1, flips & MIRROR_Y ? -1 : 1}, outline);
}

static void add_copy(const Space *space, const ObstacleDef *def, Vec2 centre, Outline *outline)
{
    const Vec2 half = space_half_size(space, &def->area);
    const float rounding = def->shape == OBSTACLE_DISC ? at_most(half.x, half.y) : 0;

    if (def->shape == OBSTACLE_LINE)
        add_line(space, def, centre, outline);
    else
        outline_add(outline,
                    (Piece){centre, {1, 0}, {half.x - rounding, half.y - rounding}, rounding});
}

static void add_copies(const Space *space, const ObstacleDef *def, Outline *outline)
{
    const Vec2 half_spacing = space_half_size(space, &def->spacing);

    for (size_t row = 0; row < def->rows; row++) {
        const size_t columns = def->columns - (def->stagger && row % 2 == 1);

        for (size_t column = 0; column < columns; column++)
            add_copy(space, def,
                     (Vec2){half_spacing.x * ((float)(2 * column + 1) - (float)columns),
                            half_spacing.y * ((float)def->rows - (float)(2 * row + 1))},
                     outline);
    }
}

const Mosaic *obstacle_picture(const World *world)
{
    return world->picture_count > 0 ? &world->pictures[world->picture] : NULL;
}

Piece obstacle_tile(const World *world, const Mosaic *picture, const Tile *tile, float scale)
{
    const Space *space = &world->space;
    const float width = tile->glyph ? (float)glyph_width(tile->glyph) : 1;
    const Vec2 centre = space_from_cells(space, (Vec2){tile->col + (width - 1) / 2, tile->row});

    return (Piece){
        .centre = vec2_scale(centre, scale),
        .axis = {1, 0},
        .half = {scale * width * picture->tile_cols * space->half_width / (float)space->cols,
                 scale * picture->tile_rows * space->half_height / (float)space->rows},
    };
}

float obstacle_picture_scale(const World *world, const ObstacleDef *def, const Mosaic *picture)
{
    const Vec2 room = space_half_size(&world->space, &def->area);
    float scale = 1;

    for (const Tile *tile = picture->tiles; tile < picture->tiles + picture->count; tile++) {
        if (tile->glyph)
            return 1;

        const Piece piece = obstacle_tile(world, picture, tile, 1);

        scale = at_most(scale, at_most(room.x / (fabsf(piece.centre.x) + piece.half.x),
                                       room.y / (fabsf(piece.centre.y) + piece.half.y)));
    }
    return scale;
}

static bool adjoins(const Piece *run, const Piece *next)
{
    const float gap = (next->centre.x - next->half.x) - (run->centre.x + run->half.x);

    return next->centre.y == run->centre.y && fabsf(gap) < next->half.x / 2;
}

/* Tiles that stand side by side become one piece, which has no seams to catch on. */
static void add_picture(const World *world, const ObstacleDef *def, const Mosaic *picture,
                        Outline *outline)
{
    const float scale = obstacle_picture_scale(world, def, picture);
    Piece run = {0};

    for (const Tile *tile = picture->tiles; tile < picture->tiles + picture->count; tile++) {
        if (!tile->glyph && tile->pixel.alpha < SOLID_ALPHA)
            continue;

        const Piece next = obstacle_tile(world, picture, tile, scale);

        if (run.half.x > 0 && adjoins(&run, &next)) {
            run.centre.x += next.half.x;
            run.half.x += next.half.x;
            continue;
        }
        if (run.half.x > 0)
            outline_add(outline, run);
        run = next;
    }
    if (run.half.x > 0)
        outline_add(outline, run);
}

void obstacle_form(const World *world, const ObstacleDef *def, Outline *outline)
{
    outline_clear(outline);
    outline->lets_out = def->shape == OBSTACLE_PICTURE;
    if (def->shape != OBSTACLE_PICTURE)
        add_copies(&world->space, def, outline);
    else if (obstacle_picture(world))
        add_picture(world, def, obstacle_picture(world), outline);
    outline_finish(outline);
}
