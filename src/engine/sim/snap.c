/* The grid of cells that an emitter's `snap` keeps its births to. */
#include "sim/snap.h"

#include "sim/pool.h"

/* Where a particle was is worked out from its velocity, which misses a little if it slows down.
 * Looking this much farther back takes a box twice now and then, rather than leave a gap. */
static const float overlap = 1.02F;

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
    const Vec2 before = vec2_subtract(at, vec2_scale(velocity, overlap * STEP_SECONDS));
    const Vec2 from = snap_point(space, snap, before);
    const Vec2 to = snap_point(space, snap, at);
    const Vec2 first = space_to_cells(space, from);
    const Vec2 last = space_to_cells(space, to);
    const float boxes =
        at_least(boxes_between(first.x, last.x, snap.x), boxes_between(first.y, last.y, snap.y));

    return (SnapPath){from, to, (size_t)at_most(boxes + 0.5F, MAX_PARTICLES)};
}
