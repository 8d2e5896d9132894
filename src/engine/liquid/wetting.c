/* Finds the drops that are near walls, obstacles and floaters. */
#include "liquid/wetting.h"

#include "base/pages.h"

#include <stdlib.h>

enum { SPOTS_PER_DROP = 4 };
enum { WORK_PER_DROP = 5, WORK_PER_SEARCH = 80 };

/* An obstacle's pieces overlap. A second piece counts only if it forms a corner with the nearest
 * piece, which means that the cosine between their normals is below this. */
static const float corner_cosine = 0.2F;

bool wetting_init(Wetting *wetting, size_t drop_capacity, size_t floater_capacity)
{
    *wetting = (Wetting){
        .spots = pages_calloc(drop_capacity, SPOTS_PER_DROP * sizeof(WetSpot)),
        .wetness = pages_calloc(floater_capacity + 1, sizeof(float)),
    };
    return wetting->spots && wetting->wetness;
}

void wetting_free(Wetting *wetting)
{
    free(wetting->spots);
    free(wetting->wetness);
}

static inline float felt_distance(const Substep *substep)
{
    return FELT_WITHIN * substep->step->reach;
}

/* Returns the spot's nearness, or 0 if the spot is too far away or the list is full. */
static inline float add_spot(Wetting *wetting, const Substep *substep, WetSpot spot)
{
    if (spot.nearest.distance >= felt_distance(substep) ||
        wetting->count == SPOTS_PER_DROP * substep->rows->count)
        return 0;

    const float near = wetting_nearness(substep, &spot);

    wetting->spots[wetting->count++] = spot;
    substep->loads[spot.drop].density += REST_DENSITY * near * near * near;
    return near;
}

/* A wall does not act on a drop that is beyond it, so that the drop can come in. */
static inline void wet_wall(Wetting *wetting, const Substep *substep, uint32_t drop, Nearest wall)
{
    if (wall.distance >= 0)
        add_spot(wetting, substep, (WetSpot){drop, NO_FLOATER, wall, {0, 0}});
}

static void wet_walls(Wetting *wetting, const Substep *substep)
{
    for (uint32_t i = 0; i < substep->rows->count; i++) {
        const Vec2 at = substep->rows->drops[i].at;
        const DropKind *kind = &substep->step->kinds[substep->rows->drops[i].kind];

        substep->loads[i].room = felt_distance(substep);
        wet_wall(wetting, substep, i, (Nearest){at.x - kind->low.x, {1, 0}});
        wet_wall(wetting, substep, i, (Nearest){kind->high.x - at.x, {-1, 0}});
        wet_wall(wetting, substep, i, (Nearest){at.y - kind->low.y, {0, 1}});
        wet_wall(wetting, substep, i, (Nearest){kind->high.y - at.y, {0, -1}});
    }
}

/* Finds the nearest piece in range that forms a corner with a surface whose normal is `beside`. If
 * `beside` is zero, every piece qualifies. */
static Nearest nearest_piece(const Substep *substep, const Outline *outline, Vec2 point,
                             Vec2 beside)
{
    Nearest best = {INFINITY, {0, 0}};
    OutlineSearch search;

    outline_search_around(&search, outline, point, felt_distance(substep));
    for (const Piece *piece; (piece = outline_next(&search));) {
        const Nearest nearest = piece_nearest(piece, point);

        if (nearest.distance < best.distance && vec2_dot(nearest.normal, beside) < corner_cosine) {
            best = nearest;
            outline_search_within(&search, nearest.distance);
        }
    }
    cancel_allows(substep->cancel, search.work);
    return best;
}

/* An obstacle and its transform at the start of the substep. */
typedef struct {
    const Obstacle *obstacle;
    Transform transform;
} PlacedObstacle;

static void wet_pieces(Wetting *wetting, const Substep *substep, const PlacedObstacle *near,
                       uint32_t i)
{
    const Obstacle *obstacle = near->obstacle;
    const Drop *drop = &substep->rows->drops[i];
    const Vec2 own = transform_point_back(near->transform, drop->at);
    Nearest sides[2] = {nearest_piece(substep, &obstacle->outline, own, (Vec2){0, 0})};

    substep->loads[i].room = at_most(substep->loads[i].room, sides[0].distance);
    if (sides[0].distance >= felt_distance(substep) ||
        (sides[0].distance <= 0 && obstacle->outline.lets_out) ||
        substep->step->kinds[drop->kind].dies_on_obstacles)
        return;
    sides[1] = nearest_piece(substep, &obstacle->outline, own, sides[0].normal);

    const Vec2 arm = vec2_subtract(drop->at, near->transform.at);
    const Vec2 velocity = vec2_moved(obstacle->velocity, vec2_left_of(arm), obstacle->spin);

    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        sides[side].normal = vec2_turn(sides[side].normal, near->transform.heading);
        add_spot(wetting, substep, (WetSpot){i, NO_FLOATER, sides[side], velocity});
    }
}

static void wet_obstacle(Wetting *wetting, const Substep *substep, Run drops, Bounds bounds,
                         size_t number)
{
    Obstacle *obstacle = &substep->step->obstacles.all[number];
    const Transform transform = obstacle_transform(obstacle, substep->start);
    const Circle circle = {
        transform_point_back(transform, vec2_lerp(bounds.low, bounds.high, 0.5F)),
        vec2_length(vec2_subtract(bounds.high, bounds.low)) / 2 + felt_distance(substep)};
    const PlacedObstacle near = {obstacle, transform};
    OutlineSearch search;

    outline_search_around(&search, &obstacle->outline, circle.centre, circle.radius);

    const bool is_any_near = outline_next(&search) != NULL;

    cancel_allows(substep->cancel, search.work);
    for (uint32_t i = drops.first; i < drops.end && is_any_near && !substep->cancel->requested; i++)
        if (substep->step->kinds[substep->rows->drops[i].kind].obstacles.bits >> number & 1)
            wet_pieces(wetting, substep, &near, i);
}

static void wet_obstacles(Wetting *wetting, const Substep *substep)
{
    const Rows *rows = substep->rows;

    for (size_t g = 0; g < rows->group_count && !substep->cancel->requested; g++) {
        const Run drops = rows->groups[g].drops;
        Bounds bounds = {rows->drops[drops.first].at, rows->drops[drops.first].at};

        for (uint32_t i = drops.first + 1; i < drops.end; i++)
            bounds = bounds_join(bounds, (Bounds){rows->drops[i].at, rows->drops[i].at});

        const ObstacleSet near =
            obstacles_within(substep->step->obstacles, bounds_grow(bounds, felt_distance(substep)));

        for (uint64_t bits = near.bits; bits; bits &= bits - 1)
            wet_obstacle(wetting, substep, drops, bounds, (size_t)__builtin_ctzll(bits));
    }
}

static void wet_floater(Wetting *wetting, const Substep *substep, uint32_t index)
{
    const Floater *floater = &substep->floaters[index];
    const Vec2 at = floater->at;
    const float outer = floater->radius + felt_distance(substep);
    const Run rows = rows_between(substep->rows, at.y - outer, at.y + outer);

    wetting->wetness[index] = 0;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        const Run run = rows_find(substep->rows, row, at.x - outer, at.x + outer);

        if (!cancel_allows(substep->cancel,
                           WORK_PER_SEARCH + WORK_PER_DROP * (run.end - run.first)))
            return;
        for (uint32_t i = run.first; i < run.end; i++) {
            const Vec2 offset = vec2_subtract(substep->rows->drops[i].at, at);
            const float length = vec2_length(offset);
            const Nearest nearest = {length - floater->radius,
                                     length > 0 ? vec2_scale(offset, 1 / length) : (Vec2){0, 1}};

            wetting->wetness[index] +=
                add_spot(wetting, substep, (WetSpot){i, index, nearest, {0, 0}});
        }
    }
}

void wetting_find(Wetting *wetting, const Substep *substep)
{
    wetting->count = 0;
    wet_walls(wetting, substep);
    if (substep->step->obstacles.bits)
        wet_obstacles(wetting, substep);
    for (uint32_t i = 0; i < substep->step->floater_count; i++)
        wet_floater(wetting, substep, i);
}
