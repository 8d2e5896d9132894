/* The grid of cells that an emitter's `snap` keeps its births to. */
#pragma once

#include "sim/space.h"

/* `snap` is the columns and rows between the grid's points. An axis with less than 1 is free. */
static inline bool snap_is_set(Vec2 snap)
{
    return snap.x >= 1 || snap.y >= 1;
}

/* The middle of the first cell in the grid's box that holds the point. */
Vec2 snap_point(const Space *space, Vec2 snap, Vec2 point);

/* Where a step's motion passed from one box to the next: from + (to - from) * n / count, for n
 * from 1 to `count`. */
typedef struct {
    Vec2 from, to;
    size_t count;
} SnapPath;

/* For a particle that has just come to `at`. */
SnapPath snap_path(const Space *space, Vec2 snap, Vec2 at, Vec2 velocity);
