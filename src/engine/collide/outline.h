/* The form of an obstacle, round its own centre: any number of boxes with rounded corners. A disc
 * is all corner, and a piece of a line has no height. */
#pragma once

#include "base/bounds.h"
#include "base/spatial_hash.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Vec2 centre;
    Vec2 axis; /* the unit vector along its width */
    Vec2 half; /* without the rounding */
    float rounding;
} Piece;

typedef struct {
    Piece *pieces;
    size_t count, capacity;
    Bounds bounds;
    SpatialHash hash;
    bool lets_out; /* what is inside falls free, since its pieces would push it to and fro */
} Outline;

/* How far a point is from a surface, negative inside, and the way out. */
typedef struct {
    float distance;
    Vec2 normal;
} Nearest;

/* False if memory runs out; outline_free is due either way. */
bool outline_init(Outline *outline, size_t capacity);
void outline_free(Outline *outline);

/* An outline is cleared, given pieces, and finished. Those past its capacity are left out. */
void outline_clear(Outline *outline);
void outline_add(Outline *outline, Piece piece);
void outline_finish(Outline *outline);

/* Counts the pieces that a circle may touch. outline_found gives each one's index. */
size_t outline_search(Outline *outline, Circle circle);

static inline size_t outline_found(const Outline *outline, size_t number)
{
    return outline->hash.slots[outline->hash.found[number]].index;
}

/* Half its width and height, as it lies along `axis`. */
static inline Vec2 piece_reach(const Piece *piece)
{
    const Vec2 tilt = {fabsf(piece->axis.x), fabsf(piece->axis.y)};

    return (Vec2){tilt.x * piece->half.x + tilt.y * piece->half.y + piece->rounding,
                  tilt.y * piece->half.x + tilt.x * piece->half.y + piece->rounding};
}

static inline Nearest piece_nearest(const Piece *piece, Vec2 point)
{
    const float shortest = 1e-9F;
    const Vec2 own = vec2_turn_back(vec2_subtract(point, piece->centre), piece->axis);
    const Vec2 beyond = {fabsf(own.x) - piece->half.x, fabsf(own.y) - piece->half.y};
    float distance = at_least(beyond.x, beyond.y);
    Vec2 out = beyond.x > beyond.y ? (Vec2){1, 0} : (Vec2){0, 1};

    if (at_most(beyond.x, beyond.y) > shortest) {
        distance = vec2_length(beyond);
        out = vec2_scale(beyond, 1 / distance);
    }
    out = (Vec2){own.x < 0 ? -out.x : out.x, own.y < 0 ? -out.y : out.y};
    return (Nearest){distance - piece->rounding, vec2_turn(out, piece->axis)};
}
