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

/* Two nodes of a tree. Node i is pieces[i]: from `count` on, the box round fork i - count. */
typedef struct {
    uint32_t nodes[2];
    uint32_t count; /* of the pieces under it */
    float spread;   /* none of them is further from any point than their box is, by more */
} Fork;

typedef struct {
    Piece *pieces;
    size_t count, capacity;
    Bounds bounds;
    Fork *forks;
    uint32_t root;
    bool lets_out; /* what is inside falls free, since its pieces would push it to and fro */
} Outline;

/* A circle that comes this close to a piece has reached it. */
#define OUTLINE_TOUCH 2e-5F

/* So few pieces are kept, and found, in the order in which they were added. */
enum { OUTLINE_FEW = 64 };

/* Where more pieces than this overlap at one place, the nearer ones stand for the rest. */
enum { OUTLINE_MOST_FOUND = 64 };

/* Enough for a million pieces. */
enum { OUTLINE_DEEPEST = 50 };

/* A node that a search has yet to look into. */
typedef struct {
    uint32_t node;
    float remoteness; /* in the terms of the search's `limit` */
} Pending;

/* Goes through the pieces near a point or a path, the nearer ones mostly first. */
typedef struct {
    /* The caller may change these at any time. */
    float limit; /* a distance, or a share of the way: only what is nearer is found */
    size_t most; /* that are still to be found */
    float grain; /* pieces that differ by less are found as one, their box */
    float whole; /* and so are those that are all nearer than this */

    uint32_t count; /* of the pieces that the last one found stands for */
    size_t work;    /* so far, for a Cancel */
    const Outline *outline;
    bool is_along_way;
    Vec2 from, way;
    float radius, length;
    size_t pending_count;
    Pending pending[OUTLINE_DEEPEST];
} OutlineSearch;

/* How far a point is from a surface, negative inside, and the way out. */
typedef struct {
    float distance;
    Vec2 normal;
} Nearest;

/* False if memory runs out; outline_free is due either way. */
bool outline_init(Outline *outline, size_t capacity);
void outline_free(Outline *outline);

/* An outline is cleared, given pieces, and finished. Those past its capacity are left out,
 * and the rest may change their order. */
void outline_clear(Outline *outline);
void outline_add(Outline *outline, Piece piece);
void outline_finish(Outline *outline);

/* Begins a search for the pieces that are within `reach` of a point. */
void outline_search_around(OutlineSearch *search, const Outline *outline, Vec2 point, float reach);

/* Begins a search for the pieces that a circle overlaps as it moves by `way`. */
void outline_search_along(OutlineSearch *search, const Outline *outline, Circle circle, Vec2 way);

/* Narrows a search round a point to what may be nearer than `distance`. Pieces that are as near
 * are still found, and count toward `most`, or a search among thousands alike would try them all.
 */
static inline void outline_search_within(OutlineSearch *search, float distance)
{
    search->limit = at_most(search->limit, distance + OUTLINE_TOUCH);
}

/* NULL when there are no more. */
const Piece *outline_next(OutlineSearch *search);

/* Half its width and height, as it lies along `axis`. */
static inline Vec2 piece_reach(const Piece *piece)
{
    const Vec2 tilt = {fabsf(piece->axis.x), fabsf(piece->axis.y)};

    return (Vec2){tilt.x * piece->half.x + tilt.y * piece->half.y + piece->rounding,
                  tilt.y * piece->half.x + tilt.x * piece->half.y + piece->rounding};
}

/* Negative inside. */
static inline float piece_distance(const Piece *piece, Vec2 point)
{
    const Vec2 own = vec2_turn_back(vec2_subtract(point, piece->centre), piece->axis);
    const Vec2 beyond = {fabsf(own.x) - piece->half.x, fabsf(own.y) - piece->half.y};
    const float further = at_least(beyond.x, beyond.y);
    const float nearer = at_most(beyond.x, beyond.y);

    return (nearer > 0 ? vec2_length(beyond) : further) - piece->rounding;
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
