/* The obstacles of a scene: builds their outlines, moves them, and selects those that stop an
 * emitter. */
#include "sim/obstacle_step.h"

#include "sim/walls.h"

/* A picture's tile is solid if its alpha is at least this. */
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

    for (size_t i = 0; i < picture->count; i++) {
        const Tile *tile = &picture->tiles[i];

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

/* Adjacent tiles of a row are merged into one piece, so that particles cannot catch on the
 * seams. */
static void add_picture(const World *world, const ObstacleDef *def, const Mosaic *picture,
                        Outline *outline)
{
    const float scale = obstacle_picture_scale(world, def, picture);
    Piece run = {0};

    for (size_t i = 0; i < picture->count; i++) {
        const Tile *tile = &picture->tiles[i];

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

/* The fraction of the last action's move or turn that has not happened yet. */
static float lagging(const ObstacleState *state)
{
    return 1 - smooth(state->eased);
}

static Vec2 middle_of(const World *world, const ObstacleState *state)
{
    return vec2_moved(space_middle(&world->space, &state->def->at, &state->part.placement),
                      state->lag, lagging(state));
}

static Transform transform_of(const World *world, const ObstacleState *state)
{
    const ObstacleDef *def = state->def;
    const Vec2 swing = vec2_heading(TAU * phase(world_seconds(world), 1 / def->period));
    const Vec2 orbit = space_half_size(&world->space, &def->orbit);
    const float degrees = def->angle + (float)state->turned + state->lag_degrees * lagging(state) +
                          def->sway * swing.y;

    return (Transform){
        vec2_add(middle_of(world, state), (Vec2){orbit.x * swing.x, orbit.y * swing.y}),
        vec2_heading_in_degrees(degrees),
    };
}

void obstacles_rebuild(World *world)
{
    for (size_t i = 0; i < world->def->obstacle_count; i++) {
        obstacle_form(world, world->obstacle_states[i].def, &world->obstacles[i].outline);
        obstacle_move(&world->obstacles[i], transform_of(world, &world->obstacle_states[i]), 0);
    }
}

void obstacles_step(World *world)
{
    for (size_t i = 0; i < world->def->obstacle_count; i++) {
        ObstacleState *state = &world->obstacle_states[i];

        state->turned = fmod(state->turned + (double)state->def->spin / TICKS_PER_SECOND, 360);
        state->eased =
            at_most(state->eased + STEP_SECONDS / at_least(state->def->ease, STEP_SECONDS), 1);
        obstacle_move(&world->obstacles[i], transform_of(world, state), STEP_SECONDS);
    }
}

/* A new move or turn starts from wherever the previous one has reached. */
static void restart_easing(ObstacleState *state)
{
    state->lag = vec2_scale(state->lag, lagging(state));
    state->lag_degrees *= lagging(state);
    state->eased = 0;
}

void obstacle_send(World *world, size_t index, Vec2 to)
{
    ObstacleState *state = &world->obstacle_states[index];

    restart_easing(state);
    state->lag = vec2_subtract(middle_of(world, state), to);
}

void obstacle_turn(World *world, size_t index, float degrees)
{
    ObstacleState *state = &world->obstacle_states[index];

    restart_easing(state);
    state->turned += degrees;
    state->lag_degrees -= degrees;
}

ObstacleSet obstacles_against(const World *world, size_t emitter_index)
{
    const EmitterDef *def = world->emitters[emitter_index].def;
    ObstacleSet set = {.all = world->obstacles};

    if (def->obstacles == WALL_NONE || def->pinned)
        return set;
    for (size_t i = 0; i < world->def->obstacle_count; i++)
        if (world->obstacle_states[i].part.state == STATE_RUNNING &&
            section_set_has(world->obstacle_states[i].def->only, emitter_index))
            set.bits |= section_set_of(i);
    return set;
}

Sweep obstacles_sweep_for(const World *world, const Emitter *emitter, size_t index)
{
    const EmitterDef *def = emitter->def;

    return (Sweep){
        .end = 1,
        .seconds = STEP_SECONDS,
        .radius = walls_meet_rim(def) ? emitter_radius(emitter, index, world_now(world)) : 0,
        .bounce = def->bounce,
        .friction = def->friction,
        .static_friction = def->static_friction,
        .sticks = def->obstacles == WALL_KILL,
    };
}

void obstacles_mark(const World *world, Emitter *emitter, size_t index, const Sweep *sweep)
{
    emitter->pool.traits[index].hit |= sweep->hit;
    if (sweep->touched && sweep->sticks)
        walls_kill(&emitter->pool, index, world_now(world));
}
