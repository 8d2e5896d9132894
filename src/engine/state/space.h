/* The screen as the simulation sees it: its size in units (y points up), its cells, and the
 * pointer. */
#pragma once

#include "base/maths.h"
#include "base/random.h"
#include "scene/defs.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t cols, rows;
    float half_width;  /* x at the right edge */
    float half_height; /* y at the top: 1, unless the screen is shorter than `min_rows` */
    Vec2 pointer;    /* in scene coordinates, which differ from the screen's if there is a camera */
    float pointer_z; /* 0 unless the camera sees the plane z = 0 nearly edge on */
} Space;

/* The position that an action has moved a part to. It overrides the part's `at`. */
typedef struct {
    bool moved;
    Vec2 to;
} Placement;

void space_resize(Space *space, size_t cols, size_t rows, float cell_aspect, size_t min_rows);

/* `variate` picks a value within each coordinate's range, from 0 to 1. */
Vec2 space_place(const Space *space, const Place *place, Vec2 variate);
Vec2 space_random_place(const Space *space, const Place *place, Random *random);
Vec2 space_middle(const Space *space, const Place *place, const Placement *placement);
Vec2 space_half_size(const Space *space, const Size *size);

static inline float space_middle_z(const Space *space, const Place *place)
{
    const bool is_pointer = place->x.follows_pointer && place->y.follows_pointer;

    return lerp(place->z.low, place->z.high, 0.5F) + (is_pointer ? space->pointer_z : 0);
}

/* Convert between units and cells. Cells are counted from the top left corner. */
Vec2 space_from_cells(const Space *space, Vec2 cells);
Vec2 space_to_cells(const Space *space, Vec2 point);

/* The factor for a rate or a burst on a screen of this size. */
float space_fit(const Space *space, Fit fit);

/* From 0 at the left edge to 1 at the right edge, clamped to that range. */
static inline float space_share_across(const Space *space, float x)
{
    return clamp(0.5F + x / (2 * space->half_width), 0, 1);
}

/* An emitter's `snap` keeps its spawn positions on a grid. It is the grid's spacing in columns and
 * rows. An axis with a spacing below 1 is not snapped. */
static inline bool snap_is_set(Vec2 snap)
{
    return snap.x >= 1 || snap.y >= 1;
}

/* The centre of the first cell of the grid box that contains the point. */
Vec2 snap_point(const Space *space, Vec2 snap, Vec2 point);

/* The grid boxes that a particle entered in one step. They are at from + (to - from) * n / count,
 * for n from 1 to `count`. */
typedef struct {
    Vec2 from, to;
    size_t count;
} SnapPath;

/* The path of a particle that has just arrived at `at`. */
SnapPath snap_path(const Space *space, Vec2 snap, Vec2 at, Vec2 velocity);
