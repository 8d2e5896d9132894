/* Converts between scene units, screen fractions and cells, and snaps points to a grid of cells. */
#include "state/space.h"

#include "state/pool.h"

/* The screen that scenes are written for: 120x40. */
static const float usual_half_width = 1.5F;
static const float usual_columns = 120;
static const float usual_cells = 4800;

/* A particle's previous position is computed from its velocity, which falls short if the particle
 * is slowing down. Looking this much farther back sometimes visits a box twice, but never leaves a
 * gap. */
static const float snap_overlap = 1.02F;

void space_resize(Space *space, size_t cols, size_t rows, float cell_aspect, size_t min_rows)
{
    const float rows_in_two_units = (float)larger(rows, min_rows);

    space->cols = cols;
    space->rows = rows;
    space->half_width = (float)cols * cell_aspect / rows_in_two_units;
    space->half_height = (float)rows / rows_in_two_units;
}

static float coordinate(const Coordinate *given, float extent, float pointer, float variate)
{
    if (given->follows_pointer)
        return pointer;
    return lerp(length_in_units(given->low, extent), length_in_units(given->high, extent), variate);
}

Vec2 space_place(const Space *space, const Place *place, Vec2 variate)
{
    return (Vec2){coordinate(&place->x, 2 * space->half_width, space->pointer.x, variate.x),
                  coordinate(&place->y, 2 * space->half_height, space->pointer.y, variate.y)};
}

Vec2 space_random_place(const Space *space, const Place *place, Random *random)
{
    const float across = random_share(random);
    const float up = random_share(random);

    return space_place(space, place, (Vec2){across, up});
}

Vec2 space_middle(const Space *space, const Place *place, const Placement *placement)
{
    if (placement && placement->moved)
        return placement->to;
    return space_place(space, place, (Vec2){0.5F, 0.5F});
}

Vec2 space_half_size(const Space *space, const Size *size)
{
    return (Vec2){length_in_units(size->width, 2 * space->half_width) / 2,
                  length_in_units(size->height, 2 * space->half_height) / 2};
}

Vec2 space_from_cells(const Space *space, Vec2 cells)
{
    return (Vec2){(2 * cells.x / (float)space->cols - 1) * space->half_width,
                  (1 - 2 * cells.y / (float)space->rows) * space->half_height};
}

Vec2 space_to_cells(const Space *space, Vec2 point)
{
    return (Vec2){(point.x / space->half_width + 1) * (float)space->cols / 2,
                  (1 - point.y / space->half_height) * (float)space->rows / 2};
}

float space_fit(const Space *space, Fit fit)
{
    switch (fit) {
    case FIT_WIDTH:
        return space->half_width / usual_half_width;
    case FIT_CELLS:
        return (float)(space->cols * space->rows) / usual_cells;
    case FIT_COLUMNS:
        return (float)space->cols / usual_columns;
    case FIT_NONE:
        break;
    }
    return 1;
}

static float snapped(float cells, float snap)
{
    const float stride = floorf(snap);

    return floorf(cells / stride) * stride + 0.5F;
}

Vec2 snap_point(const Space *space, Vec2 snap, Vec2 point)
{
    const Vec2 cells = space_to_cells(space, point);
    const Vec2 middle = space_from_cells(space, (Vec2){snapped(cells.x, at_least(snap.x, 1)),
                                                       snapped(cells.y, at_least(snap.y, 1))});

    return (Vec2){snap.x >= 1 ? middle.x : point.x, snap.y >= 1 ? middle.y : point.y};
}

static float boxes_between(float from, float to, float snap)
{
    return snap >= 1 ? fabsf(to - from) / floorf(snap) : 0;
}

SnapPath snap_path(const Space *space, Vec2 snap, Vec2 at, Vec2 velocity)
{
    const Vec2 before = vec2_subtract(at, vec2_scale(velocity, snap_overlap * STEP_SECONDS));
    const Vec2 from = snap_point(space, snap, before);
    const Vec2 to = snap_point(space, snap, at);
    const Vec2 first = space_to_cells(space, from);
    const Vec2 last = space_to_cells(space, to);
    const float boxes =
        at_least(boxes_between(first.x, last.x, snap.x), boxes_between(first.y, last.y, snap.y));

    return (SnapPath){from, to, (size_t)at_most(boxes + 0.5F, MAX_PARTICLES)};
}
